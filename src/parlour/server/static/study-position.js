// In a replay: what the options at this moment are worth, from the eyes of the seat that chose.

import { tokenFor } from "./storage.js";
import { runner } from "./study-runner.js";

const root = document.querySelector(".study-position");
const [slider, eyes] = ["at", "eyes"].map((id) => document.getElementById(id));
const { table } = document.body.dataset;
const moment = () => `${table} ${slider.value} ${eyes.value}`;
let shown = null;

const study = runner(root, "position", {
  doing: () => "Trying each choice…",
  heard({ result }) {
    if (!result || eyes.value === String(result.seat)) return;
    eyes.value = result.seat;
    shown = moment();
    eyes.dispatchEvent(new Event("change"));
  },
});

root.querySelector("[data-start]").addEventListener("click", () => {
  const seat = eyes.value ? Number(eyes.value) : null;
  study.start({ table, at: slider.valueAsNumber, seat }, shown = moment(), tokenFor(table));
});
document.addEventListener("moment", () => {
  if (shown === null || shown === moment()) return;
  shown = null;
  study.drop();
});
