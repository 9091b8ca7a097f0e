// Printing a puzzle or a lesson. rotonde/app/paper/ makes the sheets.
// A browser's own Print waits for nothing, so they are made beforehand, while the reader touches nothing.

import { absolute } from "./drawer.js";
import { isFramed } from "./framing.js";
import { dismiss, notify } from "./notices.js";
import { qrCode } from "./share.js";
import { element, preferences, say } from "./text.js";

/** How long the page must have been still, in milliseconds. */
const QUIET = 1500;
/** In millimetres: a square of a QR code that a phone reads from paper, and the least side of the whole. */
const SQUARE = 0.55;
const LEAST = 28;

const styled = new Promise((resolve) => {
  const href = new URL("../css/print.css", import.meta.url);
  document.head.append(element("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }));
});

let client = null;
/** The last sheets to have been made, with their `key` and their QR `code`. */
let made = null;
let timer = null;
/** Counts the times that the page has stirred. */
let stirs = 0;
let isPrinting = false;

const keyOf = (address) => `${preferences.values.lang} ${address}`;
const ready = (address) => (made?.key === keyOf(address) ? made : null);

/** Asks for piece after piece, for as long as they are wanted. */
async function make(address, isWanted, solved) {
  const key = keyOf(address);
  let sheets = null;
  while (!sheets) {
    const reply =
      isWanted() && key === keyOf(address) && (await client.ask({ do: "sheets", address, solved }));
    if (!reply) return null;
    ({ sheets } = reply);
  }
  const code = sheets.markup.includes('id="paper-qr"') && (await qrCode(absolute(address)).catch(() => null));
  if (code) code.style.width = `${Math.max(LEAST, code.viewBox.baseVal.width * SQUARE)}mm`;
  made = { ...sheets, key, code };
  return made;
}

const clear = () => {
  document.getElementById("paper")?.remove();
  document.documentElement.toggleAttribute("data-paper", false);
};

/** They are seen only on paper, and stay until the next frame: a phone lays them out again as it likes. */
function place(sheets) {
  clear();
  const paper = element("div", { id: "paper" });
  if (sheets) paper.innerHTML = sheets.markup;
  else paper.append(say("print_unready"));
  const slot = paper.querySelector("#paper-qr");
  if (sheets?.code) slot.append(sheets.code);
  else slot?.parentElement.remove();
  document.body.append(paper);
  document.documentElement.toggleAttribute("data-paper", true);
}

export async function printSheets(address) {
  if (isPrinting) return;
  isPrinting = true;
  stir();
  const { screens } = client;
  const isWanted = () => client.screens === screens;
  try {
    let sheets = ready(address) ?? (await make(address, isWanted));
    if (sheets?.job) {
      notify("print", say("print_solving"), { local: true });
      const solved = await client.think(sheets.job);
      sheets = solved && (await make(address, isWanted, solved));
    }
    await Promise.all([
      styled,
      ...["400", "700"].map((weight) => document.fonts.load(`${weight} 1em Atkinson`)),
    ]);
    dismiss("print");
    if (!isWanted()) return;
    if (!sheets) throw new Error("no sheets");
    place(sheets);
    print();
  } catch {
    if (isWanted()) notify("print", say("print_failed"), { alarm: true, local: true });
  } finally {
    isPrinting = false;
  }
}

function stir() {
  const stirred = ++stirs;
  clearTimeout(timer);
  const address = client.printable;
  if (!address || ready(address) || isFramed || isPrinting) return;
  const isIdle = () => stirred === stirs && document.body.dataset.state !== "thinking";
  timer = setTimeout(() => make(address, isIdle), QUIET);
}

/** From now on, the browser prints the sheets of whatever is the client's `printable`. */
export function watch(own) {
  if (client) return;
  client = own;
  stir();
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, stir, true);
  document.addEventListener("rotonde:drawn", () => {
    clear();
    stir();
  });
  if (isFramed) return;
  addEventListener("beforeprint", () => client.printable && place(ready(client.printable)));
  // Unlike the browser's menu, its keys can be made to wait.
  addEventListener("keydown", (event) => {
    const isPrint = (event.ctrlKey || event.metaKey) && event.key === "p" && !event.shiftKey && !event.altKey;
    if (!isPrint || !client.printable) return;
    event.preventDefault();
    printSheets(client.printable);
  });
}
