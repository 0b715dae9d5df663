// A setting's own control in the lobby: a set of things, taken from a preset, typed, or picked from a catalogue.
// It writes the setting's text and never reads it: the server does, at the address in the nearest `data-reads`.

const squeezed = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const TYPING_PAUSE = 250;

function startPicker(root) {
  const part = (name) => root.querySelector(`[data-part=${name}]`);
  const [field, presets, row, catalogue, tally] = ["field", "presets", "chosen", "catalogue", "tally"].map(part);
  const controls = [...root.querySelectorAll("[data-clause]")];
  const { chance, required, remembers } = root.dataset;
  const [beside, usual] = ["beside", "usual"].map(part);
  const address = root.closest("[data-reads]")?.dataset.reads;
  const size = Number(root.dataset.picker);
  let items = [...part("items").content.children];
  let picked = { chosen: [], preset: "", clauses: {}, ...JSON.parse(root.dataset.picked ?? "{}") };
  let [edition, timer, unread, outdated, opened] = [0, 0, false, false, false];
  let work = Promise.resolve();

  // One clause, such as the sets that a player owns, is offered again on the next visit.
  const memory = `parlour.picker.${remembers}`;
  function recalled() {
    try {
      const offered = controls.filter(({ dataset }) => dataset.clause === remembers).flatMap(valuesOf);
      return JSON.parse(localStorage.getItem(memory)).filter((each) => offered.includes(each));
    } catch {
      return [];
    }
  }

  function remember() {
    try {
      localStorage.setItem(memory, JSON.stringify(picked.clauses[remembers] ?? []));
    } catch {
      // A browser that stores nothing can still pick.
    }
  }

  async function read(typedIn = null) {
    clearTimeout(timer);
    const asked = ++edition;
    if (!address) return;
    const body = new FormData();
    for (const [name, value] of new FormData(field.form)) if (/^(set-|saved-set$)/.test(name)) body.append(name, value);
    root.ariaBusy = "true";
    const answer = await fetch(address + (outdated ? "?drawn=true" : ""), { method: "POST", body })
      .then((response) => response.json())
      .catch(() => ({ error: "The server could not be reached, so this choice is not checked." }));
    if (asked !== edition) return;
    if (answer.html) redraw(answer.html);
    // Limits on chance that the text had no need to say are kept, in case a place is opened again.
    picked = { ...picked, problem: answer.error, ...answer.picked, ...!unread && { clauses: picked.clauses } };
    unread &&= !answer.picked;
    root.ariaBusy = "false";
    show(typedIn);
  }

  function readSoon(typedIn) {
    clearTimeout(timer);
    edition++;
    root.ariaBusy = String(!!address);
    timer = setTimeout(read, TYPING_PAUSE, typedIn);
  }

  // The other settings decide what there is to pick, and how it is worded.
  function redraw(html) {
    const drawn = Object.assign(document.createElement("template"), { innerHTML: html });
    items = [...drawn.content.querySelector("[data-part=items]").content.children];
    if (opened) catalogue.replaceChildren(...items);
    outdated = false;
    filter();
  }

  // A change waits until the text has been read, or it would write over what was just pasted.
  function change(edit, typedIn = null) {
    work = work.then(async () => {
      if (unread) await read(typedIn);
      const full = picked.chosen.length >= size;
      if ((unread && address) || edit() === false) return;
      if (usual && full && picked.chosen.length < size && !picked.clauses[remembers]?.length) picked.clauses = { ...picked.clauses, [remembers]: recalled() };
      write();
      show(typedIn);
      readSoon(typedIn);
    });
  }

  function write() {
    const named = [...picked.chosen, ...picked.clauses[required] ?? []];
    const words = new Set(controls.map(({ dataset }) => dataset.clause).filter((word) => word !== required));
    const clauses = [...[...words].map((word) => [word, picked.clauses[word] ?? []]), [required, named]].filter(([, values]) => values.length);
    const byChance = picked.chosen.length < size;
    field.value = byChance ? chance + clauses.map(([word, values]) => ` ${word} ${values.join(", ")}`).join("") : named.join(", ");
    picked = { ...picked, chance: byChance, preset: field.value === chance ? chance : "", problem: "" };
  }

  const valuesOf = (control) => control.options ? [...control.options].map(({ value }) => value) : [control.value];
  const hasControl = (name) => controls.some((control) => valuesOf(control).includes(name));

  function setClause(control, value) {
    const { clause } = control.dataset;
    // A box and a field that disagree about the same thing cannot both stand.
    const own = control.type === "text" ? picked.clauses[clause] ?? [] : valuesOf(control);
    const lists = Object.entries({ [clause]: [], ...picked.clauses });
    picked.clauses = Object.fromEntries(lists.map(([word, values]) => [word, values.filter((each) => word === clause ? !own.includes(each) : each !== value)]));
    if (value) picked.clauses[clause].push(value);
    if (clause === remembers) remember();
  }

  // What is required without taking a place, and has no control of its own.
  function showBeside() {
    const names = (picked.clauses[required] ?? []).filter((name) => !hasControl(name));
    if (names.join() === beside.drawn) return;
    beside.drawn = names.join();
    beside.replaceChildren(...names.map((name) => {
      const plain = () => Object.assign(document.createElement("button"), { type: "button", className: "button", value: name, textContent: `${name} ✕` });
      const copy = items.find(({ value }) => value === name)?.cloneNode(true) ?? plain();
      copy.dataset.tip = "Press it to take it out.";
      return Object.assign(copy, { hidden: false });
    }));
    requestAnimationFrame(() => fit(beside));
  }

  function showUsual() {
    const values = recalled();
    usual.value = `${chance} ${remembers} ${values.join(", ")}`;
    usual.hidden = usual.disabled = !values.length;
  }

  function show(typedIn = null) {
    const { chosen, clauses } = picked;
    for (const item of items) item.setAttribute("aria-pressed", chosen.includes(item.value) || !!clauses[required]?.includes(item.value));
    if (beside) showBeside();
    if (usual) showUsual();
    const shown = chosen.flatMap((name) => items.filter(({ value }) => value === name));
    // Drawing the same row again would take the focus and the tip from it.
    if (shown.map((item) => item.innerHTML).join() !== row.drawn) {
      const gaps = Array.from({ length: Math.max(0, size - shown.length) }, () => part("gap").content.cloneNode(true));
      row.replaceChildren(...shown.map((item) => Object.assign(item.cloneNode(true), { hidden: false })), ...gaps);
      for (const copy of row.querySelectorAll("button")) copy.dataset.tip = "Press it to take it out.";
      row.drawn = shown.map((item) => item.innerHTML).join();
      requestAnimationFrame(() => fit(row));
    }
    for (const control of controls.filter((each) => each !== typedIn)) {
      const values = clauses[control.dataset.clause] ?? [];
      if (control.type === "checkbox") control.checked = values.includes(control.value);
      else control.value = control.options ? valuesOf(control).find((each) => values.includes(each)) ?? "" : values.join(", ");
    }
    presets.value = field.value === usual?.value ? usual.value : picked.preset;
    part("chance").hidden = !picked.chance || chosen.length >= size;
    for (const name of ["note", "problem"]) Object.assign(part(name), { textContent: picked[name] ?? "", hidden: !picked[name] });
    part("notices").hidden = !picked.note && !picked.problem;
    part("short").hidden = !picked.problem || picked.chance || chosen.length >= size;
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
    const chosen = picked.chosen.length >= size ? [] : picked.chosen;
    const pool = items.filter((item) => !item.hidden && !("beside" in item.dataset) && !chosen.includes(item.value)).map(({ value }) => value);
    while (chosen.length < size && pool.length) chosen.push(...pool.splice(Math.floor(Math.random() * pool.length), 1));
    picked.chosen = chosen;
  }

  function clear() {
    picked.chosen = [];
    if (beside) picked.clauses = { ...picked.clauses, [required]: (picked.clauses[required] ?? []).filter(hasControl) };
  }

  function toggle(name) {
    const named = picked.clauses[required] ?? [];
    if (named.includes(name)) picked.clauses = { ...picked.clauses, [required]: named.filter((each) => each !== name) };
    else if (items.some((item) => item.value === name && "beside" in item.dataset)) picked.clauses = { ...picked.clauses, [required]: [...named, name] };
    else if (picked.chosen.includes(name)) picked.chosen = picked.chosen.filter((each) => each !== name);
    else if (picked.chosen.length < size) picked.chosen.push(name);
    else {
      tally.textContent = `All ${size} are chosen: take one out first`;
      return false;
    }
  }

  function choosePreset() {
    const { value, dataset } = presets.selectedOptions[0];
    if (!value) return change(() => { catalogue.closest("details").open = true; });
    field.value = value;
    picked = { chosen: dataset.items.split(",").filter(Boolean), preset: value, clauses: {}, chance: value === chance };
    unread = true;
    show();
    read();
  }

  root.addEventListener("input", ({ target }) => {
    if (target === presets) choosePreset();
    else if (target === field) {
      unread = true;
      readSoon(null);
    } else if (target.dataset.clause) {
      const value = target.type === "checkbox" && !target.checked ? "" : target.value.trim();
      change(() => setClause(target, value), target);
    } else filter();
  });
  field.form?.addEventListener("change", ({ target }) => {
    if (root.contains(target) || !/^set-/.test(target.name || target.id)) return;
    outdated = true;
    readSoon(null);
  });
  root.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target === part("search")) event.preventDefault();
  });
  root.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    const peeking = touching && (row.contains(button) || beside?.contains(button)) && button !== pointed;
    point(peeking ? button : null);
    if (!button || peeking) return;
    if (button === part("fill")) change(fill);
    else if (button === part("clear")) change(clear);
    else change(() => button.value && toggle(button.value));
    if (row.contains(button)) {
      catalogue.closest("details").open = true;
      part("search").focus({ preventScroll: true });
    }
  });
  // Hundreds of drawings are slow to lay out, so they wait until somebody wants them.
  catalogue.closest("details").addEventListener("toggle", () => {
    opened = true;
    catalogue.replaceChildren(...items);
  }, { once: true });
  addEventListener("storage", ({ key }) => usual && key === memory && showUsual());
  // On the way back to the page, a browser puts back what its fields held.
  addEventListener("pageshow", () => {
    if (performance.getEntriesByType("navigation")[0]?.type === "navigate") return;
    unread = outdated = true;
    read();
  });
  show();
}

function startPickers() {
  for (const root of document.querySelectorAll("[data-picker]")) startPicker(root);
}

if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", startPickers);
else startPickers();
