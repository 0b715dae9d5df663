// A table on a page. It knows no transport: the host passes callbacks in and new drawings back.

const PATIENCE = 6000;

function mount(root, host) {
  const [stage, log, menu, question, toast, latest] = [".stage", ".log", ".menu", ".confirm", ".toast", ".latest"].map((name) => root.querySelector(name));
  const [side, news, lines, earlier] = [".side", ".footbar-news", ".log ol", ".log-earlier"].map((name) => root.querySelector(name));
  const advise = startAdvice(root);
  const reveal = startSight(root);
  let chosen = null;
  let unread = [];
  let asideInSight = false;
  let busyTimer = 0;
  let toastTimer = 0;
  let resting = null;
  let parked = null;
  let shown = 0;
  // How many lines of the log come before those on the page.
  let first = 0;

  function setBusy(busy) {
    clearTimeout(busyTimer);
    root.setAttribute("aria-busy", busy);
    if (busy) busyTimer = setTimeout(setBusy, PATIENCE, false);
  }

  function send(callback, ...values) {
    if (root.getAttribute("aria-busy") === "true" || !callback) return;
    setBusy(true);
    point(null);
    chosen = callback === host.choose ? values[0] : null;
    callback(...values);
  }

  function choose(piece) {
    const { option, confirm } = piece.dataset;
    const sheet = piece.closest(".menu, [data-panel=all-options]");
    sheet?.hidePopover();
    if (!confirm) return send(host.choose, option);
    point(null);
    question.dataset.about = option;
    question.querySelector("p").textContent = confirm;
    question.querySelector("[value=yes]").textContent = listed(option).textContent;
    question.showModal();
  }

  function offer(piece) {
    point(null);
    menu.replaceChildren(...JSON.parse(piece.dataset.menu).map(([option, textContent, confirm]) => {
      const button = Object.assign(document.createElement("button"), { className: "button", textContent, tabIndex: 0 });
      Object.assign(button.dataset, { option, confirm, direct: "true" });
      // Where another piece carries the option alone, its tip tells the cost.
      const note = stage.querySelector(`.board [data-option="${CSS.escape(option)}"][data-tip]`)?.dataset.tip;
      if (note) button.append(Object.assign(document.createElement("small"), { innerHTML: note }));
      return button;
    }));
    menu.togglePopover(true);
    placeBeside(menu, piece);
    menu.firstChild.focus();
  }

  root.addEventListener("click", (event) => {
    if (event.target.closest("[data-take-back]")) return send(host.takeBack);
    if (event.target.closest(".tip-again")) return choose(pointed);
    const piece = pieceAt(event);
    // A screen reader's or keyboard's click has no count, and has already heard the piece described.
    const firstTap = touching && event.detail > 0 && piece !== pointed && !piece?.dataset.direct;
    if (!piece?.matches(CHOOSABLE) || firstTap) {
      point(touching && piece === pointed ? null : piece);
      if (piece?.matches(CHOOSABLE)) endGesture();
    } else if (piece.dataset.menu) offer(piece);
    else choose(piece);
  });
  root.addEventListener("change", ({ target }) => {
    if (target.dataset.standing) host.standing?.(target.dataset.standing, target.checked);
  });
  question.addEventListener("submit", ({ submitter }) => {
    if (submitter.value) send(host.choose, question.dataset.about);
  });
  document.addEventListener("keydown", (event) => {
    const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.target.closest("input, textarea, select, dialog"));
    if (plain && !event.repeat && event.key.toLowerCase() === "u" && stage.querySelector("[data-take-back]:enabled")) send(host.takeBack);
  });

  // A keyboard player whose piece has gone carries on with more of the same, or else with what their move has opened.
  function keepFocus(change) {
    const focused = document.activeElement;
    const byKeys = root.contains(focused) && focused.matches(":focus-visible");
    const choosable = () => [...stage.querySelectorAll(CHOOSABLE)].filter(centre);
    if (byKeys && focused.matches(CHOOSABLE)) {
      const known = new Set(choosable().flatMap(optionsOf));
      resting = { place: centre(focused), group: groupOf(focused), verb: verbOf(optionsOf(focused)[0]), known };
    } else if (focused !== document.body && focused !== parked) resting = null;
    change();
    const now = document.activeElement;
    if (!resting?.place || (now === focused && stage.contains(now) && now.matches(CHOOSABLE))) return;
    const { place, group, verb, known } = resting;
    const distance = (piece) => Math.hypot(...centre(piece).map((value, axis) => value - place[axis]));
    const pieces = choosable().sort((a, b) => distance(a) - distance(b));
    const next = pieces.find((piece) => groupOf(piece) === group && optionsOf(piece).some((option) => verbOf(option) === verb))
      ?? pieces.find((piece) => piece.localName !== "button" && optionsOf(piece).some((option) => !known.has(option)))
      ?? pieces[0];
    if (next) next.focus({ preventScroll: true });
    else parked = now;
  }
  root.addEventListener("pointerdown", () => { resting = null; });

  // On a narrow screen the log is out of sight, so the foot repeats its end, or a message that has not been read.
  function echo() {
    const said = unread.length ? unread : [...lines.children];
    latest.replaceChildren(...said.slice(-2).map((line) => {
      const copy = document.createElement("span");
      copy.append(...line.cloneNode(true).childNodes);
      for (const each of copy.querySelectorAll("[data-zoom]")) each.removeAttribute("data-zoom");
      return copy;
    }));
    Object.assign(news.querySelector(".badge"), { hidden: !unread.length, textContent: unread.length ? `${unread.length} new` : "" });
    news.ariaLabel = unread.length ? `Go to the chat: ${unread.length} new` : "Go to the log";
  }
  news.addEventListener("click", () => side.scrollIntoView({ block: "end", behavior: stillness.matches ? "instant" : "smooth" }));
  new IntersectionObserver((entries) => {
    asideInSight = entries.at(-1).isIntersecting;
    if (asideInSight) unread = [];
    echo();
  }, { threshold: 0.5 }).observe(root.querySelector(".aside"));

  function settle() {
    const extras = root.querySelector("template[data-ending]");
    if (extras) stage.querySelector("[data-ending-slot]")?.replaceChildren(extras.content.cloneNode(true));
    advise();
    reveal(chosen);
    chosen = null;
    root.dataset.shown = shown++;
  }

  // The log shows its end until the reader scrolls back, and again once they return there.
  let following = true;
  let top = 0;
  function follow() {
    if (following) log.scrollTop = log.scrollHeight;
    top = log.scrollTop;
  }
  log.addEventListener("scroll", () => {
    following = log.scrollHeight - log.scrollTop - log.clientHeight < 20 || (following && log.scrollTop >= top);
    if (!following && !log.scrollTop) askEarlier();
  });
  function askEarlier() {
    if (!first || earlier.ariaBusy === "true") return;
    earlier.ariaBusy = true;
    host.earlier?.(first);
  }
  function startLogAt(line) {
    first = line;
    if (!first && document.activeElement === earlier) log.focus({ preventScroll: true });
    Object.assign(earlier, { hidden: !first, ariaBusy: false });
  }
  earlier.addEventListener("click", askEarlier);
  new ResizeObserver(follow).observe(log);

  if (host.choose) guardGestures();
  fit(stage);
  addEventListener("resize", () => fit(stage));
  settle();
  echo();
  return {
    show(html) {
      const [piece, meaning] = [pointed, pointed?.getAttribute("aria-label")];
      animated(stage, () => keepFocus(() => {
        morph(stage, html);
        fit(stage);
      }), settle);
      if (piece && pointed === piece) point(piece.isConnected && piece.getAttribute("aria-label") === meaning ? piece : null);
      if (question.open && !listed(question.dataset.about)) question.close();
      if ([...menu.children].some((button) => !listed(button.dataset.option))) menu.togglePopover(false);
      setBusy(false);
    },
    log(html, keep = Infinity, from) {
      if (from !== undefined) startLogAt(from);
      while (lines.children.length > Math.max(0, keep - first)) lines.lastElementChild.remove();
      const old = lines.children.length;
      lines.insertAdjacentHTML("beforeend", html);
      const fresh = old ? [...lines.children].slice(old) : [];
      for (const line of fresh) line.classList.add("fresh");
      echo();
      following ||= !old;
      follow();
    },
    earlier(html) {
      const [old, below] = [lines.children.length, log.scrollHeight - log.scrollTop];
      lines.insertAdjacentHTML("afterbegin", html);
      startLogAt(first - (lines.children.length - old));
      log.scrollTop = log.scrollHeight - below;
    },
    // The lines from this one on, as far as the page has them.
    logSince: (line) => [...lines.children].slice(Math.max(0, line - first)),
    logLength: () => first + lines.children.length,
    // Whatever lingers outside the drawing and the log.
    wipe() {
      point(null);
      question.close();
      menu.togglePopover(false);
      delete question.dataset.about;
      for (const each of [menu, toast, tip, ...question.querySelectorAll("p, [value=yes]")]) each?.replaceChildren();
      for (const each of document.querySelectorAll(".flying")) each.remove();
    },
    mention(line) {
      if (!asideInSight) unread.push(line);
      echo();
    },
    notify(text) {
      clearTimeout(toastTimer);
      toast.textContent = text;
      earlier.ariaBusy = false;
      toastTimer = setTimeout(() => toast.replaceChildren(), 5000);
      setBusy(false);
    },
  };
}

window.Parlour = { mount, guardGestures, patched };
