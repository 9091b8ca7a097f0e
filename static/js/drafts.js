// The workshop's drafts, each under `draft:ID`. rotonde/app/table/drafts.py reads them.

import { newId } from "./saves.js";
import { keep, read } from "./storage.js";

const PREFIX = "draft:";

/** One tab's hold on one draft. It has no id until it is first changed. */
export class Draft {
  constructor(id) {
    this.id = id;
  }

  /** What Python needs to open it. */
  async read() {
    if (!this.id) return {};
    const { found, unread } = await read(PREFIX + this.id);
    return { draft: found.get("") ?? null, ...(unread && { unread }) };
  }

  begin() {
    this.id = newId();
    return this.id;
  }

  /** Resolves to null, or to why storage refused. */
  write(content) {
    return keep({ [PREFIX + this.id]: { ...content, updated: Date.now() } });
  }
}
