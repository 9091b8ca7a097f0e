// Deleted games, sets and drafts. Each entry lies under `trash:` and its own key until it is restored or erased.

import { merge } from "./backup.js";
import { forgetGame, unstoredGames } from "./saves.js";
import { forget, get, getAll, keep, read, transact, unstored } from "./storage.js";
import { latestFirst } from "./text.js";

const TRASH = "trash:";
/** rotonde/text/ui.toml tells this. */
const KEPT_FOR = 30 * 24 * 60 * 60 * 1000;

/** The first key has what a list shows. */
const keysOf = (kind, id) => (kind === "game" ? [`about:${id}`, `record:${id}`] : [`${kind}:${id}`]);

/** Takes entries out of the store, and resolves to them, under their keys without the prefix. */
async function take(store, keys, prefix = "") {
  const entries = await Promise.all(keys.map(async (key) => [key, await get(store, prefix + key)]));
  for (const key of keys) store.delete(prefix + key);
  return entries.filter(([, value]) => value !== undefined);
}

/** Lays entries in the trash. Resolves to their keys there, which are never those of another deleted game. */
async function throwAway(store, kind, id, entries) {
  const isTaken = kind === "game" && (await get(store, `${TRASH}record:${id}`)) !== undefined;
  const [keys, laid] = [id, isTaken ? `${id}-${Date.now().toString(36)}` : id].map((name) =>
    keysOf(kind, name),
  );
  for (const [n, key] of keys.entries()) {
    const value = entries.get(key);
    if (entries.has(key)) store.put(n ? value : { ...value, deleted: Date.now() }, TRASH + laid[n]);
  }
  return laid;
}

/**
 * This and `erase` resolve to `{ undo, isErased }`, or reject with a StorageFailure.
 * Of what is erased, as it is where there is no room to keep it, `undo()` is all that is left.
 */
export async function discard(kind, id) {
  const keys = keysOf(kind, id);
  const refused = [...unstored(keys[0]), ...unstoredGames()].filter(([key]) => keys.includes(key));
  const remove = (isKept) =>
    transact("readwrite", async (store) => {
      const entries = new Map([...(await take(store, keys)), ...refused]);
      return { entries, laid: isKept ? await throwAway(store, kind, id, entries) : [] };
    });
  const removed = await remove(true).catch((failure) => {
    if (failure.reason === "full") return remove(false);
    if (failure.reason === "denied" && refused.length) return null;
    throw failure;
  });
  const remember = kind === "game" ? forgetGame(id) : forget(keys[0]);
  if (!removed) return { undo: remember, isErased: true };
  // Another tab may be playing it, and must be told the truth.
  if (kind === "game") await keep({ [`deleted:${id}`]: Date.now() });
  const undo = () =>
    transact("readwrite", async (store) => {
      await take(store, removed.laid, TRASH);
      await merge(store, removed.entries);
    });
  return { undo, isErased: !removed.laid.length };
}

export const isInTrash = async (id) => (await read(`${TRASH}about:${id}`)).found.has("");

export async function erase(kind, id) {
  const entries = await transact("readwrite", (store) => take(store, keysOf(kind, id), TRASH));
  const undo = () =>
    transact("readwrite", (store) => {
      for (const [key, value] of entries) store.put(value, TRASH + key);
    });
  return { undo, isErased: true };
}

export const bringBack = (kind, id) =>
  transact("readwrite", async (store) => merge(store, await take(store, keysOf(kind, id), TRASH)));

/** Each one's `{ id, when }`, with a game's or a draft's `summary`, or a set's `game`, the latest first. */
export async function listDeleted(kind) {
  const { found } = await read(TRASH + keysOf(kind, "")[0]);
  return latestFirst(
    [...found].map(([id, value]) => ({
      id,
      summary: value?.summary ?? null,
      game: value?.game ?? null,
      updated: value?.deleted,
    })),
  );
}

/** Erases what was deleted long ago, and old games in which nobody ever played. */
export function tidy() {
  const isOld = (time) => Date.now() - time > KEPT_FOR;
  return transact("readwrite", async (store) => {
    const drop = (key) => {
      store.delete(key);
      store.delete(key.replace("about:", "record:"));
    };
    for (const prefix of ["about:", "set:", "draft:"]) {
      for (const [key, value] of await getAll(store, TRASH + prefix)) if (isOld(value?.deleted)) drop(key);
    }
    for (const [key, about] of await getAll(store, "about:")) {
      if (about?.untouched === true && isOld(about.updated)) drop(key);
    }
    for (const [key, time] of await getAll(store, "deleted:")) if (isOld(time)) drop(key);
  });
}
