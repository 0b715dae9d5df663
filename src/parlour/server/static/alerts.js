// Saying that a table needs you, as when it is your turn: in the tab's title and, if asked for, by a sound and a notification.

import { keep, onKept, recall } from "./storage.js";

const title = document.title;
const listeners = [];
let known = null;
let audio = null;

function chime() {
  audio ??= new AudioContext();
  audio.resume();
  [660, 880].forEach((frequency, place) => {
    const start = audio.currentTime + place * 0.13;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.45);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  });
}

/** A worker can show nothing, and take no subscription, until it is active. */
export async function activeWorker() {
  const registration = await navigator.serviceWorker.register("/static/worker.js");
  // `navigator.serviceWorker.ready` would wait for ever, since the worker's scope holds no page.
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("The browser could not start Parlour's alerts.");
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return registration;
}

export async function mayNotify() {
  if (!isSecureContext) throw new Error("Browsers allow notifications only over HTTPS.");
  if ((await window.Notification?.requestPermission()) !== "granted") throw new Error("Your browser does not allow notifications for this site.");
}

async function notify(call) {
  if (window.Notification?.permission !== "granted") return;
  const details = { body: title, tag: location.pathname, icon: "/icons/192.png" };
  try {
    new Notification(call, details).onclick = () => window.focus();
  } catch {
    // Phones show notifications only through a service worker.
    activeWorker().then((registration) => registration.showNotification(call, details)).catch(() => {});
  }
}

/** `calls` says in a few words each what is wanted, such as "Your turn". */
export function announce(calls) {
  document.title = calls.length ? `● ${calls[0]} · ${title}` : title;
  const fresh = known && calls.find((call) => !known.includes(call));
  if (fresh) {
    if (recall("sound")) chime();
    if (recall("notification") && !document.hasFocus()) notify(fresh);
  }
  known = calls;
  listeners.forEach((heard) => heard(calls));
}

export function onAnnounce(heard) {
  listeners.push(heard);
  if (known) heard(known);
}

for (const box of document.querySelectorAll("[data-alert]")) {
  const kind = box.dataset.alert;
  box.checked = recall(kind, false);
  onKept((name) => { if (name === kind) box.checked = recall(kind, false); });
  box.addEventListener("change", async () => {
    if (box.checked && kind === "sound") chime();
    if (box.checked && kind === "notification") {
      await mayNotify().catch(({ message }) => {
        box.checked = false;
        document.getElementById("alert-help").textContent = message;
      });
    }
    keep(kind, box.checked);
  });
}
