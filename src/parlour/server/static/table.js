// A live table: sends what the player does, and shows what the server pushes.

import { announce } from "./alerts.js";
import { chatBox, keepingDrafts, redrawing } from "./drafts.js";
import { offerHints } from "./hint.js";
import { enter, held, hold, keep, myTables, recall, release, tokenFor } from "./storage.js";
import { connect } from "./socket.js";

const id = document.body.dataset.table;
const byId = (name) => document.getElementById(name);
const state = {};
let token = tokenFor(id);
let skew = 0;
let joining = false;
let seatAsked = false;
let chatted = null;
let drawing = [];
let backlog = null;
let rested = 0;
let catchingUp = true;

const table = Parlour.mount(document.querySelector(".table"), {
  choose: (option) => send({ do: "move", decision: state.decision, option }),
  takeBack: () => send({ do: "take-back", seat: state.seat, decision: state.decision }),
  standing: (name, on) => send({ do: "standing", seat: state.seat, name, on }),
  earlier: () => send({ do: "earlier" }),
});

const socket = connect(`/t/${id}/socket`, {
  opened: greet,
  lost() {
    catchingUp = true;
    seatAsked = false;
    chat.lost();
    document.querySelector(".table-offline").hidden = false;
  },
  heard: (message) => ({ state: gather, done: answered, error: refused })[message.type](message),
});

const hints = offerHints(id, () => token);
const chat = chatBox(document.querySelector(".table-chat input"));

function greet() {
  socket.send({ do: "hello", token, patches: true });
}

function send(command) {
  const sent = socket.send(command);
  if (sent) byId("missed").hidden = true;
  else table.notify("Not connected just now. Trying again…");
  return sent;
}

function refused({ status, error, ref }) {
  table.notify(error);
  seatAsked = false;
  chat.refused(ref);
  if (status === 429 && catchingUp) setTimeout(socket.restart, 2000);
  // The table has been deleted or is damaged, which its page explains.
  if ((status === 404 || status === 410) && ref === undefined) location.reload();
  if (status === 401 && ref === undefined) {
    release(id, token);
    token = tokenFor(id);
    socket.restart();
  }
}

function answered(answer) {
  chat.delivered(answer.ref);
  if (answer.rematch) enter({ id: answer.rematch, token });
  else if (joining && "seat" in answer) {
    hold(id, token ??= answer.token);
    greet();
  } else if (answer.token) offerLink(answer.token);
}

function offerLink(secret) {
  byId("private-link").value = `${byId("watch-link").value}#${secret}`;
  byId("link-dialog").showModal();
}

// Bots can move faster than a phone can draw, so draw at most half of the time, and then the newest.
function gather({ log: lines, keep: kept, first, earlier, patch, ...news }) {
  if (patch) news.stage = (drawing = Parlour.patched(drawing, patch)).join("\n");
  else if ("stage" in news) drawing = news.stage.split("\n");
  const wait = backlog ? null : rested - performance.now();
  backlog = { logs: [], ...backlog, ...news };
  if (lines !== undefined) backlog.logs.push(() => table.log(lines, kept, first));
  if (earlier !== undefined) backlog.logs.push(() => table.earlier(earlier));
  if (wait > 0) setTimeout(draw, wait);
  else if (wait !== null) draw();
}

function draw() {
  const [began, news] = [performance.now(), backlog];
  backlog = null;
  keepingDrafts(() => show(news), (form) => state.seat !== null && send(messageOf(form)));
  rested = performance.now() + Math.min(500, performance.now() - began);
}

function show({ logs, ...news }) {
  if ("seat" in news && "seat" in state && news.seat !== state.seat) clearTraces();
  Object.assign(state, news);
  document.querySelector(".table-offline").hidden = true;
  for (const name of ["after", "menu", "notices", "players", "chat"]) {
    if (name in news) byId(name).innerHTML = news[name];
  }
  if ("chat" in news) noteChat();
  if ("stage" in news) table.show(news.stage);
  for (const write of logs) write();
  if ("now" in news) skew = news.now - Date.now() / 1000;
  if ("pace" in news) {
    byId("pace").value = news.pace;
    for (const each of document.querySelectorAll("[data-seated]")) each.hidden = !news.pace;
  }
  const name = document.querySelector("[data-key=join-] input");
  if (name) name.value ||= recall("name", "");
  else seatAsked = false;
  hints.follow(state, "stage" in news);
  announce([state.call, state.turn && "Your turn"].filter(Boolean));
  tick();
  if (!document.hidden) catchUp(catchingUp);
}

