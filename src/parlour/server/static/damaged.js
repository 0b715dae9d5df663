// A damaged table: saving what can be read of it, and going on from there.

import { ask, enter, tokenFor } from "./storage.js";

const id = document.body.dataset.table;
const token = await tokenFor(id);
const salvage = (method) => ask(`/api/v1/tables/${id}/salvage`, {
  method, headers: token ? { authorization: `Bearer ${token}` } : {}, body: method === "POST" ? "{}" : null,
});

function offer(button, work) {
  document.getElementById(button)?.addEventListener("click", ({ target }) => work(target).catch(({ message }) => {
    Object.assign(document.querySelector("main [role=alert]"), { textContent: message, hidden: false });
  }));
}

offer("go-on", async ({ dataset }) => enter({ id: dataset.sequel || (await salvage("POST")).id, token }));
offer("download", async () => {
  const { record, state } = await salvage("GET");
  const href = URL.createObjectURL(new Blob([JSON.stringify(record ?? state)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${state.table.game}-${id.slice(0, 6)}.json` }).click();
});
document.querySelector(".host-log")?.scrollTo(0, 1e6);
