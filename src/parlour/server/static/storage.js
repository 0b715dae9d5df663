// What this browser remembers: its tokens, its player's name, its sets of components and its preferences.
// profile.js keeps the server's copy of them.

export const LISTED = 100;
const listeners = [];

export function recall(name, fallback = null, storage = "localStorage") {
  try {
    return JSON.parse(window[storage].getItem(`parlour.${name}`)) ?? fallback;
  } catch {
    return fallback;
  }
}

export function keep(name, value, storage = "localStorage") {
  try {
    window[storage].setItem(`parlour.${name}`, JSON.stringify(value));
  } catch {
    return false;
  }
  listeners.forEach((heard) => heard(name));
  return true;
}

export function forget(name) {
  localStorage.removeItem(`parlour.${name}`);
  listeners.forEach((heard) => heard(name));
}

/** Hears the name of whatever this page keeps or forgets. */
export const onOwnChange = (heard) => listeners.push(heard);

/** The rest of each name that begins so. */
export function remembered(start) {
  const prefix = `parlour.${start}`;
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

/** Hears the name of whatever another tab keeps or forgets. */
export function onKept(heard) {
  addEventListener("storage", ({ key }) => heard(key?.replace("parlour.", "")));
}

/** Every `{id, token}` that this browser holds, the latest last. It is `followed` once its rematch is known. */
export const held = () => recall("tables", []);

/** A pass stands for a token where the profile holds the seat, and is good only with its cookie. */
export const isPass = (token) => Boolean(token?.startsWith("profile."));

const is = (id, token) => (each) => each.id === id && each.token === token;
const others = (id, token) => held().filter((each) => !is(id, token)(each));

export function hold(id, token) {
  keep(`token.${id}`, token, "sessionStorage");
  return keep("tables", [...others(id, token), held().find(is(id, token)) ?? { id, token }]);
}

/** Hold the rematch `of` a table too, this once, so that it stays forgotten if it is forgotten. */
function follow({ of, id, token }) {
  const tables = held().map((each) => is(of, token)(each) ? { ...each, followed: true } : each);
  keep("tables", tables.some(is(id, token)) ? tables : [...tables, { id, token }]);
}

export function release(id, token) {
  if (recall(`token.${id}`, null, "sessionStorage") === token) keep(`token.${id}`, null, "sessionStorage");
  keep("tables", others(id, token));
}

/** The token for a table: from the link, else the one that this tab last used, else this browser's latest. */
export function tokenFor(id) {
  const linked = location.hash.slice(1);
  // Out of the address bar, where it could be copied to a friend by mistake.
  if (linked && hold(id, linked)) history.replaceState(null, "", location.pathname);
  return linked || recall(`token.${id}`, null, "sessionStorage") || held().findLast((each) => each.id === id)?.token || null;
}

export const reach = (url, options) => fetch(url, options).catch(() => { throw new Error("The server cannot be reached.", { cause: "offline" }); });

/** The JSON that the server answers, or an error with its own words. */
export async function ask(url, options) {
  const response = await reach(url, options);
  const answer = await response.json().catch(() => ({ error: `The server answered ${response.status}.` }));
  if (answer.error) throw new Error(answer.error);
  return answer;
}

/** A request to the JSON API. */
export function api(method, path, body, token) {
  return ask(`/api/v1${path}`, { method, body: JSON.stringify(body), headers: token ? { authorization: `Bearer ${token}` } : {} });
}

export function localTimes(root) {
  for (const time of root.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  }
}

/** How this browser's tables stand. From now on it holds their rematches too. */
export async function myTables() {
  const body = JSON.stringify(held().slice(-LISTED));
  const answer = await ask("/mine", { method: "POST", headers: { "content-type": "application/json" }, body });
  answer.rematches.forEach(follow);
  return answer;
}

export function enter({ id, token }) {
  location.assign(`/t/${id}${token ? `#${token}` : ""}`);
}
