// The host's page: finding tables and players, ending and deleting, and making links.

import { keep, reach, recall } from "./storage.js";

const byId = (name) => document.getElementById(name);
const search = document.querySelector(".host-search");
let token = null;
let next = null;
let asked = 0;
let typing = 0;

async function call(path, options = {}) {
  const response = await reach(path, { ...options, headers: { authorization: `Bearer ${token}` } });
  const answer = response.status === 204 ? {} : await response.json().catch(() => ({ error: `The server answered ${response.status}.` }));
  if (response.status === 401) byId("desk").hidden = true;
  if (answer.error) throw new Error(answer.error);
  return answer;
}

function complain({ message }) {
  Object.assign(byId("problem"), { textContent: message, hidden: false }).scrollIntoView({ block: "nearest" });
}

async function list(offset = 0) {
  const [turn, query] = [++asked, new URLSearchParams([...new FormData(search)].filter(([, value]) => value))];
  const answer = await call(`/host/tables?${query}&offset=${offset}`);
  if (turn !== asked) return;
  if (!offset) {
    byId("tables").replaceChildren();
    byId("profiles").innerHTML = answer.profiles;
  }
  byId("tables").insertAdjacentHTML("beforeend", answer.html);
  next = answer.next;
  byId("more").hidden = next === null;
  byId("none").hidden = byId("tables").children.length > 0;
  byId("problem").hidden = true;
  byId("desk").hidden = false;
  showTimes();
}

function showTimes() {
  for (const time of document.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  }
}

// Only the one row is drawn again, so that the host keeps their place in a long list.
async function act(button) {
  const [{ path, method, body }, row] = [button.dataset, button.closest("[data-table]")];
  const { link } = await call(`/api/v1/host${path}`, { method, body });
  byId("problem").hidden = true;
  if (link) {
    byId("new-link").value = link;
    return byId("link-dialog").showModal();
  }
  const deleted = method === "DELETE";
  if (!deleted) row.insertAdjacentHTML("afterend", (await call(`/host/tables?search=${row.dataset.table}`)).html);
  else if (next) next -= 1;
  (row.nextElementSibling?.querySelector("a") ?? byId("tables-title")).focus();
  row.remove();
  byId("done").textContent = deleted ? "The table is deleted." : "The match is ended.";
  showTimes();
}

function confirmFirst(button) {
  const dialog = byId("ask-dialog");
  byId("ask-text").textContent = button.dataset.ask;
  dialog.querySelector("[value=sure]").textContent = button.textContent;
  dialog.onsubmit = ({ submitter }) => { if (submitter.value) act(button).catch(complain); };
  dialog.showModal();
}

async function copy(button) {
  byId("new-link").select();
  const modern = await navigator.clipboard?.writeText(byId("new-link").value).then(() => true, () => false);
  button.textContent = modern || document.execCommand("copy") ? "Copied" : "Select and copy";
  setTimeout(() => { button.textContent = "Copy"; }, 2000);
}

// The token leaves the address bar, and lasts as long as this tab.
function open() {
  const linked = location.hash.slice(1);
  if (linked && keep("host", linked, "sessionStorage")) history.replaceState(null, "", location.pathname);
  token = linked || recall("host", "none", "sessionStorage");
  list().catch(complain);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.ask) confirmFirst(button);
  else if (button?.dataset.copy) copy(button);
  else if (button?.id === "more") list(next).catch(complain);
});
search.addEventListener("submit", (event) => event.preventDefault());
search.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(() => list().catch(complain), 250);
});
// The second click of a double click would land on the question that the first has opened.
Parlour.guardGestures();
addEventListener("hashchange", open);
open();
