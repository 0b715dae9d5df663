// The club's pages: a profile and its settings, signing in, and events.

import { announce } from "./alerts.js";
import { alone, profile, requireProfile, sync, synced, wipe } from "./profile.js";
import { offerPush, resubscribe, unsubscribe } from "./push.js";
import { api, forget, held, isPass, keep, localTimes, recall, remembered } from "./storage.js";

const REFRESH = 4000;

const main = document.querySelector("main");
const { event } = main.dataset;
let [busy, shown, asked] = [false, main.innerHTML, 0];

const callToTable = () => announce(main.querySelector("#play") ? ["Your table is open"] : []);

/** Draws the page again, unless somebody is in the middle of something. */
async function refresh(anyway) {
  const turn = ++asked;
  const response = await fetch(location.pathname, { headers: { accept: "text/html" } }).catch(() => null);
  if (!response?.ok) return;
  const { innerHTML } = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
  const engaged = main.querySelector("dialog[open], input:focus");
  if (turn !== asked || (!anyway && (innerHTML === shown || engaged || busy))) return;
  const [focused, typed] = [document.activeElement.id, main.querySelector("#entry-name")?.value];
  const folds = [...main.querySelectorAll("details[id]")].filter((each) => each.dataset.touched).map(({ id, open }) => [id, open]);
  main.innerHTML = shown = innerHTML;
  for (const [id, open] of folds) Object.assign(document.getElementById(id) ?? {}, { open }).dataset.touched = "yes";
  if (typed && main.querySelector("#entry-name")) main.querySelector("#entry-name").value = typed;
  document.getElementById(focused)?.focus({ preventScroll: true });
  localTimes(main);
  callToTable();
}

async function command(message) {
  if (message.do === "join") await requireProfile();
  await api("POST", `/events/${event}/commands`, message);
  if (message.name && !recall("name")) keep("name", message.name);
  await Promise.all([refresh(true), sync()]);
}

async function leaveBrowser(path) {
  await unsubscribe().catch(() => {});
  await alone(() => api("DELETE", path).then(wipe));
  location.assign("/");
}

const actions = {
  command: (control) => command(JSON.parse(control.dataset.command)),
  join: (form) => command({ do: "join", name: form.elements.name.value }),
  correct(form, submitter) {
    const places = submitter.value === "void" ? [] : new FormData(form).getAll("place").map(Number);
    return command({ do: "correct", round: Number(form.dataset.round), table: Number(form.dataset.table), places });
  },
  deleteEvent: () => api("DELETE", `/events/${event}`).then(() => location.assign("/club")),
  async rename(form) {
    const { name } = await api("PATCH", "/profile", { name: form.elements.name.value });
    keep("name", name);
    await sync();
    form.querySelector("[role=status]").textContent = "Saved.";
  },
  async replaceLink() {
    await alone(() => api("POST", "/profile/link", {}));
    await sync();
    await resubscribe().catch(() => {});
    location.hash = "devices";
    location.reload();
  },
  async signOut() {
    // What has not reached the server would be lost with the rest.
    const trouble = await sync();
    if (trouble) throw trouble;
    await leaveBrowser("/session");
  },
  deleteProfile: () => leaveBrowser("/profile"),
  async signIn(form) {
    const secret = form.elements.link.value.trim().split("#").pop();
    const [before, bring] = [profile?.id, form.elements.bring.checked];
    await alone(async () => {
      const now = (await api("POST", "/session", { secret })).profile.id;
      if (now === before || now === recall("synced")?.profile) return;
      if (before && recall("push")) forget("push");
      if (bring) keep("tables", held().filter(({ token }) => !isPass(token)));
      else wipe();
    });
    await sync();
    location.replace("/profile");
  },
};

async function perform(control, submitter) {
  const { act, ask } = control.dataset;
  if (busy || (ask && !confirm(ask))) return;
  const problem = (control.closest("dialog, section") ?? main).querySelector("[role=alert]") ?? main.querySelector("[role=alert]");
  [busy, control.ariaBusy, problem.hidden] = [true, "true", true];
  try {
    await actions[act](control, submitter);
  } catch (error) {
    Object.assign(problem, { textContent: error.message, hidden: false }).scrollIntoView({ block: "nearest" });
  }
  [busy, control.ariaBusy] = [false, "false"];
}

async function copy(button) {
  const field = document.getElementById(button.dataset.copy);
  field.select();
  const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false) || document.execCommand("copy");
  button.textContent = copied ? "Copied" : "Select and copy";
}

// A page that is drawn again puts other controls under the pointer.
Parlour.guardGestures();
main.addEventListener("click", ({ target }) => {
  const control = target.closest("button, summary");
  if (control?.matches("summary")) control.parentElement.dataset.touched = "yes";
  else if (control?.dataset.act) perform(control);
  else if (control?.dataset.copy) copy(control);
  else if (control?.dataset.dialog) document.getElementById(control.dataset.dialog).showModal();
  else if (control?.matches("[data-close]")) control.closest("dialog").close();
});
main.addEventListener("submit", (submitted) => {
  submitted.preventDefault();
  perform(submitted.target, submitted.submitter);
});

localTimes(main);
if (location.hash === "#devices") main.querySelector("#devices details")?.toggleAttribute("open");
if (main.querySelector("[data-push]")) offerPush(main.querySelector("[data-push]"), document.getElementById("alert-help"));
if (main.querySelector("#entry-name")) main.querySelector("#entry-name").value ||= recall("name", "");
if (event) {
  callToTable();
  setInterval(refresh, REFRESH);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
}

const signIn = main.querySelector("[data-act=signIn]");
async function takeLink() {
  const linked = location.hash.length > 10;
  if (linked) signIn.elements.link.value = location.href;
  // Out of the address bar and the browser's history.
  history.replaceState(null, "", location.pathname);
  await synced;
  if (profile && !linked && location.pathname !== "/signin") return location.reload();
  const own = profile && (await api("GET", "/profile/link")).secret === signIn.elements.link.value.split("#").pop();
  const holding = held().length || remembered("set.").length;
  signIn.querySelector("[data-bring]").hidden = !holding;
  // A browser that has anything of its own asks first, or a stranger's link could carry it off.
  if (linked && (own || !(profile || holding))) signIn.requestSubmit();
}
if (signIn) {
  addEventListener("hashchange", takeLink);
  takeLink();
}