// The server sends the last so many lines, so the new ones are those beyond the overlap with the last sending.
function noteChat() {
  const lines = [...byId("chat").children];
  const [before, now] = [chatted, lines.map((line) => line.textContent)];
  chatted = now;
  byId("chat").scrollTop = byId("chat").scrollHeight;
  if (!before) return;
  const dropped = [...before.keys(), before.length].find((start) => before.slice(start).every((text, place) => text === now[place]));
  for (const line of lines.slice(before.length - dropped)) {
    line.classList.add("fresh");
    table.mention(line);
  }
}

// Whatever lingers of the last reader's: on a shared screen, somebody else is about to look.
function clearTraces() {
  byId("missed").hidden = true;
  byId("missed").querySelector("ol").replaceChildren();
  byId("ask-dialog").close();
  table.wipe();
}

// What was logged since this browser last showed the table.
function catchUp(away) {
  const memory = `seen.${id}.${state.seat}`;
  const missed = table.logSince(recall(memory, Infinity));
  keep(memory, table.logLength());
  catchingUp = false;
  if (!away || !missed.length) return;
  byId("missed").querySelector("ol").replaceChildren(...missed.map((each) => each.cloneNode(true)));
  byId("missed").hidden = false;
}

function tick() {
  for (const clock of document.querySelectorAll("time[data-left]")) {
    const { left, since } = clock.dataset;
    const seconds = Math.max(0, Math.ceil(left - (since ? Date.now() / 1000 + skew - since : 0)));
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    const brief = `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
    clock.textContent = hours >= 24 ? `${Math.floor(hours / 24)} d ${hours % 24} h` : hours ? `${hours} h ${minutes} min` : brief;
    clock.classList.toggle("short", seconds < 60);
  }
}

async function copy(button) {
  const field = byId(button.dataset.copy);
  field.select();
  // Browsers keep the clipboard's own interface from pages on plain HTTP.
  const modern = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  button.textContent = modern || document.execCommand("copy") ? "Copied" : "Select and copy";
  setTimeout(() => { button.textContent = "Copy"; }, 2000);
}

const messageOf = (form) => ({ ...JSON.parse(form.dataset.command), ...Object.fromEntries(new FormData(form)) });

function command(message) {
  joining = message.do === "join";
  if (joining && message.name) keep("name", message.name);
  byId("menu-dialog").close();
  return send(message);
}

function confirmFirst(button) {
  const dialog = byId("ask-dialog");
  byId("ask-text").textContent = button.dataset.ask;
  dialog.querySelector("[value=sure]").textContent = button.textContent;
  dialog.onsubmit = ({ submitter }) => { if (submitter.value) command(JSON.parse(button.dataset.send)); };
  dialog.showModal();
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("button, a");
  const wants = control?.dataset ?? {};
  if ("dismiss" in wants) byId("missed").hidden = true;
  if (wants.ask) confirmFirst(control);
  else if (wants.send) command(JSON.parse(wants.send));
  else if (wants.copy) copy(control);
  else if (wants.dialog) byId(wants.dialog).showModal();
  else if ("private" in wants) offerLink(token);
  else if (wants.follow && token) hold(wants.follow, token);
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.command) return;
  event.preventDefault();
  const message = messageOf(form);
  if (message.do === "chat") chat.say((ref) => send({ ...message, seat: state.seat, ref }));
  else if (!form.matches("[data-key=join-]")) command(message);
  // However slow the answer, a visitor asks for one seat.
  else seatAsked ||= command(message);
});

document.addEventListener("focusout", ({ target }) => {
  if (!redrawing() && target.matches(".stage [data-key^=rename] input") && target.value !== target.defaultValue) target.form.requestSubmit();
});

document.addEventListener("change", ({ target }) => {
  if (target.id === "pace") send({ do: "pace", pace: target.value });
  else if (target.matches("[data-fill]") && target.value) {
    command(JSON.parse(target.value));
    target.value = "";
  }
});

document.addEventListener("visibilitychange", () => {
  if (!document.hidden && "seat" in state) catchUp(true);
});
function takeUpToken() {
  token = tokenFor(id);
  socket.restart();
}
addEventListener("hashchange", takeUpToken);
// A friend may have sent the plain link to a rematch of which this browser has not heard.
if (!token && held().length) myTables().then(() => !token && tokenFor(id) && takeUpToken(), () => {});
setInterval(tick, 500);
