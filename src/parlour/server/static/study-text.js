// A strategy's text, with its lines numbered and its mistakes marked. The marks lie on a copy behind the field.

import { button, element } from "./editor-controls.js";

const [field, copy, list] = ["text", "lines", "findings"].map((id) => document.getElementById(id));

export function drawLines() {
  const lines = field.value.split("\n");
  while (copy.children.length > lines.length) copy.lastChild.remove();
  lines.forEach((line, place) => {
    const row = copy.children[place] ?? copy.appendChild(element("li"));
    if (row.textContent !== line) row.textContent = line;
  });
}

export function visit(number) {
  const lines = field.value.split("\n");
  const before = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  const line = lines[number - 1] ?? "";
  field.focus({ preventScroll: true });
  field.setSelectionRange(before + line.length - line.trimStart().length, before + line.length);
  copy.children[number - 1]?.scrollIntoView({ block: "nearest" });
}

export function mark({ mistakes, warnings }) {
  const found = [...mistakes.map((each) => ({ ...each, kind: "mistake" })), ...warnings.map((each) => ({ ...each, kind: "warning" }))];
  for (const row of copy.children) row.className = "";
  for (const { line, kind } of found) copy.children[line - 1]?.classList.add(kind);
  field.ariaInvalid = String(mistakes.length > 0);
  // Drawn again only if it differs, or a screen reader would say it at every pause.
  if (list.drawn === (list.drawn = JSON.stringify(found))) return;
  const rows = found.map(({ line, kind, message }) => element("p", { className: kind }, ...line ? [button(`Line ${line}`, "link", () => visit(line)), ": "] : [], message));
  list.replaceChildren(...rows.length ? rows : [element("p", { className: "sound" }, "No mistakes.")]);
}
