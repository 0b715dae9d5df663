// Searching and filtering the card reference.

const folded = (text) => text.normalize("NFD").replace(/[\p{M}'’]/gu, "").toLowerCase();

function sift(reference) {
  const words = folded(reference.querySelector("[type=search]").value).split(/\s+/);
  const filters = [...reference.querySelectorAll("select")].filter((each) => each.value);
  const cards = [...reference.querySelectorAll("[data-facets]")];
  for (const card of cards) {
    const [text, facets] = [folded(card.dataset.words), JSON.parse(card.dataset.facets)];
    card.hidden = !words.every((word) => text.includes(word)) || !filters.every(({ name, value }) => facets[name]?.includes(value));
  }
  for (const group of reference.querySelectorAll("section")) group.hidden = !group.querySelector("li:not([hidden])");
  const found = cards.filter((card) => !card.hidden).length;
  reference.querySelector("output").textContent = `${found < cards.length ? `${found} of ` : ""}${cards.length} cards`;
  reference.querySelector(".guide-nothing").hidden = found > 0;
}

document.addEventListener("input", ({ target }) => {
  const reference = target.closest(".guide-reference");
  if (reference) sift(reference);
});
document.addEventListener("click", ({ target }) => {
  const reference = target.closest(".guide-nothing button")?.closest(".guide-reference");
  if (!reference) return;
  for (const control of reference.querySelectorAll("input, select")) control.value = "";
  sift(reference);
  reference.querySelector("input").focus();
});
document.addEventListener("keydown", (event) => {
  const search = document.querySelector(".guide-reference [type=search]");
  if (event.key !== "/" || !search?.offsetParent || event.target.closest("input, textarea")) return;
  event.preventDefault();
  search.select();
});
