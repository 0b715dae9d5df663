// Turning the page into a new drawing by changing as little as possible, so that focus and scroll stay.

const keyOf = (node) => node.dataset?.key;

// The lines of a drawing, from those of the last one and the server's `patch`.
function patched(old, patch) {
  const lines = [];
  for (let at = 0; at < patch.length; at++) {
    if (typeof patch[at] === "string") lines.push(patch[at]);
    else lines.push(...old.slice(patch[at], patch[at] + patch[++at]));
  }
  return lines;
}

function morph(root, html) {
  const wanted = document.createElement("template");
  wanted.innerHTML = html;
  morphChildren(root, wanted.content);
}

function morphChildren(parent, model) {
  const wanted = [...model.childNodes];
  const keys = new Set(wanted.map(keyOf));
  const keyed = new Map();
  for (const child of [...parent.children]) {
    const key = keyOf(child);
    if (key && keys.has(key)) keyed.set(key, child);
    else if (key) child.remove();
  }
  let cursor = parent.firstChild;
  const dropCursor = () => {
    const spare = cursor;
    cursor = cursor.nextSibling;
    spare.remove();
  };
  for (const next of wanted) {
    // Stray white space would put every later element out of step.
    while (next.nodeType === Node.ELEMENT_NODE && cursor?.nodeType === Node.TEXT_NODE) dropCursor();
    let twin = keyOf(next) ? keyed.get(keyOf(next)) : cursor && !keyOf(cursor) && cursor;
    keyed.delete(keyOf(next));
    if (twin && twin.nodeName !== next.nodeName) twin = null;
    if (twin && twin === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(twin || next, cursor);
    if (twin) morphNode(twin, next);
  }
  while (cursor) dropCursor();
}

function morphNode(node, model) {
  // A switch that was flipped by hand differs from its drawing in no attribute.
  if (node.isEqualNode(model) && !node.querySelector?.("input") && node.localName !== "input") return;
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== model.nodeValue) node.nodeValue = model.nodeValue;
    return;
  }
  // Whether something is folded open is the reader's business, not the drawing's.
  const theirs = (name) => name === "open" && node.localName === "details";
  for (const { name } of [...node.attributes]) {
    if (!model.hasAttribute(name) && !theirs(name)) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value && !theirs(name)) node.setAttribute(name, value);
  }
  if (node.localName === "input") node.checked = model.checked;
  morphChildren(node, model);
}
