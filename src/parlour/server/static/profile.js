// Keeps this browser and its profile alike. The pages read and write the browser's storage, which is a copy:
// what has changed there since the last time goes to the server, and what has changed on the server comes back.

import { api, held, isPass, keep, LISTED, onOwnChange, recall, remembered } from "./storage.js";

const PAUSE = 600;
const PAUSE_OFFLINE = 15_000;
const PREFERENCES = /^(name|sound|theme|rated|tips|tips\..+|chosen-set\..+|picker\..+)$/;
const NOTHING = () => ({ profile: null, tables: [], preferences: {}, sets: {} });

/** As the server last described it; `null` for a guest. */
export let profile = null;
let queue = Promise.resolve();
let timer = 0;

const raw = (name) => localStorage.getItem(`parlour.${name}`);
const marked = ({ id, token }) => `${id} ${token}`;

/** Takes a value from the server, and tells this page as another tab would. False if it does not fit. */
function take(name, text) {
  try {
    if (text === null) localStorage.removeItem(`parlour.${name}`);
    else localStorage.setItem(`parlour.${name}`, text);
  } catch {
    return false;
  }
  if (name === "theme") document.documentElement.dataset.theme = text ?? "";
  dispatchEvent(new StorageEvent("storage", { key: `parlour.${name}` }));
  return true;
}

// Browsers keep their own digests from pages on plain HTTP.
function fingerprint(text) {
  let [one, other] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    one = Math.imul(one ^ text.charCodeAt(at), 2654435761);
    other = Math.imul(other, 31) + text.charCodeAt(at) | 0;
  }
  return `${text.length} ${one} ${other}`;
}

async function sendTables(known) {
  const tables = held().filter(({ token }) => !isPass(token));
  const fresh = tables.filter((each) => !known.tables.includes(marked(each))).map(({ id, token }) => ({ id, token }));
  for (let at = 0; at < fresh.length; at += LISTED) await api("POST", "/profile/tables", fresh.slice(at, at + LISTED));
  known.tables = tables.map(marked);
  if (fresh.length && !profile.name) profile = await api("GET", "/profile");
}

async function matchPreferences(known, first) {
  const changes = {};
  for (const name of new Set([...remembered(""), ...Object.keys(profile.preferences)].filter((each) => PREFERENCES.test(each)))) {
    const [here, before, there] = [raw(name), known.preferences[name] ?? null, profile.preferences[name] ?? null];
    if (here === there) continue;
    if (here === before || (first && there !== null)) take(name, there);
    else changes[name] = here;
  }
  const name = profile.name ? undefined : recall("name") || undefined;
  if (name || Object.keys(changes).length) profile = await api("PATCH", "/profile", { name, preferences: changes });
  known.preferences = profile.preferences;
}

async function matchSet(known, id) {
  const [name, path] = [`set.${id}`, `/profile/sets/${id}`];
  const [here, before] = [raw(name), known.sets[id]];
  const revision = profile.sets.find((each) => each.id === id)?.revision;
  const movedOn = revision && revision !== before?.revision;
  const there = movedOn ? await api("GET", path) : { revision };
  const text = JSON.stringify(there.set);
  if (raw(name) !== here) return;
  if (here !== null && here !== text && fingerprint(here) !== before?.print) {
    // Both were edited. Whoever is typing keeps their place, and the other device's work becomes a set of its own.
    if (movedOn) {
      const set = { ...there.set, name: `${[...there.set.name ?? ""].slice(0, 25).join("")} (other device)` };
      const copy = `${id.slice(0, 30)}-${there.revision.slice(0, 8)}`;
      await api("PUT", `/profile/sets/${copy}`, { set });
      soon();
    }
    const saved = await api("PUT", path, { set: JSON.parse(here), revision: there.revision });
    known.sets[id] = { revision: saved.revision, print: fingerprint(here) };
  } else if (movedOn) {
    if (here === text || take(name, text)) known.sets[id] = { revision: there.revision, print: fingerprint(text) };
  } else if (here === null || !revision) {
    if (revision) await api("DELETE", path);
    else if (here !== null) take(name, null);
    delete known.sets[id];
  }
}

async function match(wanted) {
  let known = recall("synced", NOTHING());
  ({ profile } = await api("GET", "/session"));
  if (!profile) {
    const table = held().findLast((each) => !isPass(each.token) && !known.tables.includes(marked(each)));
    if (!(wanted || table || remembered("set.").some((id) => !known.sets[id]))) return;
    ({ profile } = await api("POST", "/profile", { name: recall("name", ""), table: table && { id: table.id, token: table.token } }));
    // Where cookies are blocked, each visit would make another.
    if (!(await api("GET", "/session")).profile) throw new Error("This browser blocks cookies, so it cannot keep a profile.");
  }
  const first = known.profile !== profile.id;
  if (first) known = { ...NOTHING(), profile: profile.id };
  const troubles = [];
  const steps = [() => sendTables(known), () => matchPreferences(known, first)];
  const ids = new Set([...remembered("set."), ...profile.sets.map((each) => each.id), ...Object.keys(known.sets)]);
  for (const step of [...steps, ...[...ids].map((id) => () => matchSet(known, id))]) {
    await step().catch((error) => troubles.push(error));
    keep("synced", known);
  }
  if (troubles.length) throw troubles[0];
}

function show(trouble) {
  for (const label of document.querySelectorAll("[data-profile-name]")) label.textContent = profile ? profile.name || "Profile" : "Sign in";
  for (const notice of document.querySelectorAll("[data-signed-out]")) notice.hidden = Boolean(profile || trouble || !recall("synced"));
  for (const notice of document.querySelectorAll("[data-sync-trouble]")) {
    Object.assign(notice, { textContent: trouble ? `Kept in this browser alone for now. ${trouble.message}` : "", hidden: !trouble });
  }
  return trouble;
}

/** One piece of work at a time, and in one tab at a time, or two could each make a profile. */
export function alone(work) {
  const done = queue.then(() => navigator.locks?.request("parlour.profile", work) ?? work());
  queue = done.catch(() => {});
  return done;
}

/** Resolves with whatever went wrong, if anything. With `wanted`, a guest gets a profile. */
export function sync(wanted = false) {
  clearTimeout(timer);
  timer = 0;
  return alone(() => match(wanted)).then(() => show(), (trouble) => {
    if (trouble.cause === "offline") soon(PAUSE_OFFLINE);
    return show(trouble);
  });
}

function soon(pause = PAUSE) {
  clearTimeout(timer);
  timer = setTimeout(sync, pause);
}

export async function requireProfile() {
  const trouble = await sync(true);
  if (!profile) throw trouble;
}

/** Leave nothing of a profile in this browser. */
export function wipe() {
  for (const name of remembered("")) localStorage.removeItem(`parlour.${name}`);
  sessionStorage.clear();
}

onOwnChange((name) => {
  if (name === "tables") soon(0);
  else if (name.startsWith("set.") || (profile && PREFERENCES.test(name))) soon();
});
document.addEventListener("click", ({ target }) => profile && target.closest("[data-switch-theme], [data-advice-switch]") && soon());
document.addEventListener("visibilitychange", () => (timer || (profile && !document.hidden)) && sync());

/** The first matching on this page. */
export const synced = sync();
