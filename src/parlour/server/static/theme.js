// Runs before the page is drawn, so that a chosen theme never flashes.

try {
  document.documentElement.dataset.theme = localStorage.getItem("parlour.theme") ?? "";
} catch {
  // Storage is blocked: the system's theme stands.
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-switch-theme]")) return;
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const wanted = (dataset.theme || system) === "dark" ? "light" : "dark";
  dataset.theme = wanted === system ? "" : wanted;
  localStorage.setItem("parlour.theme", dataset.theme);
});
