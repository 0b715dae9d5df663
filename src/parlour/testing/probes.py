"""The scripts with which a board test looks at its page."""

# Where a pointer would hit the drawn piece for an option, or first the piece that opens its panel or menu.
# A second press in one place would be half of a double click, so it aims beside the last one, or waits.
AIM = """async (option) => {
  const { x: lastX, y: lastY, timeStamp = -Infinity } = window.pressed ?? {};
  const wait = timeStamp + 510 - performance.now();
  const reach = navigator.maxTouchPoints ? 27 : 11;
  const doubles = (x, y) => wait > 0 && Math.hypot(x - lastX, y - lastY) <= reach;
  const carries = (each) => each.dataset.option === option
    || JSON.parse(each.dataset.menu ?? "[]").some(([offered]) => offered === option);
  const drawn = [...document.querySelectorAll(".menu:popover-open [data-option]"),
                 ...document.querySelectorAll(".stage [data-option], .stage [data-menu]")]
    .filter((each) => carries(each) && !each.closest(".backup"));
  const openers = drawn.flatMap((each) => [...document.querySelectorAll(
    `[data-opens="${each.closest("[data-panel]:not(:popover-open)")?.dataset.panel}"]`)]);
  const closers = document.querySelectorAll(".sheet:popover-open [data-closes], .tip.solid:popover-open");
  for (const piece of [...drawn, ...openers, ...closers]) {
    if (document.querySelector(".sheet:popover-open") && !piece.closest("[popover]")) continue;
    const centred = innerWidth < 900 && !piece.matches(".pointed");
    piece.scrollIntoView({ block: centred ? "center" : "nearest", inline: "nearest" });
    const box = piece.getBoundingClientRect();
    const second = navigator.maxTouchPoints > 0 && piece.matches(".pointed:not([data-direct])");
    let aim = null;
    search: for (const down of [.5, .3, .7, .1, .9]) for (const across of [.5, .3, .7, .1, .9, .03]) {
      const [x, y] = [box.x + box.width * across, box.y + box.height * down];
      if (!piece.contains(document.elementFromPoint(x, y))) continue;
      const free = second || !doubles(x, y);
      if (free || !aim) aim = { x, y, free };
      if (free) break search;
    }
    if (!aim) continue;
    if (!aim.free) await new Promise((done) => setTimeout(done, wait));
    return { ...aim, final: piece.dataset.option === option, asks: !!piece.dataset.confirm,
             shown: document.querySelector(".table").dataset.shown, ready: !!piece.dataset.direct || second };
  }
  return null;
}"""

NOTE_PRESSES = """addEventListener("pointerup", (event) => { window.pressed = event; }, true)"""

# Playwright's own wait backs off to half a second, which adds up over a whole game.
AWAIT = """(selector) => new Promise((resolve, reject) => {
  const look = () => document.querySelector(selector) && (watcher.disconnect(), resolve());
  const watcher = new MutationObserver(look);
  watcher.observe(document, { subtree: true, childList: true, attributes: true });
  setTimeout(() => reject(new Error(`${selector} never appeared`)), 30000);
  look();
})"""

OPTIONS = "(selector) => [...document.querySelectorAll(selector)].map((each) => each.dataset.option)"

OVERFLOW = """() => [document.documentElement, document.querySelector(".board")].flatMap((each) => [
  each.scrollWidth > each.clientWidth + 1 && `${each.className || "page"} is ${each.scrollWidth} px wide`,
  innerWidth >= 900 && each.scrollHeight > each.clientHeight + 1
    && `${each.className || "page"} is ${each.scrollHeight} px high`,
]).filter(Boolean)"""

# An option counts if some piece for it has a square of 24 px in which nothing else lies on top.
TOO_SMALL = """() => {
  const [x, y] = [scrollX, scrollY];
  const roomy = (piece) => {
    piece.scrollIntoView({ block: "center", inline: "center" });
    const box = piece.getBoundingClientRect();
    const hit = (x, y) => piece.contains(document.elementFromPoint(x, y));
    return Math.min(box.width, box.height) >= 24 && [.5, .3, .7].some((down) => [.5, .3, .7].some((across) =>
      [[0, 0], [-11, 0], [11, 0], [0, -11], [0, 11]].every(([u, v]) =>
        hit(box.x + box.width * across + u, box.y + box.height * down + v))));
  };
  const reached = [...document.querySelectorAll(".stage :is([data-option], [data-menu]):not(.backup *)")]
    .filter((piece) => piece.closest("[popover]") || roomy(piece))
    .flatMap(({ dataset }) => dataset.option ?? JSON.parse(dataset.menu).map(([option]) => option));
  scrollTo(x, y);
  return [...document.querySelectorAll(".backup [data-option]")].map((each) => each.dataset.option)
    .filter((option) => !reached.includes(option));
}"""

# The options that have a piece wholly in the window, with nothing over its middle.
IN_SIGHT = """() => [...document.querySelectorAll("[data-option], [data-menu]")].filter((piece) => {
  const { x, y, width, height, bottom } = piece.getBoundingClientRect();
  return y >= 0 && bottom <= innerHeight
    && piece.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).flatMap(({ dataset }) => dataset.option ?? JSON.parse(dataset.menu).map(([option]) => option))"""

# Words that reach beyond a box that hides them, unless it scrolls or is a passage marked as cut.
CUT_OFF = """() => {
  const [cut, range] = [[], new Range()];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const shown = ".board *, #players *, .status *";
    const exempt = ".visually-hidden, .tools, svg, [data-fit=passage][data-cut]";
    if (!text.parentElement.matches(shown) || text.parentElement.closest(exempt)) continue;
    range.selectNode(text);
    const words = range.getBoundingClientRect();
    for (let box = text.parentElement; words.width && box !== document.body; box = box.parentElement) {
      const { overflowX } = getComputedStyle(box);
      if (overflowX === "auto") break;
      if (overflowX === "visible") continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const across = Math.max(left - words.left, words.right - right);
      if (across > 1 || Math.max(top - words.top, words.bottom - bottom) > 4) cut.push(text.data.trim());
    }
  }
  return [...new Set(cut)].filter(Boolean);
}"""
