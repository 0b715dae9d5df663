// Gives the host's password, and then loads the page that was asked for.

import { ask } from "./storage.js";

const form = document.getElementById("door");

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  // A double click must not cost two guesses.
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  try {
    await ask("/api/v1/password", { method: "POST", body: JSON.stringify({ password: form.password.value }) });
    location.reload();
  } catch ({ message }) {
    Object.assign(form.querySelector("[role=alert]"), { textContent: message, hidden: false });
    form.password.value = "";
    form.password.focus();
    form.ariaBusy = "false";
  }
});
