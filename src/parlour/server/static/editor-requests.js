// What the editor asks of the server: checking a set, and turning it into files and back.

import { nameOf } from "./editor-sets.js";
import { ask, reach } from "./storage.js";

const posting = (set) => ({ method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(set) });

export const check = (set, file) => ask(`/new/${set.game}/box/check?${new URLSearchParams({ sheet: file })}`, posting(set));

/** The set's name and the sheets in the files that an input holds. */
export async function load(game, input) {
  const body = new FormData();
  for (const file of input.files) body.append("files", file);
  try {
    return await ask(`/new/${game}/box/load`, { method: "POST", body });
  } finally {
    input.value = "";
  }
}

export async function download(set, forms, workbook = false) {
  const response = await reach(`/new/${set.game}/box/files?workbook=${workbook}`, posting(set));
  if (!response.ok) throw new Error((await response.json()).error);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: workbook ? `${nameOf(set)}.xlsx` : forms.length > 1 ? `${nameOf(set)}.zip` : forms[0].file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
