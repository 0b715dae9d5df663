// The lobby: "My tables", the open tables, and the forms that open a table or an event.

import { announce } from "./alerts.js";
import { nameOf, openSet, setsOf } from "./editor-sets.js";
import { profile, requireProfile, sync, synced } from "./profile.js";
import { api, ask, enter, keep, localTimes, myTables, onKept, recall, release } from "./storage.js";

const REFRESH = 10_000;

const chosenSet = document.querySelector("[data-sets-of]");

for (const form of document.querySelectorAll("[data-opens-table], [data-opens-event]")) {
  const problem = form.querySelector("[role=alert]");
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    form.ariaBusy = "true";
    try {
      if (form.elements["name-0"]) keep("name", form.elements["name-0"].value);
      const body = new FormData(form);
      if ("opensTable" in form.dataset) enter(await ask(form.action, { method: "POST", body }));
      else {
        await requireProfile();
        location.assign(`/events/${(await ask(form.action, { method: "POST", body })).id}`);
      }
    } catch (error) {
      Object.assign(problem, { textContent: error.message, hidden: false }).scrollIntoView({ block: "nearest" });
      if (form.elements.record) form.reset();
    }
    form.ariaBusy = "false";
  });
  form.elements.record?.addEventListener("change", () => form.requestSubmit());
}

const setup = document.querySelector(".setup[data-opens-table]");
if (setup) {
  const arrange = () => {
    const players = Number(new FormData(setup).get("players"));
    for (const each of setup.querySelectorAll(".who [data-seat]")) each.hidden = Number(each.dataset.seat) >= players;
    if (setup.elements.first.selectedOptions[0].hidden) setup.elements.first.value = "";
    const chairs = [...setup.querySelectorAll(".chairs > :not([hidden]) select")];
    for (const chair of chairs) {
      const [name, file, part] = chair.parentElement.querySelectorAll("input");
      name.hidden = chair.value !== "here";
      file.hidden = part.hidden = chair.value !== "strategy";
    }
    const inviting = chairs.some((chair) => chair.value === "friend");
    setup.querySelector("[data-start]").textContent = inviting ? "Open the table and invite" : "Start the game";
    const { rated, listed } = setup.elements;
    listed.disabled = listed.parentElement.hidden = !inviting;
    const unrated = chairs.filter((chair) => chair.value === "here").length > 1 ? "Players who share a screen are not rated."
      : chairs.some((chair) => !chair.selectedOptions[0].matches("[value=here], [value=friend], [data-rates]")) ? "Strategies have no ratings, only the built-in bots."
      : "";
    Object.assign(rated, { disabled: Boolean(unrated), checked: !unrated && wantsRated });
    document.getElementById("rated-help").textContent = unrated
      || (rated.checked ? "The result moves your rating. A hint or an undo makes the game unrated, and edited components cannot be rated." : "");
  };
  let wantsRated = recall("rated", false);
  setup.elements.rated.addEventListener("change", ({ target }) => keep("rated", wantsRated = target.checked));
  const offerName = () => { setup.elements["name-0"].value ||= recall("name") || profile?.name || ""; };
  offerName();
  synced.then(() => {
    if (document.activeElement !== setup.elements["name-0"]) offerName();
    wantsRated = recall("rated", wantsRated);
    arrange();
  });
  setup.addEventListener("change", arrange);
  addEventListener("pageshow", arrange);
  arrange();
}

const event = document.querySelector("[data-opens-event]");
if (event) {
  const arrange = () => {
    const { format, players, rounds } = event.elements;
    const series = format.value === "series";
    if (series) players.value = "2";
    players.disabled = series;
    Object.assign(rounds, { disabled: format.value === "round-robin", required: series, placeholder: { swiss: "Automatic", "round-robin": "Until all meet" }[format.value] ?? "" });
    rounds.labels[0].textContent = series ? "Games" : "Rounds";
  };
  event.addEventListener("change", arrange);
  addEventListener("pageshow", arrange);
  arrange();
}

if (chosenSet) {
  const game = chosenSet.dataset.setsOf;
  const files = chosenSet.closest(".field").querySelector(".own-files");
  const arrange = () => {
    files.hidden = files.querySelector("input").disabled = chosenSet.value !== "files";
  };
  const isSaved = () => chosenSet.value && chosenSet.value !== "files";
  const offer = () => {
    const [wanted, sets, offered] = [recall(`chosen-set.${game}`, ""), setsOf(game), chosenSet.value];
    const group = chosenSet.querySelector("optgroup");
    group.replaceChildren(...sets.map(([id, set]) => new Option(nameOf(set), id)));
    group.hidden = sets.length === 0;
    if (sets.some(([id]) => id === wanted)) chosenSet.value = wanted;
    arrange();
    // A picker offers the cards of the set in use.
    if (chosenSet.value !== offered || isSaved()) chosenSet.dispatchEvent(new Event("change", { bubbles: true }));
  };
  chosenSet.form.addEventListener("formdata", ({ formData }) => {
    if (isSaved()) formData.set("saved-set", JSON.stringify(openSet(chosenSet.value)));
  });
  chosenSet.addEventListener("change", () => {
    keep(`chosen-set.${game}`, chosenSet.value);
    arrange();
  });
  if (location.hash) {
    keep(`chosen-set.${game}`, location.hash.slice(1));
    history.replaceState(null, "", location.pathname);
  }
  addEventListener("pageshow", offer);
  onKept(offer);
  offer();
}

const mine = document.getElementById("mine");
if (mine) {
  const open = document.getElementById("open-tables");
  let [shown, offered, asked] = ["", "", 0];
  const list = (html) => {
    const unfolded = mine.querySelector("details[open]");
    mine.innerHTML = html;
    if (unfolded) mine.querySelector("details")?.toggleAttribute("open");
    localTimes(mine);
  };
  const refresh = async () => {
    const turn = ++asked;
    const answer = await myTables().catch(() => null);
    if (!answer || turn !== asked) return;
    if (open && answer.open !== offered) open.innerHTML = offered = answer.open;
    if (answer.html !== shown) list(shown = answer.html);
    announce(answer.calls);
  };
  // The next row moves up under the pointer when one is forgotten.
  Parlour.guardGestures();
  mine.addEventListener("click", async ({ target }) => {
    const { forget, token, unfinished } = target.dataset;
    if (!forget || (unfinished !== undefined && !confirm("Forget this table? The game goes on, but is no longer listed here."))) return;
    // The profile must hold the seat before the browser lets go of it.
    await sync();
    release(forget, token);
    if (profile) await api("POST", `/profile/tables/${forget}/forget`, { token }).catch(() => {});
    refresh();
  });
  setInterval(refresh, REFRESH);
  document.addEventListener("visibilitychange", refresh);
  refresh();
}
