// Following one study: its progress, its Stop button, and its result as that grows. It outlives a reload.

import { api, keep, recall } from "./storage.js";

const POLL = 400;
const isOpen = ({ state }) => state === "waiting" || state === "running";

/** `doing` words a running study's report, and `heard` is given every report. */
export function runner(root, kind, { doing, heard = () => {} }) {
  const [bar, words, stopper, starter, trouble] = ["runner", "doing", "stop", "start", "trouble"].map((name) => root.querySelector(`[data-${name}]`));
  const progress = bar.querySelector("progress");
  const places = [...root.querySelectorAll("[data-shows]")];
  const remember = (study) => keep(`study.${kind}`, study, "sessionStorage");
  const latest = () => recall(`study.${kind}`, null, "sessionStorage");
  let [edition, starting] = [0, false];

  // A double click on Start must not land on the Stop button that takes its place.
  stopper.addEventListener("click", ({ detail }) => {
    if (detail > 1 || starting) return;
    words.textContent = "Stopping…";
    stopper.ariaDisabled = "true";
    api("DELETE", `/studies/${latest().id}`).catch(complain);
  });

  function complain(error) {
    Object.assign(trouble, { textContent: error?.message ?? "", hidden: !error });
  }

  function setBusy(busy) {
    const focused = [starter, stopper].includes(document.activeElement);
    [bar.hidden, starter.hidden] = [!busy, busy];
    if (!busy) stopper.ariaDisabled = null;
    if (focused) (busy ? stopper : starter).focus({ preventScroll: true });
  }

  function draw(parts) {
    for (const place of places) {
      const html = parts[place.dataset.shows] ?? "";
      if (html !== place.drawn) place.innerHTML = place.drawn = html;
    }
  }

  function say(text, value) {
    if (words.textContent !== text && !stopper.ariaDisabled) words.textContent = text;
    // A study that has used its time still finishes its round, which may take a while.
    if (value) progress.value = value;
    else progress.removeAttribute("value");
  }

  async function follow(id, own) {
    while (own === edition) {
      const report = await api("GET", `/studies/${id}?drawn=true`).catch((error) => error);
      if (own !== edition) return;
      complain(report instanceof Error ? report : report.problem && { message: report.problem });
      if (report instanceof Error && report.cause !== "offline") {
        remember(null);
        return setBusy(false);
      }
      if (!(report instanceof Error)) {
        const waiting = `Waiting for ${report.ahead > 1 ? `${report.ahead} other studies` : "another study"} to finish…`;
        say(report.state === "waiting" ? waiting : doing(report), report.progress % 1);
        draw(report.parts);
        setBusy(isOpen(report));
        heard(report);
        if (!isOpen(report)) return;
      }
      await new Promise((resolve) => setTimeout(resolve, POLL));
    }
  }

  /** Leave the study that is shown, and free its place in the queue. */
  async function drop() {
    const study = latest();
    edition++;
    remember(null);
    draw({});
    complain(null);
    setBusy(false);
    if (study) await fetch(`/api/v1/studies/${study.id}`, { method: "DELETE", keepalive: true }).catch(() => {});
  }

  return {
    complain,
    drop,
    latest,
    /** `about` tells this study from others of its kind. */
    async start(wanted, about, token) {
      if (starting) return;
      starting = true;
      const [dropped, own] = [drop(), edition];
      say("Starting…");
      setBusy(true);
      try {
        await dropped;
        const { id } = await api("POST", `/studies/${kind}`, wanted, token);
        remember({ id, about });
        if (own === edition) follow(id, own);
        else drop();
      } catch (error) {
        complain(error);
        setBusy(false);
      }
      starting = false;
    },
    /** Whether this tab's last study was about the same, and so is shown again. */
    resume(about) {
      const same = latest()?.about === about;
      if (same) follow(latest().id, ++edition);
      return same;
    },
  };
}

/** Do something that leaves the page, once however often it is pressed. */
export async function once(button, work, complain) {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  addEventListener("pageshow", () => { button.ariaBusy = null; }, { once: true });
  try {
    await work();
  } catch (error) {
    button.ariaBusy = null;
    complain(error);
  }
}
