// The one IndexedDB store that holds saved games and the progress of puzzles.

import { createStore, promisifyRequest } from "../vendor/idb-keyval.js";

let store;

/** Resolves to what `work` gives, once its transaction is complete. */
export async function transact(mode, work) {
  store ??= createStore("rotonde", "games");
  return store(mode, async (entries) => {
    const [result] = await Promise.all([work(entries), promisifyRequest(entries.transaction)]);
    return result;
  });
}
