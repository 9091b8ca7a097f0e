// Saved games. Each has its record under `record:ID`, and under `about:ID` its summary, the time, and a
// revision that lets a tab see that another has written since it last looked.

import { isFramed } from "./framing.js";
import { countEarlier, countGame, countStored, isUncounted } from "./results.js";
import { get, noteCleared, read, transact } from "./storage.js";
import { latestFirst } from "./text.js";

/** By id, the games whose last move storage refused. They last as long as this page. */
const unstored = new Map();

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** One tab's hold on one saved game. */
export class Save {
  #writing = Promise.resolve();
  /** Null, or why storage refused the last move: see StorageFailure. */
  failure = null;
  /** The id of the result that the last move added to the statistics, if it did. */
  counted = null;

  /** An `untouched` game, in which nobody has played yet, survives a reload but is not listed. */
  constructor(id = newId(), about = { revision: 0, untouched: true }, record = null) {
    this.id = id;
    this.about = about;
    this.record = record;
  }

  /** The saved game with this id, or null if there is none. Rejects with a StorageFailure. */
  static async open(id) {
    if (unstored.has(id) || isFramed) return unstored.get(id) ?? null;
    const keys = [`about:${id}`, `record:${id}`];
    const [about, record] = await transact("readonly", (store) =>
      Promise.all(keys.map((key) => get(store, key))),
    );
    return about || record ? new Save(id, { ...about, revision: revisionOf(about) }, String(record)) : null;
  }

  /**
   * Resolves to null, or to what had become of the stored game: it was "forked" in another tab, or is "gone"
   * from there, and this one goes on under a new id; or the site's data was "cleared", and it is stored again.
   */
  write({ record, summary, touched = true }) {
    this.record = record;
    this.about = { ...this.about, summary, updated: Date.now(), untouched: this.about.untouched && !touched };
    return this.store();
  }

  store() {
    this.#writing = this.#writing.then(() => this.#store());
    return this.#writing;
  }

  async #store() {
    this.counted = null;
    try {
      const { id, news, counted } = await transact("readwrite", (store) => this.#put(store));
      unstored.delete(this.id);
      this.id = id;
      this.counted = counted;
      this.about.revision += 1;
      this.failure = null;
      if (news === "cleared") noteCleared();
      return news;
    } catch (failure) {
      unstored.set(this.id, this);
      this.failure = failure.reason;
      return null;
    }
  }

  async #put(store) {
    const { revision } = this.about;
    const held = await get(store, `about:${this.id}`);
    let news = null;
    if (held !== undefined && revisionOf(held) !== revision) news = "forked";
    if (held === undefined && revision) news = (await get(store, `deleted:${this.id}`)) ? "gone" : "cleared";
    const id = news && news !== "cleared" ? newId() : this.id;
    if (isUncounted(held)) await countStored(store, this.id);
    const { result, isNew } = await countGame(store, id, this.about, this.record);
    store.put(this.record, `record:${id}`);
    store.put({ ...this.about, revision: revision + 1, result }, `about:${id}`);
    return { id, news, counted: isNew ? result : null };
  }
}

const revisionOf = (about) => (Number.isSafeInteger(about?.revision) ? about.revision : 0);

export const refusedSaves = () => [...unstored.values()];

/** The `[key, value]` of the games that storage refused. */
export const unstoredGames = () =>
  [...unstored].flatMap(([id, { about, record }]) => [
    [`about:${id}`, about],
    [`record:${id}`, record],
  ]);

/** Returns a function that undoes it. */
export function forgetGame(id) {
  const save = unstored.get(id);
  unstored.delete(id);
  return () => save?.store();
}

/** `saves` has each game's `{ id, summary, when, isUnstored }`, the latest first. `unread` is as `read` gives it. */
export async function listSaves() {
  const { found, unread } = await read("about:");
  // Transactions run in order, so this is over before any of them can be deleted.
  countEarlier(found);
  for (const [id, { about }] of unstored) found.set(id, about);
  const saves = [...found]
    .filter(([, about]) => about?.untouched !== true)
    .map(([id, about]) => ({
      id,
      summary: about?.summary ?? null,
      updated: about?.updated,
      isUnstored: unstored.has(id),
    }));
  return { saves: latestFirst(saves), unread };
}

/**
 * Adds a game from elsewhere, and overwrites nothing. Resolves to "added"; to "known", if the device has it
 * at least as far on; or to "copied", if it had to be put beside another that has its id.
 */
export async function adoptGame(store, id, about, record) {
  // The second name is always the same, so that adding it twice makes one copy.
  for (const name of [id, `${id}-${Number(about?.updated).toString(36)}`, newId()]) {
    const held = await get(store, `record:${name}`);
    if (held !== undefined && continues(held, record)) return "known";
    if (held !== undefined) continue;
    store.put(record, `record:${name}`);
    store.put({ ...about, revision: revisionOf(about) || 1 }, `about:${name}`);
    return name === id ? "added" : "copied";
  }
}

/** Whether a record has all the moves of another, from the same start. */
function continues(later, earlier) {
  if (later === earlier) return true;
  try {
    const [long, short] = [later, earlier].map((text) => JSON.parse(text));
    const start = ({ game, options, components, seats, base }) =>
      JSON.stringify([game, options, components, seats, base]);
    return start(long) === start(short) && short.moves.every((move, n) => move === long.moves[n]);
  } catch {
    return false;
  }
}
