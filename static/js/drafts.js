// The workshop's drafts, each under `draft:ID`. rotonde/app/table/drafts.py reads them.

import { newId } from "./saves.js";
import { get, keep, read } from "./storage.js";
import { latestFirst } from "./text.js";

const PREFIX = "draft:";

/** One tab's hold on one draft. It has no id until it is first changed. */
export class Draft {
  /** Those that this tab has read or written. Any other in storage is another tab's work. */
  #revisions = new Set();

  constructor(id = null) {
    this.id = id;
  }

  /** What Python needs to open it. */
  async read() {
    if (!this.id) return {};
    const { found, unread } = await read(PREFIX + this.id);
    this.#revisions.add(found.get("")?.revision);
    return { draft: found.get("") ?? null, ...(unread && { unread }) };
  }

  /** Resolves to the `failure` of storage, if any, and to whether it `isCopied` so as to overwrite nothing. */
  async write(content) {
    this.id ??= newId();
    const entry = { ...content, revision: newId(), updated: Date.now() };
    this.#revisions.add(entry.revision);
    let isTaken = false;
    const failure = await keep({ [PREFIX + this.id]: entry }, (_, held) => {
      isTaken = held !== undefined && !this.#revisions.has(held?.revision);
      return !isTaken;
    });
    if (!isTaken) return { failure };
    this.id = null;
    return { ...(await this.write(content)), isCopied: true };
  }
}

/** `drafts` has each one's `{ id, summary, when }`, the latest first. `unread` is as `read` gives it. */
export async function listDrafts() {
  const { found, unread } = await read(PREFIX);
  const drafts = [...found].map(([id, it]) => ({ id, summary: it?.summary ?? null, updated: it?.updated }));
  return { drafts: latestFirst(drafts), unread };
}

/** Adds a draft from elsewhere, beside any other that has its id. Resolves to whether it was new. */
export async function adoptDraft(store, id, draft) {
  // The second name is always the same, so that adding it twice makes one copy.
  for (const name of [id, `${id}-${String(draft?.revision).slice(0, 20)}`, newId()]) {
    const held = await get(store, PREFIX + name);
    if (held === undefined) store.put(draft, PREFIX + name);
    if (held === undefined || held?.revision === draft?.revision) return held === undefined;
  }
}
