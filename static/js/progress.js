// What the device remembers of puzzles and examples. rotonde/app/progress.py knows what it means.

import { promisifyRequest } from "../vendor/idb-keyval.js";
import { transact } from "./storage.js";

const PREFIX = "progress:";

/** Entries that storage refused. They last as long as this page. */
const unstored = new Map();

export async function readProgress() {
  const range = () => IDBKeyRange.bound(PREFIX, `${PREFIX}\uffff`);
  const read = (store) =>
    Promise.all([store.getAllKeys(range()), store.getAll(range())].map(promisifyRequest));
  const [keys, values] = await transact("readonly", read).catch(() => [[], []]);
  return Object.fromEntries([...keys.map((key, n) => [key.slice(PREFIX.length), values[n]]), ...unstored]);
}

export const forgetProgress = () => unstored.clear();

export async function writeProgress(entries) {
  const pairs = Object.entries(entries);
  for (const [key, value] of pairs) unstored.set(key, value);
  try {
    await transact("readwrite", (store) => {
      for (const [key, value] of unstored) store.put(value, PREFIX + key);
    });
    unstored.clear();
  } catch {
    // The next move tries again.
  }
}
