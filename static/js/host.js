// Life inside another page. Under <rotonde-board>, static/embed.js is the other side of these messages.

import { goTo, isHosted } from "./framing.js";
import { forgetProgress, readProgress, writeProgress } from "./progress.js";
import { Save } from "./saves.js";
import { preferences } from "./text.js";

const MAX_ADDRESS = 110_000;

/** The host chose this game and may hear all of it. Nothing of the reader's own is ever in a frame. */
function tell(type, detail = {}) {
  if (isHosted) parent.postMessage({ rotonde: type, detail }, "*");
}

/** Opens the first screen: at once or, under the element, when it says which. */
export function beGuest(client) {
  document.getElementById("full-screen").hidden = !document.fullscreenEnabled;
  document.addEventListener("click", (event) => {
    const control = event.target.closest("a[href^='#'], #full-screen");
    if (!control) return;
    event.preventDefault();
    if (control.id === "full-screen") return toggleFullScreen();
    if (control.matches(".brand"))
      return open(new URL(`./${client.address}`, location.href), "_blank", "noopener");
    goTo(control.hash);
  });
  if (!isHosted) return client.open();

  addEventListener("message", ({ source, data }) => source === parent && obey(client, data));
  client.onReply = (reply, isOpening) => report(client, reply, isOpening);
  new ResizeObserver(tellHeight).observe(document.body);
  tell("hello");
}

function toggleFullScreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

const isAddress = (text) => typeof text === "string" && text.startsWith("#/") && text.length <= MAX_ADDRESS;

async function obey(client, message) {
  if (message?.rotonde === "picture") return tell("picture", picture());
  if (message?.rotonde === "look") {
    look(message);
    return client.redraw();
  }
  if (message?.rotonde !== "open" || !isAddress(message.address)) return;
  const kept = isAddress(message.kept?.address) ? message.kept : { address: message.address };
  forgetProgress();
  if (kept.progress?.constructor === Object) await writeProgress(kept.progress);
  history.replaceState(null, "", kept.address);
  preferences.readAddress();
  look(message);
  if (typeof kept.id === "string" && typeof kept.record === "string")
    await new Save(kept.id).write({ record: kept.record, summary: null });
  client.open();
}

function look({ lang, theme }) {
  preferences.choose("lang", lang);
  preferences.choose("theme", theme);
}

async function report(client, reply, isOpening) {
  if (isOpening || reply.save || reply.progress) {
    const { id, record } = client.save ?? {};
    tell("kept", { address: location.hash, id, record, progress: await readProgress() });
  }
  if (isOpening) tellHeight();
  if (isOpening && reply.state !== "error") tell("ready", { src: client.address });
  for (const [type, detail] of reply.news ?? []) tell(type, detail);
}

/** A table fills whatever height it is given, and says 0. Any other screen is as high as its content. */
function tellHeight() {
  const isPage = document.body.dataset.screen && !document.getElementById("table");
  tell("height", { height: isPage ? document.body.offsetHeight : 0 });
}

function picture() {
  const game = document.querySelector(".play")?.className.match(/game-(\w+)/)[1];
  return { game, markup: document.querySelector(".zoomed")?.innerHTML };
}
