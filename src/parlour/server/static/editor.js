// "Your own box": this browser's sets of one game or, if the address names one, its editor.

import { progress, tally } from "./editor-checklist.js";
import { button, element } from "./editor-controls.js";
import { edit } from "./editor-open-set.js";
import { load } from "./editor-requests.js";
import { createSet, deleteSet, isReadable, keyOf, nameOf, openSet, setsOf } from "./editor-sets.js";
import { synced } from "./profile.js";
import { onKept } from "./storage.js";

const forms = JSON.parse(document.getElementById("forms").textContent);
const [shelf, editor] = ["sets", "editor"].map((name) => document.getElementById(name));
const { game } = shelf.dataset;
const problem = shelf.querySelector("[role=alert]");

async function start(coming) {
  try {
    const { name, sheets } = await coming;
    location.hash = createSet(game, name || "My files", sheets);
  } catch (error) {
    Object.assign(problem, { textContent: error.message, hidden: false });
  }
}

function tile([id, set]) {
  const name = nameOf(set);
  const remove = button("Delete", "button quiet danger", () => {
    if (!confirm(`Delete ${name}? Tables that were opened with it keep their components.`)) return;
    deleteSet(id);
    list();
  }, `Delete ${name}`);
  if (!isReadable(set)) {
    return element("li", { className: "panel" }, element("h2", {}, name), element("p", { className: "muted" }, "A newer Parlour saved this set, and this one cannot open it."), remove);
  }
  const count = tally(set, forms);
  return element("li", { className: "panel" },
    element("h2", {}, name),
    element("progress", { max: count.listed || 1, value: count.listed - count.left, ariaHidden: "true" }),
    element("p", { className: "muted" }, progress(count)),
    element("div", { className: "row" },
      element("a", { className: "button primary", href: `#${id}`, ariaLabel: `Open ${name}` }, "Open"),
      element("a", { className: "button", href: `/new/${game}#${id}`, ariaLabel: `Play with ${name}` }, "Play"),
      remove));
}

function list() {
  shelf.querySelector("ul").replaceChildren(...setsOf(game).map(tile), shelf.querySelector("li:last-child"));
}

const id = location.hash.slice(1);
addEventListener("hashchange", () => location.reload());
// The profile may have it.
if (id && !openSet(id)) await synced;
const set = id && openSet(id);
if (set?.game === game && isReadable(set)) {
  editor.hidden = false;
  edit(editor, forms, id, set);
  // A stale copy must not be saved over what another tab has typed.
  onKept((name) => name === keyOf(id) && location.reload());
  addEventListener("pageshow", (event) => event.persisted && location.reload());
} else {
  shelf.hidden = false;
  if (id && !set) Object.assign(problem, { textContent: "That set is not among yours. To have somebody else's, load the files that they download.", hidden: false });
  shelf.querySelector("[data-start-set]").onclick = () => start({ name: "My box", sheets: {} });
  shelf.querySelector("[type=file]").onchange = ({ target }) => start(load(game, target));
  onKept(list);
  list();
}
