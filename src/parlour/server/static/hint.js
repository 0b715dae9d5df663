// The Hint button: it asks what the hard bot would do, says so, and points at the piece.

import { ask } from "./storage.js";

const GAP = 5;
const [box, words, button, pointer] = ["hinting", "hint-words", "hint", "hint-pointer"].map((id) => document.getElementById(id));
const inSight = (element) => element.getClientRects().length > 0;

// The piece that carries an option; else its menu or the opener of its panel; else its place in the list.
function pieceFor(option) {
  const carries = ({ dataset }) => dataset.option === option || JSON.parse(dataset.menu ?? "[]").some(([each]) => each === option);
  const pieces = [".menu [data-option]", ".stage [popover] :is([data-option], [data-menu])", ".stage :is([data-option], [data-menu])"]
    .flatMap((where) => [...document.querySelectorAll(where)].filter(carries));
  const panels = pieces.map((each) => each.closest("[data-panel]")?.dataset.panel).filter(Boolean);
  const openers = panels.flatMap((name) => [...document.querySelectorAll(`[data-opens="${CSS.escape(name)}"]`)]);
  return [...pieces, ...openers].find(inSight);
}

export function offerHints(table, token) {
  let [decision, ready, asked, option, piece] = [null, false, null, null, null];

  function say(text, small = "") {
    const part = (name, textContent) => Object.assign(document.createElement(name), { textContent });
    words.replaceChildren(...small ? [part("small", small), " ", part("b", text)] : text ? [text] : []);
  }

  function forget() {
    [asked, option] = [null, null];
    say("");
    button.ariaBusy = false;
    aim();
  }

  // Each frame, since pieces slide, the page scrolls, and menus and panels open.
  function track() {
    if (aim()) requestAnimationFrame(track);
  }

  function aim() {
    const found = option && pieceFor(option);
    // Shown anew, it lies above a menu or panel that has opened since.
    if (found !== piece) pointer.togglePopover(false);
    piece = found;
    if (piece) {
      const { left, top, width, height } = piece.getBoundingClientRect();
      const place = { left: left - GAP, top: top - GAP, width: width + 2 * GAP, height: height + 2 * GAP };
      for (const [side, length] of Object.entries(place)) pointer.style[side] = `${length}px`;
      pointer.togglePopover(true);
    }
    return option;
  }

  function reveal(byKeys) {
    if (innerWidth < 900) piece?.scrollIntoView({ block: "center", inline: "nearest" });
    else piece?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (byKeys) piece?.focus({ preventScroll: true });
  }

  async function request(byKeys) {
    if (option) return reveal(byKeys);
    if (!ready || asked) return;
    if (document.querySelector("body:not(.unrated) [data-rated]") && !confirm("Take a hint? This game is then not rated.")) return;
    const [mine, focused] = [asked = {}, document.activeElement];
    say("Thinking…");
    button.ariaBusy = true;
    const options = { method: "POST", headers: { authorization: `Bearer ${token()}` } };
    const hint = await ask(`/t/${table}/hint?decision=${decision}`, options).catch(({ message }) => ({ message }));
    if (asked !== mine) return;
    forget();
    if (!hint.option || !offered(hint.option)) return say(hint.message);
    option = hint.option;
    say(hint.label, "The hard bot would choose");
    track();
    reveal(byKeys && document.activeElement === focused);
  }

  const offered = (each) => document.querySelector(`.backup [data-option="${CSS.escape(each)}"]`);

  button.addEventListener("click", ({ detail }) => request(detail === 0));
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("input, textarea, select, dialog")) return;
    if (event.key.toLowerCase() === "h") request(true);
    else if (event.key === "Escape" && !document.querySelector(":is(.sheet, .menu):popover-open")) forget();
  });

  return {
    // Where all play at once, the board can change under a decision that stays open.
    follow(state, redrawn) {
      if (state.decision !== decision || state.hints !== "now" || (redrawn && option)) forget();
      [decision, ready] = [state.decision, state.hints === "now"];
      box.hidden = !state.hints;
      button.ariaDisabled = !ready;
    },
  };
}
