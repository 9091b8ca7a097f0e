// A user's own components: the files that were dropped, and the sets that this device keeps.
// rotonde/app/box.py checks and shows them.

import { promisifyRequest } from "../vendor/idb-keyval.js";
import { readBytes } from "./files.js";
import { dismiss, notify } from "./notices.js";
import { transact } from "./storage.js";
import { say } from "./text.js";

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
/** Sets that storage refused. They last as long as this page. */
const unstored = new Map();

const screenOf = (address) => address.split("?")[0];
const picker = () => document.getElementById("box-files");

/** What Python needs to open this address. */
export async function boxRequest(address, lang) {
  const id = new URLSearchParams(address.split("?")[1]).get("set");
  const read = (store) => promisifyRequest(store.get(PREFIX + id));
  const kept = id && (unstored.get(id) ?? (await transact("readonly", read).catch(() => null)));
  const set = kept?.files ?? null;
  if (!/^#?\/?box\b/.test(address)) return { set };
  return { set, sets: await listSets(lang), dropped: screenOf(address) === droppedOn ? dropped : [] };
}

export async function keepSet({ id, game, files }) {
  const kept = { id, game, files, updated: Date.now() };
  await transact("readwrite", (store) => store.put(kept, PREFIX + id)).catch(() => unstored.set(id, kept));
}

async function listSets(lang) {
  const read = (store) => promisifyRequest(store.getAll(IDBKeyRange.bound(PREFIX, `${PREFIX}\uffff`)));
  const format = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" });
  return [...(await transact("readonly", read).catch(() => [])), ...unstored.values()]
    .filter((kept) => typeof kept?.id === "string" && Number.isFinite(kept.updated))
    .sort((a, b) => b.updated - a.updated)
    .map(({ id, game, updated }) => ({ id, game: String(game), when: format.format(updated) }));
}

export function listenForFiles(client) {
  async function take(files) {
    if (!files.length) return notify("import", say("empty_folder"), { alarm: true });
    const given = files.slice(0, MOST_FILES);
    const size = (file) => (READ.test(file.name) ? file.size : 0);
    const fits = given.reduce((sum, file) => sum + size(file), 0) <= Number(picker().dataset.limit);
    const read = async (file) => ({
      name: file.name,
      size: size(file),
      content: fits && size(file) ? await readBytes(file) : "",
    });
    const fresh = await Promise.all(given.map(read)).catch(() => null);
    if (!fresh) return notify("import", say("unreadable"), { alarm: true });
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
    else notify("import", say("unreadable"), { alarm: true });
  });

  document.addEventListener("click", async ({ target }) => {
    const control = target.closest("[data-box]");
    if (control?.dataset.box === "clear") {
      dropped = [];
      if (control.hash === location.hash) client.open();
    } else if (control) {
      const { id } = control.dataset;
      unstored.delete(id);
      await transact("readwrite", (store) => store.delete(PREFIX + id)).catch(() => {});
      client.open();
    }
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
