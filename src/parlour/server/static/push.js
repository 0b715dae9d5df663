// The switch for alerts that come while the page is closed.

import { activeWorker, mayNotify } from "./alerts.js";
import { profile, requireProfile, sync, synced } from "./profile.js";
import { api, forget, keep, recall } from "./storage.js";

async function subscribe() {
  const { pushManager } = await activeWorker();
  const { key } = await api("GET", "/push-key");
  // One that was made for another server's key, or that the service has dropped, would be of no use.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  keep("push", (await api("POST", "/profile/subscriptions", subscription)).id);
  await sync();
}

export async function unsubscribe() {
  const id = recall("push");
  if (!id) return;
  if (profile?.subscriptions.includes(id)) await api("DELETE", `/profile/subscriptions/${id}`);
  forget("push");
  await (await (await activeWorker()).pushManager.getSubscription())?.unsubscribe();
}

const subscribed = () => Boolean(profile?.subscriptions.includes(recall("push")));

/** A new link ends every subscription, this device's too. */
export async function resubscribe() {
  if (profile && recall("push") && !subscribed() && window.Notification?.permission === "granted") await subscribe();
}

export async function offerPush(box, help) {
  box.addEventListener("change", async () => {
    help.textContent = "";
    box.disabled = true;
    try {
      if (!box.checked) await unsubscribe().then(() => sync());
      else if (isSecureContext && !window.PushManager) throw new Error("On an iPhone or iPad, first add Parlour to the home screen, and open it from there.");
      else await mayNotify().then(requireProfile).then(subscribe);
    } catch (error) {
      help.textContent = error.message;
    }
    Object.assign(box, { checked: subscribed(), disabled: false }).focus();
  });
  await synced;
  await resubscribe().catch(() => {});
  if (!box.disabled) box.checked = subscribed();
}
