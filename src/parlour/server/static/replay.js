// Stepping through a finished match or an opened record, from any seat's eyes.

import { ask, enter, tokenFor } from "./storage.js";

const path = `/t/${document.body.dataset.table}`;
const [slider, eyes, count, playOn] = ["at", "eyes", "count", "play-on"].map((id) => document.getElementById(id));
const table = Parlour.mount(document.querySelector(".table"), { earlier });
const query = () => `?at=${slider.value}${eyes.value ? `&seat=${eyes.value}` : ""}`;
// An unfinished record is shown only to whoever opened it.
const headers = { authorization: `Bearer ${tokenFor(document.body.dataset.table) ?? ""}` };
let loading = false;
let drawn = null;

async function earlier(before) {
  const [asked, length] = [drawn, table.logLength()];
  try {
    const { log } = await ask(`${path}/moment${asked}&before=${before}`, { headers });
    if (asked === drawn && table.logSince(0).length === length - before) table.earlier(log);
  } catch (error) {
    table.notify(error.message);
  }
}

// One request at a time, always for the latest place, however fast the slider is dragged.
async function load() {
  count.value = slider.value;
  document.dispatchEvent(new Event("moment"));
  document.getElementById("to-review").search = `?seat=${eyes.value || 0}`;
  for (const lesson of document.querySelectorAll(".table-lesson")) {
    lesson.hidden = lesson.dataset.at !== slider.value || lesson.dataset.seat !== eyes.value;
  }
  if (loading) return;
  loading = true;
  try {
    for (let shown = null; shown !== query();) {
      const moment = await ask(`${path}/moment${shown = query()}`, { headers });
      slider.max = document.getElementById("last").textContent = moment.last;
      count.value = slider.value;
      playOn.disabled = moment.over;
      table.show(moment.stage);
      table.log(moment.log, 0, moment.first);
      drawn = shown;
    }
    history.replaceState(null, "", query());
  } catch (error) {
    table.notify(error.message);
  }
  loading = false;
}

function step(by) {
  slider.value = Math.max(0, Math.min(slider.max, slider.valueAsNumber + by));
  load();
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-step]");
  if (button) step(Number(button.dataset.step));
});
document.addEventListener("keydown", ({ key, target }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (by && !target.closest(".stage, input, select")) step(by);
});
slider.addEventListener("input", load);
eyes.addEventListener("change", load);
playOn.addEventListener("click", () => {
  ask(`${path}/play-on${query()}`, { method: "POST", headers }).then(enter, (error) => table.notify(error.message));
});

const linked = new URLSearchParams(location.search);
const start = Math.max(0, parseInt(linked.get("at")) || 0);
slider.max = Math.max(slider.max, start);
slider.value = start;
eyes.value = linked.get("seat") ?? "";
load();
