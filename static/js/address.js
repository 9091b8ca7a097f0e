// The page's address: its parameters, and what they name in storage.

import { boxRequest } from "./box.js";
import { listDrafts } from "./drafts.js";
import { readProgress } from "./progress.js";
import { listResults } from "./results.js";
import { listSaves, Save } from "./saves.js";
import { isInTrash, listDeleted } from "./trash.js";

let overdue = null;

/** Changes the address's parameters without opening it again. A null takes one out. */
export function setParameters(values) {
  const [path, query = ""] = location.hash.split("?");
  const others = query.split("&").filter((pair) => pair && !Object.hasOwn(values, pair.split("=")[0]));
  const given = Object.entries(values).filter(([, value]) => value !== null);
  const pairs = [...others, ...given.map(([name, value]) => `${name}=${encodeURIComponent(value)}`)];
  clearTimeout(overdue);
  try {
    history.replaceState(history.state, "", pairs.length ? `${path}?${pairs.join("&")}` : path);
  } catch {
    // Safari refuses more than a hundred changes in a short time, which a dragged slider can ask for.
    const { hash } = location;
    overdue = setTimeout(() => location.hash === hash && setParameters(values), 1000);
  }
}

export const savedAt = (address, kind = "save") => new URLSearchParams(address.split("?")[1]).get(kind);

/** What Python needs from storage to open an address. `unread` is why something that it names is not there. */
export async function fetchStored(address, resumed) {
  const stored = { save: null, saves: [], progress: await readProgress(), ...(await boxRequest(address)) };
  const id = savedAt(address);
  try {
    if (id) stored.save = resumed?.id === id ? resumed : await Save.open(id);
    if (id && !stored.save && (await isInTrash(id))) stored.unread = "deleted";
  } catch (failure) {
    stored.unread = failure.reason;
  }
  if (/^#?\/?(\?|$)/.test(address)) return { ...stored, ...(await listSaves()) };
  if (/^#?\/?stats\b/.test(address)) return { ...stored, ...(await listResults()) };
  if (/^#?\/?workshop\/?(\?|$)/.test(address))
    return { ...stored, ...(await listDrafts()), deleted: await listDeleted("draft") };
  if (!/^#?\/?saved\b/.test(address)) return stored;
  const persisted = navigator.storage?.persisted?.().catch(() => false);
  const [list, deleted, isPersistent] = await Promise.all([listSaves(), listDeleted("game"), persisted]);
  return { ...stored, ...list, deleted, isPersistent };
}
