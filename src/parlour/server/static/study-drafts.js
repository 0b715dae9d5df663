// The strategies that this browser keeps, each under its own key so that tabs leave each other's alone.

import { forget, keep, recall, remembered } from "./storage.js";

const VERSION = 1;

export const keyOf = (id) => `strategy.${id}`;
export const openDraft = (id) => recall(keyOf(id));
export const saveDraft = (id, draft) => keep(keyOf(id), draft);
export const deleteDraft = (id) => forget(keyOf(id));
export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

/** Without a kingdom among its `settings`, it plays with the cards that its rules name. */
export const draftOf = (game, text, more) => ({ version: VERSION, game, name: "", text, settings: {}, ...more });

/** A game's drafts as `[id, draft]`, the oldest first. Those of a newer Parlour are left alone. */
export function draftsOf(game) {
  return remembered(keyOf("")).sort().map((id) => [id, openDraft(id)]).filter(([, draft]) => draft?.game === game && draft.version === VERSION);
}

export function createDraft(game, text, more) {
  const id = newId();
  if (!saveDraft(id, draftOf(game, text, more))) throw new Error("This browser's storage is full or switched off.");
  return id;
}
