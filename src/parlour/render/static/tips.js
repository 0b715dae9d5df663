// Pointing at a piece, by mouse, finger or keyboard: its tip, why it cannot be chosen, and what it would touch.

const CHOOSABLE = "[data-option], [data-menu]";
const PIECE = `${CHOOSABLE}, [data-tip], [data-zoom], [data-why], [data-lights], [data-opens]`;
const HOVER_DELAY = 280;

let pointed = null;
let touching = false;
let tip = null;
let tipTimer = 0;

// An option's button in the backup list, which has every open one under its friendly label.
const listed = (option) => document.querySelector(`.backup [data-option="${CSS.escape(option)}"]`);

function point(piece, delay = 0) {
  clearTimeout(tipTimer);
  for (const each of document.querySelectorAll(".pointed, .lit, [data-preview].shown")) {
    each.classList.remove("pointed", "lit", "shown");
  }
  if (tip?.matches(":popover-open")) tip.hidePopover();
  pointed?.removeAttribute("aria-describedby");
  pointed = piece;
  if (!piece) return;
  piece.classList.add("pointed");
  const { lights, option, key } = piece.dataset;
  for (const name of JSON.parse(lights ?? "[]")) {
    for (const each of document.querySelectorAll(`[data-key="${CSS.escape(name)}"]`)) each.classList.add("lit");
  }
  for (const each of document.querySelectorAll("[data-preview]")) {
    if (JSON.parse(each.dataset.preview).some((name) => name === option || name === key)) each.classList.add("shown");
  }
  if (delay) tipTimer = setTimeout(() => showTip(piece), delay);
  else showTip(piece);
}

function showTip(piece) {
  if (!piece.isConnected) return;
  if (!tip) {
    tip = Object.assign(document.createElement("div"), { id: "tip", className: "tip", popover: "manual", role: "tooltip" });
    (document.querySelector("main") ?? document.body).append(tip);
  }
  const part = (className, content) => tip.appendChild(Object.assign(document.createElement("div"), { className, ...content }));
  const { zoom, tip: html, why, direct } = piece.dataset;
  tip.replaceChildren();
  const large = zoom === "self" ? piece : zoom && document.querySelector(`[data-zoomed="${CSS.escape(zoom)}"]`);
  if (large) part("tip-zoom").appendChild(inert(large)).removeAttribute("aria-hidden");
  if (html) part("tip-text", { innerHTML: html });
  if (why) part("tip-why", { textContent: why });
  if (touching && !direct && piece.matches("[data-option]")) {
    part("tip-again", { textContent: `Tap again: ${listed(piece.dataset.option)?.textContent}` });
  }
  if (!tip.firstChild) return;
  tip.showPopover();
  piece.setAttribute("aria-describedby", "tip");
  placeBeside(tip, piece);
  // A finger that lands on the tip must not press what lies beneath, unless that is the piece itself.
  const [x, y] = centre(piece) ?? [];
  const { left, right, top, bottom } = tip.getBoundingClientRect();
  tip.classList.toggle("solid", touching && !(left < x && x < right && top < y && y < bottom));
}

// Above the piece if there is room, else below, else to one side; never over it, and never off the screen.
function placeBeside(popup, piece) {
  const gap = 10;
  const box = piece.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = popup;
  const within = (value, most) => Math.max(4, Math.min(value, most - 4));
  let left = box.left + (box.width - width) / 2;
  let top = box.top - height - gap;
  if (top < 0) top = box.bottom + gap;
  if (top + height > innerHeight) {
    top = box.top + (box.height - height) / 2;
    left = box.right + gap + width < innerWidth ? box.right + gap : box.left - width - gap;
  }
  popup.style.left = `${within(left, document.documentElement.clientWidth - width)}px`;
  popup.style.top = `${within(top, innerHeight - height)}px`;
}

const pieceAt = (event) => event.target.closest?.(PIECE) ?? null;

document.addEventListener("pointerdown", (event) => { touching = event.pointerType === "touch"; }, true);
document.addEventListener("keydown", (event) => {
  touching = false;
  if (event.key === "Escape") point(null);
}, true);
// On movement rather than entry, so that a piece sliding under a resting pointer does not pop up.
document.addEventListener("pointermove", (event) => {
  if (event.pointerType === "touch" || pieceAt(event) === pointed) return;
  touching = false;
  point(pieceAt(event), HOVER_DELAY);
});
document.documentElement.addEventListener("mouseleave", () => touching || point(null));
document.addEventListener("focusin", (event) => {
  if (!touching && event.target.matches(":focus-visible")) point(pieceAt(event));
});
document.addEventListener("scroll", (event) => {
  if (tip?.matches(":popover-open") && event.target.contains(pointed)) placeBeside(tip, pointed);
}, true);
