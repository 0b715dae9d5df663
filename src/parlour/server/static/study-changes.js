// "Test my changes", for the set that the address names.

import { nameOf, openSet } from "./editor-sets.js";
import { synced } from "./profile.js";
import { runner } from "./study-runner.js";

const root = document.querySelector(".study");
const form = root.querySelector("form");
const id = location.hash.slice(1);
const study = runner(root, "components", { doing: () => "Playing both sets…" });
const about = () => JSON.stringify(openSet(id));

function start() {
  const numbers = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, Number(value)]));
  const set = openSet(id);
  if (set) study.start({ game: root.dataset.game, set, ...numbers }, about());
  else study.complain({ message: "That set is not among yours. Open one of your own in the editor." });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  start();
});
addEventListener("hashchange", () => location.reload());
// The profile may have it.
if (!openSet(id)) await synced;
if (openSet(id)) {
  root.querySelector("[data-set-name]").textContent = nameOf(openSet(id));
  root.querySelector("[data-back]").hash = id;
}
if (!study.resume(about())) start();
