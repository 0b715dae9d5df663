// "Study this kingdom". The address holds the kingdom, so that a link to it starts the study.

import { api, enter, recall } from "./storage.js";
import { createDraft } from "./study-drafts.js";
import { once, runner } from "./study-runner.js";
import { queryOf, settingsIn, showSettings } from "./study-settings.js";

const root = document.querySelector(".study");
const { game } = root.dataset;
const form = root.querySelector("form");
const [choosing, results, change, starter] = [".study-choosing", "[data-results]", "[data-change]", "[data-start]"].map((each) => root.querySelector(each));
let found = null;

function view(studying) {
  choosing.hidden = studying;
  results.hidden = change.hidden = !studying;
  starter.textContent = studying ? "Study it again" : "Study this kingdom";
}

const study = runner(root, "kingdom", {
  doing: ({ result }) => result?.openings.length ? "Looking for a plan…" : "Trying every opening…",
  heard({ result }) {
    // A kingdom that chance dealt is the one to study again, or to change.
    if (result && !found) showSettings(form, result.settings);
    found = result;
    view(true);
  },
});

function start(fields) {
  found = null;
  const wanted = { game, players: Number(form.elements.players.value), settings: settingsIn(fields), seconds: Number(form.elements.seconds.value) };
  study.start(wanted, location.href);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  history.replaceState(null, "", `?${queryOf(form)}`);
  start(new FormData(form));
});
change.addEventListener("click", () => {
  study.drop();
  history.replaceState(null, "", location.pathname);
  view(false);
  choosing.querySelector("select").focus();
});
results.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-plan]");
  if (!button) return;
  const { players, settings, plan } = found;
  once(button, async () => {
    if (button.dataset.plan === "edit") location.assign(`/study/${game}/strategy#${createDraft(game, plan.strategy, { settings, players })}`);
    else enter(await api("POST", "/studies/strategy/play", { game, players, settings, text: plan.strategy, name: recall("name", "") }));
  }, study.complain);
});

// The picker is ready only once the page is.
addEventListener("DOMContentLoaded", () => {
  const linked = new URLSearchParams(location.search);
  if (!linked.size) return;
  form.elements.players.value = linked.get("players");
  form.elements.players.selectedIndex = Math.max(0, form.elements.players.selectedIndex);
  showSettings(form, settingsIn(linked));
  if (!study.resume(location.href)) start(linked);
});
