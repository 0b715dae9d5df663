// The players: node server_load.js KIND URL GAME TABLES SECONDS. Both seats of each table have a socket.
// It prints a line when it starts counting, and its figures as JSON when it stops.

const { once } = require("events");
const { setTimeout: sleep } = require("timers/promises");
const { io } = require("socket.io-client");
const WebSocket = require("ws");

const [kind, url, game, tables, seconds] = process.argv.slice(2);
const WARM_UP = 2000;
let waits = [];
let go;
const started = new Promise((resolve) => { go = resolve; });

const pick = (options) => options[Math.floor(Math.random() * options.length)];

async function post(path, body) {
  const response = await fetch(url + path, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** A move counts once its mover has been sent the state that follows it. */
function stopwatch() {
  let since = null;
  return {
    start() { since = performance.now(); },
    stop() {
      if (since) waits.push(performance.now() - since);
      since = null;
    },
  };
}

async function peerTable() {
  const { matchID } = await post(`/games/${game}/create`, { numPlayers: 2 });
  for (const playerID of ["0", "1"]) {
    const { playerCredentials: credentials } = await post(`/games/${game}/${matchID}/join`, { playerID, playerName: playerID });
    const [socket, watch] = [io(`${url}/${game}`, { transports: ["websocket"], forceNew: true }), stopwatch()];
    const see = (_, state) => {
      watch.stop();
      if (state.ctx.currentPlayer !== playerID) return;
      watch.start();
      socket.emit("update", { type: "MAKE_MOVE", payload: { type: "add", args: [], playerID, credentials } }, state._stateID, matchID, playerID);
    };
    socket.on("update", see).emit("sync", matchID, playerID, credentials, 2);
    const [, { state }] = await once(socket, "sync");
    started.then(() => see(matchID, state));
  }
}

/** A table of Parlour's, followed by another when its match is over. `read` gives a message's decision. */
async function table(path, read, turn) {
  const { id, tokens } = await post("/api/v1/tables", { game, players: 2 });
  for (const [seat, token] of tokens.entries()) {
    const options = { headers: { authorization: `Bearer ${token}` }, perMessageDeflate: kind === "pages" };
    const [socket, watch, state] = [new WebSocket(url.replace("http", "ws") + path(id), options), stopwatch(), {}];
    let answered = null;
    socket.on("message", async (data) => {
      const message = JSON.parse(data);
      if (message.type === "error") throw new Error(message.error);
      const { decision, choices, over } = read(Object.assign(state, message));
      if (decision !== answered) watch.stop();
      if (over) {
        socket.removeAllListeners("message").close();
        if (seat === 0) table(path, read, turn);
      } else if (choices?.length && decision !== answered) {
        answered = decision;
        await turn();
        watch.start();
        socket.send(JSON.stringify({ do: "move", decision, option: pick(choices) }));
      }
    });
    await once(socket, "open");
    if (kind === "pages") socket.send(JSON.stringify({ do: "hello", token }));
  }
}

const jsonTable = () => table(
  (id) => `/api/v1/tables/${id}/socket`,
  ({ decision, result }) => ({ decision: decision?.id, choices: decision?.options, over: result }),
  () => started,
);

/** What a browser gets, with a move each second. */
function pageTable() {
  let due = null;
  const read = ({ decision, turn, stage }) => {
    const listed = turn ? [...stage.slice(stage.indexOf('class="backup')).matchAll(/data-option="([^"]*)"/g)] : [];
    return { decision, choices: listed.map((match) => match[1]), over: stage.includes('class="ending"') };
  };
  return table((id) => `/t/${id}/socket`, read, async () => {
    await started;
    due = due ? Math.max(due + 1000, performance.now()) : performance.now() + Math.random() * 1000;
    await sleep(due - performance.now());
  });
}

(async () => {
  for (let made = 0; made < tables; made++) await { peer: peerTable, json: jsonTable, pages: pageTable }[kind]();
  go();
  await sleep(WARM_UP);
  waits = [];
  console.log("counting");
  const began = performance.now();
  await sleep(seconds * 1000);
  waits.sort((a, b) => a - b);
  const [p50, p99] = [0.5, 0.99].map((share) => waits[Math.floor(waits.length * share)]);
  console.log(JSON.stringify({ moves: waits.length, seconds: (performance.now() - began) / 1000, p50, p99 }));
  process.exit();
})();
