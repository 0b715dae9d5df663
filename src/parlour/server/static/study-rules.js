// A strategy's rules as cards. Its buttons move, add and remove whole lines of the text, and leave the rest be.

import { visit } from "./study-text.js";

const byId = (name) => document.getElementById(name);
const [outline, untidy, adder, dialog, field] = ["outline", "untidy", "add", "adding", "text"].map(byId);
const form = dialog.querySelector("form");
const ONE_RULE = /^\s*("(?:[^"\\]|\\.)*"|'[^']*')\s*,?/;
const ALONE = new RegExp(`${ONE_RULE.source}\\s*(#.*)?$`);
const rowsOf = (root) => [...root?.querySelectorAll("[data-line]") ?? []];
const placeOf = (row) => row.dataset.line - 1;

/** `rewrite` takes the new text. Returns what is to be told each check's answer, or `null` while one is due. */
export function rules(rewrite) {
  let [checked, refocus] = [null, null];
  const listOf = () => outline.querySelector(`[data-list="${form.elements.list.value}"]`);

  function change(edit) {
    const lines = field.value.split("\n");
    // A list's last rule may lack its comma, and may not stay the last.
    for (const row of rowsOf(outline)) lines[placeOf(row)] = lines[placeOf(row)].replace(ONE_RULE, (whole) => whole.endsWith(",") ? whole : `${whole.trimEnd()},`);
    edit(lines);
    rewrite(lines.join("\n"));
  }

  outline.addEventListener("click", ({ target, detail }) => {
    const [what, row] = [target.closest("[data-do]")?.dataset.do, target.closest("[data-line]")];
    if (what === "show") return visit(Number(row.dataset.line));
    // The next rule moves up under the pointer when one is removed.
    if (!what || !checked || (what === "remove" && detail > 1)) return;
    const other = { up: row.previousElementSibling, down: row.nextElementSibling }[what];
    refocus = [(other ?? row).dataset.line, what];
    change((lines) => {
      if (other) [lines[placeOf(row)], lines[placeOf(other)]] = [lines[placeOf(other)], lines[placeOf(row)]];
      else lines.splice(placeOf(row), 1);
    });
  });
  untidy.querySelector("button").addEventListener("click", () => checked && rewrite(checked.toml));

  function arrange({ target } = {}) {
    const { list, card, term, about, sign, number, place } = form.elements;
    if (!target || target === card) about.value = card.value;
    about.hidden = !term.value.includes("(X)");
    sign.hidden = number.hidden = number.disabled = !term.value;
    for (const option of term.querySelectorAll("[data-words]")) option.text = option.dataset.words.replace("X", about.value);
    if (target && target !== list) return;
    const rows = rowsOf(listOf());
    place.replaceChildren(...rows.map((row, at) => new Option(`Before rule ${at + 1}, ${row.dataset.card}`, placeOf(row))), new Option("Last", rows.length ? placeOf(rows.at(-1)) + 1 : ""));
    place.selectedIndex = Math.max(0, rows.length - 1);
  }

  adder.addEventListener("click", () => {
    if (!checked) return;
    const { card, about } = form.elements;
    card.firstElementChild.replaceChildren(...checked.piles.map((name) => new Option(name)));
    about.innerHTML = card.innerHTML;
    card.selectedIndex = 0;
    arrange();
    dialog.showModal();
  });
  form.addEventListener("change", arrange);
  form.addEventListener("submit", ({ submitter }) => {
    if (submitter.value !== "add") return;
    const { list, card, term, about, sign, number, place } = Object.fromEntries(new FormData(form));
    const line = `    ${JSON.stringify(term ? `${card} if ${term.replace("X", about)} ${sign} ${number}` : card)},`;
    if (place) return change((lines) => lines.splice(Number(place), 0, line));
    const [empty, filled] = [new RegExp(`^[ \\t]*${list}\\s*=\\s*(["']heuristic["']|\\[(\\s|#.*)*\\])`, "im"), `${list} = [\n${line}\n]`];
    rewrite(empty.test(field.value) ? field.value.replace(empty, () => filled) : `${field.value.trimEnd()}\n\n${filled}\n`);
  });

  return (answer) => {
    checked = answer?.parts ? answer : null;
    outline.ariaBusy = String(!answer);
    if (!answer) return;
    outline.classList.toggle("stale", !checked);
    if (checked) outline.innerHTML = checked.parts.outline;
    const lines = field.value.split("\n");
    const tidy = Boolean(checked) && !field.value.trimStart().startsWith("<") && rowsOf(outline).every((row) => ALONE.test(lines[placeOf(row)]));
    untidy.hidden = tidy || !checked;
    adder.disabled = !tidy;
    if (!tidy) for (const each of outline.querySelectorAll(".button")) each.disabled = true;
    if (refocus) {
      const row = outline.querySelector(`[data-line="${refocus[0]}"]`);
      (row?.querySelector(`[data-do=${refocus[1]}]:enabled`) ?? row?.querySelector("button") ?? adder).focus({ preventScroll: true });
    }
    refocus = null;
  };
}
