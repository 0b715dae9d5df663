// The sets of components that this browser keeps, each under its own key so that tabs leave each other's alone.

import { forget, keep, recall, remembered } from "./storage.js";

const VERSION = 1;
const MOST = 20;
const LONGEST_NAME = 40;

export const keyOf = (id) => `set.${id}`;
export const openSet = (id) => recall(keyOf(id));
export const saveSet = (id, set) => keep(keyOf(id), set);
export const deleteSet = (id) => forget(keyOf(id));
export const isReadable = (set) => set.version === VERSION;

/** A game's sets as `[id, set]`, the oldest first. */
export function setsOf(game) {
  return remembered(keyOf("")).sort().map((id) => [id, openSet(id)]).filter(([, set]) => set?.game === game);
}

/** Keeps a new set under a name that no other has, and returns its id. */
export function createSet(game, wanted, sheets) {
  const names = setsOf(game).map(([, set]) => set.name);
  if (names.length >= MOST) throw new Error(`You can keep at most ${MOST} sets of a game. Delete one first.`);
  let name = wanted;
  for (let count = 2; names.includes(name); count++) name = `${[...wanted].slice(0, LONGEST_NAME - 3).join("")} ${count}`;
  const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
  if (!saveSet(id, { version: VERSION, game, name, sheets })) throw new Error("This browser's storage is full or switched off.");
  return id;
}

export const nameOf = (set) => set.name?.trim() || "Unnamed set";
