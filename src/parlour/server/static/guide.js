// The guide, opened over the table so that the game goes on behind it.

const dialog = document.getElementById("guide-dialog");
const leaf = dialog.querySelector(".guide-leaf");
const places = new Map();
let wanted = null;

async function fetched(url) {
  const response = await fetch(url, { headers: { accept: "text/html" } }).catch(() => null);
  if (!response?.ok) return Object.assign(document.createElement("p"), { className: "notice bad", role: "alert", textContent: "The guide could not be loaded. Try again in a moment." });
  const guide = new DOMParser().parseFromString(await response.text(), "text/html").querySelector(".guide");
  // At a table's address, what follows # is taken for a seat's token.
  for (const link of guide.querySelectorAll("a[href^='#']")) link.href = url + link.getAttribute("href");
  return guide;
}

async function open(url) {
  wanted = url;
  for (const link of dialog.querySelectorAll(".guide-links a")) link.ariaCurrent = link.href === url ? "page" : null;
  leaf.replaceChildren();
  if (!dialog.open) dialog.showModal();
  const guide = await fetched(url);
  if (wanted !== url) return;
  leaf.replaceChildren(guide);
  leaf.scrollTop = guide.matches(".guide-rules") ? places.get(url) ?? 0 : 0;
  // On a phone, the keyboard would hide the cards.
  const search = matchMedia("(pointer: fine)").matches && guide.querySelector("[type=search]");
  (search || leaf).focus({ preventScroll: true });
}

leaf.addEventListener("scroll", () => { if (leaf.firstChild) places.set(wanted, leaf.scrollTop); });

document.addEventListener("click", (event) => {
  if (event.target === dialog) dialog.close();
  const link = event.target.closest(".guide-links a, .guide nav a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (!link.hash) return open(link.href);
  leaf.querySelector(link.hash).scrollIntoView();
  leaf.querySelector(link.hash).focus();
});

const table = document.querySelector(".table");
new MutationObserver(() => {
  dialog.querySelector(".badge").textContent = table.querySelector(".status.asked") ? "Your move" : "";
}).observe(table, { attributeFilter: ["data-shown"] });
