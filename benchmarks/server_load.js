// The players: node server_load.js KIND URL GAME TABLES SECONDS SETTINGS. Each person at each table has a socket.
// It prints a line when it starts counting, and its figures as JSON when it stops.

const { once } = require("events");
const { readFileSync } = require("fs");
const { setTimeout: sleep } = require("timers/promises");
const { io } = require("socket.io-client");
const WebSocket = require("ws");

const [kind, url, game, tables, seconds, settings] = process.argv.slice(2);
const WARM_UP = kind === "thinking" ? 5000 : 2000;
const morph = readFileSync(`${__dirname}/../src/parlour/render/static/morph.js`, "utf8");
const patched = new Function(`${morph}; return patched;`)();
let waits = [];
let received = 0;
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
async function table(reader, turn, { wanted = {}, timed = true } = {}) {
  const { id, tokens } = await post("/api/v1/tables", { game, players: game === "team-dominion" ? 4 : 2, settings: JSON.parse(settings), ...wanted });
  for (const [seat, token] of tokens.entries()) {
    if (!token) continue;
    const options = { headers: { authorization: `Bearer ${token}` }, perMessageDeflate: kind !== "json" };
    const path = kind === "json" ? `/api/v1/tables/${id}/socket` : `/t/${id}/socket`;
    const [socket, watch, read] = [new WebSocket(url.replace("http", "ws") + path, options), stopwatch(), reader()];
    let [now, answered, thinking] = [{}, null, false];
    async function move() {
      if (thinking || !now.choices?.length || now.decision === answered) return;
      thinking = true;
      await turn();
      thinking = false;
      if (now.over || !now.choices?.length) return;
      answered = now.decision;
      if (timed) watch.start();
      socket.send(JSON.stringify({ do: "move", decision: now.decision, option: pick(now.choices) }));
    }
    socket.on("message", (data) => {
      const message = JSON.parse(data);
      if (timed) received += data.length;
      if (message.type === "error") {
        // Where all seats act at once, another's move can close an option.
        if (game !== "village-in-a-box") throw new Error(message.error);
        answered = null;
      } else now = read(message);
      if (now.decision !== answered) watch.stop();
      if (!now.over) return move();
      socket.removeAllListeners("message").close();
      if (seat === 0) table(reader, turn, { wanted, timed });
    });
    await once(socket, "open");
    if (kind === "json") continue;
    socket.send(JSON.stringify({ do: "hello", token, patches: true }));
    // So that no page is still opening when the counting starts.
    await once(socket, "message");
  }
}

const asProgram = () => ({ decision, result }) => ({ decision: decision?.id, choices: decision?.options, over: result });

const ENTITIES = { "&#39;": "'", "&#34;": '"', "&amp;": "&", "&lt;": "<", "&gt;": ">" };

/** As a browser is served: it keeps the drawing, patches it, and reads its options from the list in it. */
function asPage() {
  const state = {};
  let lines = [];
  return (message) => {
    Object.assign(state, message);
    if (message.patch) lines = patched(lines, message.patch);
    else if (message.stage) lines = message.stage.split("\n");
    const list = state.turn ? lines.slice(lines.findIndex((line) => line.includes('class="backup'))).join("") : "";
    return {
      decision: state.decision,
      choices: [...list.matchAll(/data-option="([^"]*)"/g)].map((match) => match[1].replace(/&[#\w]+;/g, (each) => ENTITIES[each])),
      over: lines.slice(-200).some((line) => line.includes('class="ending"')),
    };
  };
}

/** Gives each of a table's moves its own moment, so many milliseconds apart. */
function every(interval) {
  let due = null;
  return async () => {
    await started;
    due = due ? Math.max(due + interval, performance.now()) : performance.now() + Math.random() * interval;
    await sleep(due - performance.now());
  };
}

const TABLES = {
  peer: peerTable,
  json: () => table(asProgram, () => started),
  pages: () => table(asPage, every(1000)),
  // Its person answers at once, so that its hard bot is nearly always asked.
  thinking: () => table(asPage, () => started, { wanted: { bots: ["search"] }, timed: false }),
};

(async () => {
  for (let made = 0; made < tables; made++) await TABLES[kind]();
  if (kind === "thinking") await table(asPage, every(50));
  go();
  await sleep(WARM_UP);
  [waits, received] = [[], 0];
  console.log("counting");
  const began = performance.now();
  await sleep(seconds * 1000);
  waits.sort((a, b) => a - b);
  const [p50, p99] = [0.5, 0.99].map((share) => waits[Math.floor(waits.length * share)]);
  console.log(JSON.stringify({ moves: waits.length, seconds: (performance.now() - began) / 1000, p50, p99, received }));
  process.exit();
})();
