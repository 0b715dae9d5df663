// What the club adds to a table's page: the profile's seat, the ratings at stake, the listing and alerts.

import { onAnnounce } from "./alerts.js";
import { profile, synced } from "./profile.js";
import { offerPush } from "./push.js";
import { api, hold, isPass, tokenFor } from "./storage.js";

const SEEN_EVERY = 1500;

const id = document.body.dataset.table;
const [notices, section, badge, banner] = ["notices", "club-terms", "club-badge", "club-banner"].map((name) => document.getElementById(name));
const stage = document.querySelector(".stage");
const outcome = element("div", { className: "club-outcome", role: "status" });
let [drawn, asked, dismissed] = [null, 0, ""];

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children.filter(Boolean));
  return made;
}

function ratingOf({ name, rating, change }) {
  const step = change && change.after - change.before;
  const figure = change ? change.after : rating ? `${rating.rating}${rating.provisional ? "?" : ""}` : "no rating";
  const moved = change && element("span", { className: step < 0 ? "fell" : "rose" }, `${step < 0 ? "−" : "+"}${Math.abs(step)}`);
  return element("li", {}, element("bdi", {}, name), " ", element("b", {}, String(figure)), " ", moved);
}

async function showTerms() {
  const [turn, over] = [++asked, Boolean(notices.querySelector("[data-club-terms][data-over]"))];
  const terms = await api("GET", `/tables/${id}/terms`).catch(() => null);
  if (!terms || turn !== asked) return;
  const ratings = () => terms.rated && element("ul", { className: "club-ratings" }, ...terms.seats.map(ratingOf));
  const event = (className) => terms.event && element("a", { className, href: `/events/${terms.event.id}` }, className ? "Back to the event" : terms.event.name);
  const whyNot = terms.why_not && `This game is not rated: ${terms.why_not}.`;
  document.body.classList.toggle("unrated", !terms.rated);
  Object.assign(badge, { textContent: terms.rated ? "Rated" : "Not rated", hidden: !(terms.rated || whyNot) });
  section.replaceChildren(...[
    terms.event && element("p", {}, "A table of ", event(""), "."),
    terms.rated && element("p", {}, over ? "This game was rated." : "This game is rated, unless somebody takes a hint or undoes a move."),
    ratings(),
    whyNot && element("p", {}, whyNot),
  ].filter(Boolean));
  const news = [whyNot && element("p", {}, whyNot), over && ratings(), over && event("button primary")].filter(Boolean);
  const ended = stage.querySelector("[data-ending-slot]");
  (ended ? outcome : banner.firstElementChild).replaceChildren(...news);
  banner.hidden = Boolean(ended) || !news.length || banner.firstElementChild.textContent === dismissed;
  if (ended) {
    stage.querySelector(".club-outcome")?.remove();
    placeOutcome();
    placing.observe(stage, { childList: true, subtree: true });
  }
}

// A new drawing of the final score removes it, or makes something else of its element.
const placeOutcome = () => stage.querySelector(".club-outcome") || stage.querySelector("[data-ending-slot]")?.before(outcome.cloneNode(true));
const placing = new MutationObserver(placeOutcome);

function follow() {
  const now = notices.querySelector("[data-club-terms]")?.outerHTML ?? null;
  if (now !== drawn && (drawn = now)) showTerms();
}

document.querySelector(".game-title").after(badge);
document.getElementById("banners").append(banner);
document.getElementById("menu").before(section);
new MutationObserver(follow).observe(notices, { childList: true, subtree: true, attributes: true });
follow();

document.addEventListener("click", (event) => {
  const control = event.target.closest("button");
  if (control?.dataset.dialog === "menu-dialog" && drawn) showTerms();
  if (control?.parentElement === banner) [banner.hidden, dismissed] = [true, banner.firstElementChild.textContent];
  if (control?.dataset.listed) {
    api("PUT", `/open-tables/${id}`, { listed: control.dataset.listed === "true" }, tokenFor(id)).catch(({ message }) => {
      banner.firstElementChild.replaceChildren(element("p", {}, message));
      banner.hidden = false;
    });
  }
  // A pass is no good without the profile, so it is the profile that moves.
  if (control && "private" in control.dataset && isPass(tokenFor(id))) {
    event.stopImmediatePropagation();
    location.assign("/profile/settings");
  }
}, true);

// Whoever is looking at the table needs no alert of it on any device.
let [called, reporting] = [false, 0];
function reportSeen() {
  if (!called || document.hidden || reporting || !profile?.subscriptions.length) return;
  reporting = setTimeout(() => api("POST", `/profile/tables/${id}/seen`, {}).catch(() => {}).then(() => { reporting = 0; }), SEEN_EVERY);
}
onAnnounce((calls) => {
  called = calls.length > 0;
  reportSeen();
});
document.addEventListener("visibilitychange", reportSeen);

const push = document.getElementById("club-push");
document.querySelector("#menu-dialog [data-alert]").closest(".row").append(push);
push.hidden = false;
offerPush(push.firstElementChild, document.getElementById("alert-help"));

await synced;
reportSeen();
if (drawn) showTerms();
if (profile && !tokenFor(id)) {
  const { token } = await api("GET", `/tables/${id}/terms`).catch(() => ({}));
  if (token && !tokenFor(id)) {
    hold(id, token);
    dispatchEvent(new Event("hashchange"));
  }
}
