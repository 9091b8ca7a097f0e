// A user's own components: the files that were dropped, and the sets that this device keeps.
// rotonde/app/screens/box/ checks and shows them.

import { readBytes } from "./files.js";
import { dismiss, notify } from "./notices.js";
import { keep, read } from "./storage.js";
import { latestFirst, say } from "./text.js";
import { listDeleted } from "./trash.js";

const PREFIX = "set:";
/** One more than Python takes, so that it can say that there are too many. */
const MOST_FILES = 201;
const READ = /\.(csv|tsv|txt|zip)$/i;
/** Of a folder, the tables count, and workbooks, about which Python has advice. */
const IN_FOLDER = /\.(csv|tsv|txt|xlsx?|ods|numbers)$/i;
/** A zip, or the file that names a set's game, brings a whole set. */
const WHOLE = /\.zip$|^set\b/i;

/** The files dropped so far, the latest last, and the screen that they were dropped on. */
let dropped = [];
let droppedOn = null;

const screenOf = (address) => address.split("?")[0];
const picker = () => document.getElementById("box-files");

/** What Python needs to open this address. */
export async function boxRequest(address) {
  const id = new URLSearchParams(address.split("?")[1]).get("set");
  const listsSets = /^#?\/?(box\b|workshop\/?(\?|$))/.test(address);
  if (!id && !listsSets) return { set: null };
  const { found, unread } = await read(PREFIX);
  const request = { set: found.get(id)?.files ?? null, ...(unread && { unread }) };
  if (!listsSets) return request;
  const sets = [...found].map(([id, kept]) => ({ id, game: String(kept?.game), updated: kept?.updated }));
  const deleted = await listDeleted("set");
  return {
    ...request,
    sets: latestFirst(sets),
    deleted,
    dropped: screenOf(address) === droppedOn ? dropped : [],
  };
}

/** Resolves to null, or to why storage refused. */
export const keepSet = ({ id, game, files }) =>
  keep({ [PREFIX + id]: { id, game, files, updated: Date.now() } });

export function listenForFiles(client) {
  async function take(files) {
    if (!files.length) return notify("import", say("empty_folder"), { alarm: true, local: true });
    const given = files.slice(0, MOST_FILES);
    const size = (file) => (READ.test(file.name) ? file.size : 0);
    const fits = given.reduce((sum, file) => sum + size(file), 0) <= Number(picker().dataset.limit);
    const describe = async (file) => ({
      name: file.name,
      size: size(file),
      content: fits && size(file) ? await readBytes(file) : "",
    });
    const fresh = await Promise.all(given.map(describe)).catch(() => null);
    if (!fresh) return notify("import", say("unreadable"), { alarm: true, local: true });
    dismiss("import");
    const goesOn = screenOf(location.hash) === droppedOn && !given.some((file) => WHOLE.test(file.name));
    const isKept = (old) => old.content && !given.some((file) => file.name === old.name);
    dropped = [...(goesOn ? dropped.filter(isKept) : []), ...fresh];
    droppedOn = screenOf(location.hash);
    await client.open();
    document.getElementById("verdict")?.focus();
  }

  document.addEventListener("change", ({ target }) => {
    if (target === picker() && target.files.length) take([...target.files]);
  });

  // The whole screen takes a drop: a near miss would make the browser leave the page for the file.
  const hover = (isOver) => picker()?.parentElement.classList.toggle("over", isOver);
  const isOurs = (event) => picker()?.checkVisibility() && event.dataTransfer.types.includes("Files");
  document.addEventListener("dragleave", () => hover(false));
  document.addEventListener("dragover", (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    hover(true);
  });
  document.addEventListener("drop", async (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    hover(false);
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const found = await Promise.all(items.map(filesOf)).catch(() => null);
    if (found) take(found.flat());
    else notify("import", say("unreadable"), { alarm: true, local: true });
  });

  document.addEventListener("click", ({ target }) => {
    const control = target.closest("[data-box=clear]");
    if (!control) return;
    dropped = [];
    if (control.hash === location.hash) client.open();
  });
}

/** A dropped file, or the files that lie in a dropped folder. */
async function filesOf(item) {
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) return [item.getAsFile()];
  const [reader, inside] = [entry.createReader(), []];
  // A folder is read a hundred entries at a time.
  while (inside.length < MOST_FILES) {
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!entries.length) break;
    inside.push(...entries.filter((child) => child.isFile && IN_FOLDER.test(child.name)));
  }
  return Promise.all(inside.map((child) => new Promise((resolve, reject) => child.file(resolve, reject))));
}
