// The results of finished games, each under `result:ID`, apart from the saved game that it came from.
// rotonde/app/results.py reads them. A game's `about` has the id of its `result`, or "" if it does not count.

import { get, read, transact } from "./storage.js";

const PREFIX = "result:";
const WON = { won: true, lost: false, ended: null };

const isOver = (summary) => typeof summary?.standing === "string" && Object.hasOwn(WON, summary.standing);

/** Whether it was finished under an earlier release, or came in a backup before storage had taken it. */
export const isUncounted = (about) => isOver(about?.summary) && typeof about.result !== "string";

/** FNV-1a. */
function digest(text) {
  const step = (hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return ([...text].reduce(step, 0x811c9dc5) >>> 0).toString(36);
}

/** A result is named after its deal, which every copy of a game shares. One begun from a position has none. */
function resultId(game, saveId, record) {
  try {
    const { options, components, seats, base } = JSON.parse(record);
    const table = JSON.stringify([Object.entries(options).sort(), components, seats]);
    return Number.isSafeInteger(base.seed) ? `${game}.${base.seed}.${digest(table)}` : "";
  } catch {
    return `${game}.${digest(saveId)}`;
  }
}

/** Adds a game's result, unless its deal has one. Resolves to the `result` for its `about`, and if it `isNew`. */
export async function countGame(store, saveId, { summary, updated }, record) {
  if (!isOver(summary)) return { result: null };
  const { game, options, seats, practice, standing, won = WON[standing], score = null } = summary;
  const hasPeople = Array.isArray(seats) && seats.includes("human");
  if (!hasPeople || typeof game !== "string" || !/^\w{1,40}$/.test(game)) return { result: "" };
  store.put(true, `progress:finished:${game}`);
  const isOwnBox = String(summary.components).startsWith("own-");
  const result = practice === false && !isOwnBox ? resultId(game, saveId, record) : "";
  const isNew = Boolean(result) && (await get(store, PREFIX + result)) === undefined;
  const time = Number.isSafeInteger(updated) ? updated : 0;
  if (isNew) store.put({ game, options, seats, won, score, time }, PREFIX + result);
  return { result, isNew };
}

export async function countStored(store, saveId) {
  const about = await get(store, `about:${saveId}`);
  if (!isUncounted(about)) return;
  const { result } = await countGame(store, saveId, about, await get(store, `record:${saveId}`));
  store.put({ ...about, result }, `about:${saveId}`);
}

/** `abouts` is a map by id. The oldest go first, since a deal counts as it first ended. */
export async function countEarlier(abouts) {
  const waiting = [...abouts].filter(([, about]) => isUncounted(about));
  if (!waiting.length) return;
  waiting.sort(([, a], [, b]) => a.updated - b.updated);
  const work = async (store) => {
    for (const [saveId] of waiting) await countStored(store, saveId);
  };
  // If storage refuses, the next list tries again.
  await transact("readwrite", work).catch(() => {});
}

/** `results` has each one's `{ id, entry, save }`, of one game or of all. `unread` is as `read` gives it. */
export async function listResults(game = null) {
  const { found: abouts } = await read("about:");
  await countEarlier(abouts);
  // A game that was undone and ended otherwise no longer shows its result.
  const saves = new Map(
    [...abouts].map(([saveId, about]) => [`${about?.result} ${about?.summary?.score}`, saveId]),
  );
  const start = game ? `${game}.` : "";
  const { found, unread } = await read(PREFIX + start);
  const results = [...found].map(([rest, entry]) => {
    const id = start + rest;
    return { id, entry: entry ?? null, save: saves.get(`${id} ${entry?.score}`) };
  });
  return { results, unread };
}
