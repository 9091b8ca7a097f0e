// One file for all that the device keeps. docs/formats.md describes it.

import { adoptDraft } from "./drafts.js";
import { readText, saveFile, stamp } from "./files.js";
import { adoptGame, unstoredGames } from "./saves.js";
import { get, getAll, transact, unstored } from "./storage.js";
import { preferences, say } from "./text.js";

const FORMAT = "rotonde-backup";
const VERSION = 1;
/** A browser's longest string is not much more. */
const MAX_MEGABYTES = 500;
const MAX_DEPTH = 20;
const KEY = /^[a-z]{1,20}:.{1,200}$/;
/** What is true of this device alone, or was thrown away. Any other key goes into a backup. */
const LOCAL = /^(deleted|device|trash):/;
const PREFERENCES = Object.keys(preferences.values);

/** Its message is for the player. */
export class BadBackup extends Error {
  name = "BadBackup";
}

/** Resolves to null, or to why the file holds only what storage had refused. With none of that, no file. */
export async function backUp() {
  let unread = null;
  const stored = await transact("readonly", (store) => getAll(store, "")).catch((failure) => {
    unread = failure.reason;
    return [];
  });
  const entries = new Map([...stored, ...unstored(""), ...unstoredGames()]);
  for (const [key, value] of entries) {
    if (LOCAL.test(key) || value?.untouched === true) entries.delete(key);
    if (value?.untouched === true) entries.delete(key.replace("about:", "record:"));
  }
  if (unread && !entries.size) return unread;
  const chosen = Object.fromEntries(PREFERENCES.map((name) => [name, preferences.chosen(name)]));
  const backup = {
    format: FORMAT,
    version: VERSION,
    preferences: chosen,
    entries: Object.fromEntries(entries),
  };
  saveFile(`rotonde-backup-${stamp()}.json`, "application/json", JSON.stringify(backup));
  return unread;
}

/** The backup that a file holds, or null if it is some other file. */
export async function readBackup(file) {
  const isTooLarge = file.size > MAX_MEGABYTES * 1e6;
  const text = await readText(isTooLarge ? file.slice(0, 1000) : file);
  if (!text.includes(`"${FORMAT}"`)) return null;
  if (isTooLarge) throw new BadBackup(say("backup_too_large", { megabytes: MAX_MEGABYTES }));
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new BadBackup(say("backup_damaged"));
  }
  if (backup?.format !== FORMAT) return null;
  if (backup.version > VERSION) throw new BadBackup(say("backup_newer"));
  const isSound = backup.version === VERSION && backup.entries?.constructor === Object;
  if (!isSound || !Object.keys(backup.entries).every((key) => KEY.test(key)))
    throw new BadBackup(say("backup_damaged"));
  if (!isShallow(backup, MAX_DEPTH)) throw new BadBackup(say("backup_nested", { levels: MAX_DEPTH }));
  return backup;
}

const isShallow = (value, room) =>
  typeof value !== "object" ||
  (room > 0 && Object.values(value ?? {}).every((inner) => isShallow(inner, room - 1)));

/** All of it, or else nothing and a StorageFailure. Resolves to what `merge` does. */
export async function restore({ entries, preferences: chosen }) {
  const tally = await transact("readwrite", (store) =>
    merge(
      store,
      Object.entries(entries).filter(([key]) => !LOCAL.test(key)),
    ),
  );
  for (const name of PREFERENCES) {
    if (preferences.chosen(name) === null && typeof chosen?.[name] === "string")
      preferences.choose(name, chosen[name]);
  }
  return tally;
}

/** Adds entries, and overwrites none. Resolves to counts: of `games`, `copies` among them, `sets`, `drafts`, `results`, `others`. */
export async function merge(store, entries) {
  const given = new Map(entries);
  const tally = { games: 0, copies: 0, sets: 0, drafts: 0, results: 0, others: 0 };
  for (const [key, value] of given) {
    const [, kind, id] = key.match(/^(\w+):(.*)$/);
    if (kind === "record") {
      const result = await adoptGame(store, id, given.get(`about:${id}`), value);
      tally.games += result !== "known";
      tally.copies += result === "copied";
    } else if (kind === "draft") {
      tally.drafts += await adoptDraft(store, id, value);
    } else if (kind !== "about" && (await get(store, key)) === undefined) {
      store.put(value, key);
      tally[kind === "set" || kind === "result" ? `${kind}s` : "others"] += 1;
    }
  }
  return tally;
}
