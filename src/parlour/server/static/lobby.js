// The lobby: "My tables", and the forms that open a table.

import { announce } from "./alerts.js";
import { ask, enter, held, keep, recall, release } from "./keeping.js";

const LISTED = 100;
const REFRESH = 10_000;

for (const form of document.querySelectorAll("[data-opens-table]")) {
  const problem = form.querySelector("[role=alert]");
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    form.ariaBusy = "true";
    try {
      if (form.elements["name-0"]) keep("name", form.elements["name-0"].value);
      enter(await ask(form.action, { method: "POST", body: new FormData(form) }));
    } catch (error) {
      Object.assign(problem, { textContent: error.message, hidden: false }).scrollIntoView({ block: "nearest" });
      if (form.elements.record) form.reset();
    }
    form.ariaBusy = "false";
  });
  form.elements.record?.addEventListener("change", () => form.requestSubmit());
}

const setup = document.querySelector(".setup");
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
  };
  setup.elements["name-0"].value ||= recall("name", "");
  setup.addEventListener("change", arrange);
  addEventListener("pageshow", arrange);
  arrange();
}

const mine = document.getElementById("mine");
if (mine) {
  let shown = "";
  const refresh = async () => {
    const body = JSON.stringify(held().slice(-LISTED));
    const options = { method: "POST", headers: { "content-type": "application/json" }, body };
    const answer = await ask("/mine", options).catch(() => null);
    if (!answer) return;
    if (answer.html !== shown) mine.innerHTML = shown = answer.html;
    announce(answer.turns > 0);
  };
  mine.addEventListener("click", ({ target }) => {
    const { forget, unfinished } = target.dataset;
    if (!forget || (unfinished !== undefined && !confirm("Forget this table? You would need a new link to return."))) return;
    release(forget);
    refresh();
  });
  setInterval(refresh, REFRESH);
  document.addEventListener("visibilitychange", refresh);
  refresh();
}
