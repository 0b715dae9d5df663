// Panels that a piece opens, such as a discard pile or a reference.

// A press beside a panel or menu closes it, and must not also move a piece.
let dismissing = false;
document.addEventListener("pointerdown", ({ target }) => {
  dismissing = Boolean(document.querySelector(":is(.sheet, .menu):popover-open")) && !target.closest("[popover], dialog");
}, true);
document.addEventListener("click", (event) => {
  if (dismissing && event.detail && event.target.closest(".stage")) event.stopPropagation();
  dismissing = false;
}, true);

document.addEventListener("click", (event) => {
  const opener = event.target.closest("[data-opens]");
  if (opener && !opener.matches(CHOOSABLE)) {
    const panel = document.querySelector(`[data-panel="${CSS.escape(opener.dataset.opens)}"]`);
    point(null);
    panel?.togglePopover(true);
    panel?.focus();
    panel?.addEventListener("toggle", function restore({ newState }) {
      if (newState === "open") return;
      panel.removeEventListener("toggle", restore);
      if (document.activeElement === document.body || panel.contains(document.activeElement)) opener.focus({ preventScroll: true });
    });
  } else if (event.target.closest("[data-closes]")) {
    event.target.closest("[popover]").hidePopover();
  }
});
