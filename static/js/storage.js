// The one IndexedDB store that holds saved games and the progress of puzzles and examples.

import { createStore, promisifyRequest } from "../vendor/idb-keyval.js";
import { isFramed } from "./framing.js";

let store;

/** Resolves to what `work` gives, once its transaction is complete. */
export async function transact(mode, work) {
  if (isFramed) throw new Error("A guest in another page leaves the reader's storage alone");
  store ??= createStore("rotonde", "games");
  return store(mode, async (entries) => {
    const [result] = await Promise.all([work(entries), promisifyRequest(entries.transaction)]);
    return result;
  });
}
