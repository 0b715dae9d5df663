// A setting's own control in the lobby: a set of things, taken from a preset, typed, or picked from a catalogue.

const squeezed = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

function startPicker(root) {
  const part = (name) => root.querySelector(`[data-part=${name}]`);
  const [field, presets, row, catalogue, tally] = ["field", "presets", "chosen", "catalogue", "tally"].map(part);
  const items = [...part("items").content.children];
  const size = Number(root.dataset.picker);
  let chosen = [];

  const clauses = [...root.querySelectorAll("[data-clause]")];
  const { chance, required } = root.dataset;
  const words = [...new Set([...clauses.map((each) => each.dataset.clause), required])];
  const itemsOf = (text = "") => text.split(/[,;\n\t]/).map(squeezed);

  // The text is a preset's name, a full list, or chance with clauses: "random from A with B without C".
  function read() {
    const preset = [...presets.options].find(({ value }) => value && squeezed(value) === squeezed(field.value));
    const parts = field.value.split(new RegExp(`\\b(${words.join("|")})\\b`));
    const clause = (word) => (parts.includes(word) ? parts[parts.indexOf(word) + 1].trim() : "");
    const typed = itemsOf(preset?.dataset.items ?? (squeezed(parts[0]) === chance ? clause(required) : field.value));
    chosen = [...new Set(typed.flatMap((name) => items.filter((item) => squeezed(item.value) === name)))];
    for (const control of clauses) {
      const text = clause(control.dataset.clause);
      const named = ({ value }) => value && itemsOf(text).includes(squeezed(value));
      if (control.type === "checkbox") control.checked = named(control);
      else control.value = control.options ? [...control.options].find(named)?.value ?? "" : text;
    }
    presets.value = preset?.value ?? "";
    show();
  }

  function write() {
    const names = chosen.map((item) => item.value);
    const set = clauses.filter((each) => each.value.trim() && (each.type !== "checkbox" || each.checked));
    const said = words.map((word) => {
      const values = word === required ? names : set.filter((each) => each.dataset.clause === word).map((each) => each.value);
      return values.length ? ` ${word} ${values.join(", ")}` : "";
    });
    field.value = names.length === size ? names.join(", ") : chance + said.join("");
    presets.value = field.value === chance ? chance : "";
    show();
  }

  function show() {
    for (const item of items) item.setAttribute("aria-pressed", chosen.includes(item));
    const gaps = Array.from({ length: Math.max(0, size - chosen.length) }, () => part("gap").content.cloneNode(true));
    row.replaceChildren(...chosen.map((item) => item.cloneNode(true)), ...gaps);
    for (const copy of row.querySelectorAll("button")) copy.dataset.tip = "Press it to take it out.";
    part("chance").hidden = chosen.length >= size;
    tally.textContent = `${chosen.length} of ${size} chosen`;
  }

  function filter() {
    const sought = part("search").value.split(/\s+/).map(squeezed);
    const tags = [...root.querySelectorAll("[data-part=filter]")].map(({ value }) => value).filter(Boolean);
    for (const item of items) {
      const [text, own] = [squeezed(item.textContent), item.dataset.tags.split("|")];
      item.hidden = !(sought.every((word) => text.includes(word)) && tags.every((tag) => own.includes(tag)));
    }
    part("nothing").hidden = items.some((item) => !item.hidden);
  }

  function fill() {
    if (chosen.length >= size) chosen = [];
    const pool = items.filter((item) => !item.hidden && !chosen.includes(item));
    while (chosen.length < size && pool.length) chosen.push(...pool.splice(Math.floor(Math.random() * pool.length), 1));
  }

  root.addEventListener("input", ({ target }) => {
    if (target === presets) field.value = presets.value;
    if (target === presets || target === field) read();
    else if (target.dataset.clause) write();
    else filter();
  });
  root.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target === part("search")) event.preventDefault();
  });
  root.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    const peeking = touching && row.contains(button) && button !== pointed;
    point(peeking ? button : null);
    if (!button || peeking) return;
    const item = items.find(({ value }) => value === button.value);
    if (button === part("fill")) fill();
    else if (button === part("clear")) chosen = [];
    else if (chosen.includes(item)) chosen.splice(chosen.indexOf(item), 1);
    else if (chosen.length < size) chosen.push(item);
    else return void (tally.textContent = `All ${size} are chosen: take one out first`);
    const fromRow = row.contains(button);
    write();
    if (fromRow) {
      catalogue.closest("details").open = true;
      part("search").focus({ preventScroll: true });
    }
  });
  // Hundreds of drawings are slow to lay out, so they wait until somebody wants them.
  catalogue.closest("details").addEventListener("toggle", () => catalogue.append(...items), { once: true });
  read();
}

function startPickers() {
  for (const root of document.querySelectorAll("[data-picker]")) startPicker(root);
}

if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", startPickers);
else startPickers();
