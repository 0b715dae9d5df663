// The strategy editor. Every keystroke is saved at once, and checked by the server a moment later.

import { api, ask, enter, keep, onKept, recall } from "./storage.js";
import { deleteDraft, draftOf, draftsOf, keyOf, newId, openDraft, saveDraft } from "./study-drafts.js";
import { rules } from "./study-rules.js";
import { once, runner } from "./study-runner.js";
import { settingsIn, showSettings } from "./study-settings.js";
import { drawLines, mark, visit } from "./study-text.js";

const PAUSE = 350;
const PAUSE_AFTER_FAILURE = 3000;
const UNSAVED = "This browser's storage is full or switched off, so this strategy is not saved. Download it before you leave.";

const root = document.querySelector(".study");
const { game } = root.dataset;
const byId = (name) => document.getElementById(name);
const [field, trial, chooser, choosing] = ["text", "trial", "drafts", "choosing"].map(byId);
const FIRST = root.querySelector("[data-example]").dataset.example;
let [id, draft, saved, undone] = [null, null, true, []];
let [timer, checking, verdict] = [0, false, null];

const wanted = () => ({ game, text: draft.text, settings: draft.settings, players: Number(trial.elements.players.value), bot: trial.elements.bot.value });
const about = () => JSON.stringify(wanted());
const nameOf = ({ name }) => name || "Unnamed strategy";
const showOutdated = () => { byId("outdated").hidden = (study.latest()?.about ?? about()) === about() || !root.querySelector("[data-shows=run]").drawn; };
const study = runner(root.querySelector(".study-trial"), "strategy", { doing: () => "Playing…", heard: showOutdated });
const showRules = rules((text) => {
  undone.push(draft.text);
  write(text);
});

function warn(message) {
  Object.assign(byId("unsaved"), { textContent: message, hidden: !message });
}

function list() {
  const drafts = new Map([...draftsOf(game), [id, draft]]);
  const names = [...drafts.values()].map(nameOf);
  chooser.replaceChildren(...[...drafts.keys()].map((each, at) => {
    const namesakes = names.slice(0, at).filter((name) => name === names[at]).length;
    return new Option(names[at] + (namesakes ? ` (${namesakes + 1})` : ""), each, false, each === id);
  }));
}

function save() {
  saved = saveDraft(id, draft);
  byId("saved").textContent = saved ? "Saved in this browser as you type" : "Not saved";
  warn(saved ? "" : UNSAVED);
}

// One request at a time, always for the latest text.
async function check() {
  clearTimeout(timer);
  if (checking) return;
  checking = true;
  const asked = about();
  const answer = await api("POST", "/studies/strategy/check?drawn=true", wanted()).catch((error) => {
    if (error.cause === "offline" || /try again/i.test(error.message)) timer = setTimeout(check, PAUSE_AFTER_FAILURE);
    return { mistakes: [{ line: 0, message: error.message }], warnings: [] };
  });
  checking = false;
  if (asked !== about()) return check();
  mark(verdict = answer);
  showRules(answer);
  if (!answer.parts) return;
  if (byId("kingdom").drawn !== answer.parts.kingdom) byId("kingdom").innerHTML = byId("kingdom").drawn = answer.parts.kingdom;
  if (draft.name === answer.name) return;
  draft.name = answer.name;
  save();
  list();
}

function changed(pause = 0) {
  verdict = null;
  byId("undo").hidden = !undone.length;
  drawLines();
  showRules(null);
  showOutdated();
  clearTimeout(timer);
  timer = setTimeout(check, pause);
}

function write(text) {
  field.value = text;
  draft.text = field.value;
  save();
  changed();
}

function open(chosen, own) {
  [id, draft, undone] = [chosen, own, []];
  history.replaceState(null, "", `#${id}`);
  keep(`last-strategy.${game}`, id);
  if (draft.players) trial.elements.players.value = draft.players;
  write(draft.text);
  list();
}

const mayLeave = () => saved || confirm("This strategy is not saved. Leave it?");
const begin = (text) => mayLeave() && open(newId(), draftOf(game, text));

function openAnyOf(...ids) {
  const drafts = new Map(draftsOf(game));
  const chosen = [...ids, [...drafts.keys()].at(-1)].find((each) => drafts.has(each));
  if (chosen) open(chosen, drafts.get(chosen));
  else open(newId(), draftOf(game, FIRST));
}

field.addEventListener("input", () => {
  [draft.text, undone] = [field.value, []];
  save();
  changed(PAUSE);
});
byId("undo").addEventListener("click", () => {
  write(undone.pop());
  if (!undone.length) byId("add").focus();
});
chooser.addEventListener("change", () => mayLeave() ? openAnyOf(chooser.value) : list());
byId("examples").addEventListener("click", ({ target, currentTarget }) => {
  if (!target.dataset.example) return;
  currentTarget.hidePopover();
  begin(target.dataset.example);
});
byId("file").addEventListener("change", async ({ target }) => {
  await ask(`/study/${game}/strategy/file`, { method: "POST", body: target.files[0] }).then(({ text }) => begin(text), (error) => warn(error.message));
  target.value = "";
});
byId("download").addEventListener("click", () => {
  const href = URL.createObjectURL(new Blob([draft.text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: `${nameOf(draft)}.${/^\s*</.test(draft.text) ? "xml" : "toml"}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
});
byId("delete").addEventListener("click", () => {
  if (!confirm(`Delete ${nameOf(draft)}?`)) return;
  deleteDraft(id);
  openAnyOf();
});

byId("choose").addEventListener("click", () => {
  showSettings(choosing, verdict?.settings ?? draft.settings);
  choosing.showModal();
});
choosing.addEventListener("submit", ({ target, submitter }) => {
  if (!submitter.value) return;
  draft.settings = submitter.value === "chosen" ? settingsIn(new FormData(target)) : {};
  save();
  changed();
});
trial.addEventListener("change", () => {
  draft.players = wanted().players;
  save();
  changed();
});
trial.addEventListener("submit", (event) => {
  event.preventDefault();
  const { games, seconds } = trial.elements;
  if (verdict?.mistakes[0]?.line) visit(verdict.mistakes[0].line);
  study.start({ ...wanted(), games: Number(games.value), seconds: Number(seconds.value) }, about());
  showOutdated();
});
byId("play").addEventListener("click", ({ currentTarget }) => {
  // The rival still has its say in the kingdom, so that it is the one on show.
  once(currentTarget, async () => enter(await api("POST", "/studies/strategy/play", { ...wanted(), name: recall("name", "") })), study.complain);
});
root.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-watch]")) return;
  once(target, async () => location.assign(`/t/${(await api("POST", `/studies/${study.latest().id}/sample`)).id}/replay?seat=0`), study.complain);
});

// A stale copy must not be saved over what another tab has typed.
function catchUp() {
  const stored = openDraft(id);
  if (saved && stored && JSON.stringify(stored) !== JSON.stringify(draft)) {
    [draft, field.value, undone] = [stored, stored.text, []];
    changed(PAUSE);
  }
  list();
}
onKept((name) => name?.startsWith(keyOf("")) && catchUp());
addEventListener("pageshow", (event) => event.persisted && catchUp());
addEventListener("hashchange", () => mayLeave() && openAnyOf(location.hash.slice(1), id));
addEventListener("beforeunload", (event) => saved || event.preventDefault());

openAnyOf(location.hash.slice(1), recall(`last-strategy.${game}`));
const last = study.latest()?.about;
if (last && JSON.parse(last).text === draft.text) {
  trial.elements.bot.value = JSON.parse(last).bot;
  study.resume(last);
}
