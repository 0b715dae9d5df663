// One open set. Every keystroke is saved at once, and checked and drawn by the server a moment later.

import { cardOf, headingOf } from "./editor-card.js";
import { cellOf, partsOf, progress, rowsOf, standings, tally } from "./editor-checklist.js";
import { button, element } from "./editor-controls.js";
import { check, download, load } from "./editor-requests.js";
import { nameOf, saveSet } from "./editor-sets.js";
import { keep, recall } from "./storage.js";

const PAUSE = 150;
const UNSAVED = "This browser's storage is full or switched off, so your changes are not saved. Download them before you leave.";

export function edit(root, forms, id, set) {
  const part = (name) => root.querySelector(`[data-part="${name}"]`);
  const place = recall(`place.${id}`, {}, "sessionStorage");
  let form = forms.find((each) => each.file === place.file) ?? forms[0];
  let filter = place.filter ?? "all";
  let [cards, problems, cautions, drawings, saved, trouble] = [[], [], [], new Map(), true, ""];
  let timer, edition = 0;

  const formOf = (file) => forms.find((each) => each.file === file);
  const namesIn = (file) => rowsOf(set, formOf(file)).map((row) => row.cells.name ?? "");
  const passes = (row) => filter === "all" || problems.some((each) => each.at === row) || standings(form, row).some((each) => each[filter]);
  const attempt = (work) => work.then(() => { trouble = ""; }, (error) => { trouble = error.message; }).then(refresh);

  const editor = {
    choices: (field) => field.namesIn ? namesIn(field.namesIn).filter(Boolean).map((name) => [name, name]) : field.choices,
    changed() {
      saved = saveSet(id, set);
      refresh();
      edition++;
      clearTimeout(timer);
      timer = setTimeout(examine, PAUSE);
    },
    finished(row) {
      const next = cards[cards.findIndex((card) => card.row === row) + 1];
      if (!passes(row)) drop(row);
      editor.changed();
      const goal = next?.node.querySelector("header > .button:last-child:not([hidden])") ?? next?.node.querySelector("h3");
      (goal ?? part("add")).focus({ preventScroll: filter === "all" && matchMedia("(pointer: coarse)").matches });
    },
    remove(row) {
      if (!confirm(`Remove ${headingOf(form, row)} from this set?`)) return;
      set.sheets[form.file] = rowsOf(set, form).filter((each) => each !== row);
      drop(row);
      editor.changed();
      part("title").focus({ preventScroll: true });
    },
  };

  function drop(row) {
    cards.find((card) => card.row === row).node.remove();
    cards = cards.filter((card) => card.row !== row);
  }

  async function examine() {
    const [asked, file] = [++edition, form.file];
    root.ariaBusy = "true";
    await attempt(check(set, file).then((answer) => {
      if (asked !== edition) return;
      problems = answer.problems.map((each) => ({ ...each, at: set.sheets[each.file]?.[each.row] }));
      cautions = answer.cautions;
      drawings = new Map(rowsOf(set, form).map((row, at) => [row, answer.drawings[at]]));
      part("cards").classList.toggle("undrawn", !answer.drawings.some(Boolean));
      for (const card of cards) card.draw(drawings.get(card.row));
    }));
    if (asked === edition) root.ariaBusy = "false";
  }

  function show(chosen = form) {
    form = chosen;
    keep(`place.${id}`, { file: form.file, filter }, "sessionStorage");
    cards = rowsOf(set, form).filter(passes).map((row) => watched(cardOf(form, row, editor)));
    part("cards").replaceChildren(...cards.map((card) => card.node));
    for (const card of cards) card.draw(drawings.get(card.row));
    part("title").textContent = form.title;
    part("add").textContent = `Add ${/^[aeiou]/i.test(form.noun) ? "an" : "a"} ${form.noun}`;
    refresh();
    examine();
  }

  /** A new name follows into the cells that name the row, once it is typed whole and if a list could hold it. */
  function watched(card) {
    let old = card.row.cells.name;
    card.node.querySelector("[data-field=name]")?.addEventListener("focusout", () => setTimeout(follow));
    card.node.querySelector("[data-field=name]")?.addEventListener("click", ({ target }) => target.matches(".undo") && follow());
    const follow = () => {
      const name = card.row.cells.name?.trim();
      if (!name || name === old || name.includes("+") || namesIn(form.file).filter((each) => each.trim() === name).length > 1) return;
      for (const other of forms) for (const field of other.fields.filter((each) => each.namesIn === form.file)) {
        for (const row of rowsOf(set, other).filter((each) => partsOf(cellOf(each, field)).includes(old))) {
          row.cells[field.name] = partsOf(cellOf(row, field)).map((each) => each === old ? name : each).join(" + ");
        }
      }
      old = name;
      for (const each of cards) each.refill();
      editor.changed();
    };
    return card;
  }

  function visit({ file, at, column }) {
    if (file && (file !== form.file || !cards.some((card) => card.row === at))) show(formOf(file));
    const node = cards.find((card) => card.row === at)?.node;
    const goal = node?.querySelector(`[data-field="${column}"] .control :is(input, select, .add)`) ?? node?.querySelector("h3") ?? part("title");
    goal.focus({ preventScroll: true });
    goal.scrollIntoView({ block: "center" });
  }

  let listed = "";
  function refresh() {
    const [whole, here] = [tally(set, forms), tally(set, [form])];
    Object.assign(part("bar"), { max: whole.listed || 1, value: whole.listed - whole.left });
    part("progress").textContent = progress(whole);
    part("doubtful").textContent = whole.doubtful ? `${whole.doubtful} of those left ${whole.doubtful === 1 ? "is" : "are"} reconstructed or unverified.` : "";
    for (const [each, tab] of tabs) {
      const { left } = tally(set, [each]);
      const wrong = problems.some((problem) => problem.file === each.file);
      tab.ariaCurrent = each === form ? "true" : null;
      Object.assign(tab.lastChild, { textContent: wrong ? "!" : left || "✓", className: wrong ? "wrong" : left ? "" : "done" });
      tab.ariaLabel = `${each.title}: ${wrong ? "needs correcting" : `${left} left to check`}`;
    }
    for (const input of part("filter").querySelectorAll("input")) {
      input.checked = input.value === filter;
      if (input.value !== "all") input.parentElement.querySelector("small").textContent = here[input.value];
    }
    for (const card of cards) card.refresh(problems.filter((each) => each.at === card.row));
    part("empty").hidden = cards.length > 0 || filter === "all";
    part("restore").hidden = !removed().length;
    part("add").disabled = rowsOf(set, form).length >= Number(root.dataset.mostRows);
    part("play").disabled = problems.length > 0;
    part("saved").textContent = saved ? "Saved as you type." : "Not saved.";
    const notices = [!saved && UNSAVED, trouble, ...cautions].filter(Boolean);
    if (listed === (listed = JSON.stringify([problems, notices]))) return;
    part("problems").replaceChildren(
      ...notices.map((words) => element("p", {}, words)),
      ...problems.map((each) => element("p", {}, each.place && button(each.place, "link", () => visit(each)), each.place && ": ", each.cause)),
    );
  }

  const removed = () => form.shipped.filter(({ origin }) => !rowsOf(set, form).some((row) => row.origin === origin));

  function append(...rows) {
    rowsOf(set, form).push(...rows);
    filter = "all";
    editor.changed();
    show();
    visit({ at: rows[0], column: form.fields[0].name });
  }

  const tabs = forms.map((each) => [each, button("", "", () => {
    show(each);
    if (part("title").getBoundingClientRect().top < 0) part("title").scrollIntoView();
  })]);
  for (const [each, tab] of tabs) tab.append(each.title, element("small"));
  part("sheets").replaceChildren(...tabs.map(([, tab]) => tab));
  part("sheets").hidden = forms.length === 1;

  part("name").value = set.name;
  part("name").oninput = () => {
    set.name = part("name").value;
    editor.changed();
  };
  part("filter").onchange = ({ target }) => {
    filter = target.value;
    show();
  };
  part("add").onclick = () => append({ origin: null, cells: {}, checked: [] });
  part("restore").onclick = () => append(...removed().map(({ origin, cells }) => ({ origin, cells: { ...cells }, checked: [] })));
  part("play").onclick = () => location.assign(`/new/${set.game}#${id}`);
  part("download").onclick = () => attempt(download(set, forms));
  part("workbook").onclick = () => attempt(download(set, forms, true));
  part("load").onchange = ({ target }) => attempt(load(set.game, target).then(({ sheets }) => {
    const titles = Object.keys(sheets).map((file) => formOf(file).title).join(", ");
    if (!confirm(`Replace these in ${nameOf(set)} with what the files hold: ${titles}?`)) return;
    Object.assign(set.sheets, sheets);
    editor.changed();
    show(formOf(Object.keys(sheets)[0]));
  }));
  addEventListener("beforeunload", (event) => saved || event.preventDefault());
  show();
}
