// Saved games, in IndexedDB. Each has its record under `record:ID`, and under `about:ID` its summary, the
// time, and a revision that lets a tab see that another has written since it last looked.

import { promisifyRequest } from "../vendor/idb-keyval.js";
import { transact } from "./storage.js";

/** Games that storage refused. They last as long as this page. */
const unstored = new Map();

const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** One tab's hold on one saved game. */
export class Save {
  constructor(id = newId(), revision = 0, record = null) {
    this.id = id;
    this.revision = revision;
    this.record = record;
  }

  /** The saved game with this id, or null. */
  static async open(id) {
    const kept = unstored.get(id);
    if (kept) return new Save(id, kept.revision, kept.record);
    const keys = [`about:${id}`, `record:${id}`];
    const read = (games) => Promise.all(keys.map((key) => promisifyRequest(games.get(key))));
    const [about, record] = await transact("readonly", read).catch(() => []);
    return about || record ? new Save(id, about?.revision ?? 0, String(record)) : null;
  }

  /** Resolves to "stored"; to "forked", with a new id, if another tab got there first; or to "unstored". */
  async write({ record, summary }) {
    this.record = record;
    const about = { summary, updated: Date.now() };
    try {
      const id = await transact("readwrite", async (games) => {
        const before = await promisifyRequest(games.get(`about:${this.id}`));
        const id = (before?.revision ?? 0) === this.revision ? this.id : newId();
        try {
          games.put(record, `record:${id}`);
          games.put({ ...about, revision: this.revision + 1 }, `about:${id}`);
        } catch (error) {
          games.transaction.abort();
          throw error;
        }
        return id;
      });
      const forked = id !== this.id;
      unstored.delete(this.id);
      this.id = id;
      this.revision += 1;
      return forked ? "forked" : "stored";
    } catch {
      unstored.set(this.id, { ...about, record, revision: this.revision });
      return "unstored";
    }
  }
}

/** Every saved game's `{ id, summary, when }`, the latest first. */
export async function listSaves(lang) {
  const range = () => IDBKeyRange.bound("about:", "about;");
  const read = (games) =>
    Promise.all([games.getAllKeys(range()), games.getAll(range())].map(promisifyRequest));
  const [keys, abouts] = await transact("readonly", read).catch(() => [[], []]);
  const all = new Map([...keys.map((key, n) => [key.slice("about:".length), abouts[n]]), ...unstored]);
  const format = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" });
  return [...all]
    .map(([id, about]) => ({
      id,
      summary: about?.summary ?? null,
      updated: new Date(about?.updated).getTime() || 0,
    }))
    .sort((a, b) => b.updated - a.updated)
    .map(({ id, summary, updated }) => ({ id, summary, when: format.format(updated) }));
}

export async function deleteSave(id) {
  const kept = unstored.get(id);
  unstored.delete(id);
  if (kept?.revision === 0) return;
  await transact("readwrite", (games) => {
    games.delete(`about:${id}`);
    games.delete(`record:${id}`);
  });
}
