// Life inside another page. Under <rotonde-board>, static/embed.js is the other side of these messages.

import { goTo, isFramed, isHosted } from "./framing.js";
import { forgetProgress, readProgress, writeProgress } from "./progress.js";
import { Save } from "./saves.js";
import { element, preferences, say } from "./text.js";

const MAX_ADDRESS = 110_000;

// A place is `{ address, id, record }`, with the last two for a game.
/** A frame has no list of saved games, so it offers one place to go back to: its latest game, or its first board. */
let game = null;
let isAtGame = false;
let isFirstScreen = true;
/** Whether the reader has a place of their own on this screen, to which a lesson's `step` must yield. */
let hasBegun = false;
/** All that it takes to open this frame again: the place on screen, the one to go `back` to, and `progress`. */
let kept = null;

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
  client.onReply = (reply, isOpening) => report(client, reply, isOpening);
  if (!isHosted) return resume(history.state?.kept).then(() => client.open());

  addEventListener("message", ({ source, data }) => source === parent && obey(client, data));
  new ResizeObserver(tellHeight).observe(document.body);
  tell("hello");
}

/** Call before a reload. The element keeps its frame's game, but a plain frame has only its own history. */
export function carryOver() {
  if (isFramed && !isHosted && kept) history.replaceState({ ...history.state, kept }, "");
}

function toggleFullScreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

const isAddress = (text) => typeof text === "string" && text.startsWith("#/") && text.length <= MAX_ADDRESS;

async function obey(client, message) {
  if (message?.rotonde === "picture") return tell("picture", (await client.figure()) ?? {});
  if (message?.rotonde === "look") {
    look(message);
    return client.redraw();
  }
  if (message?.rotonde !== "open" || !isAddress(message.address)) return;
  await resume(isAddress(message.kept?.address) ? message.kept : { address: message.address });
  look(message);
  client.open();
}

/** Takes up what an earlier frame kept, if anything. */
async function resume(earlier) {
  if (!earlier) return;
  forgetProgress();
  if (earlier.progress?.constructor === Object) await writeProgress(earlier.progress);
  game = isAddress(earlier.back?.address) ? earlier.back : null;
  isFirstScreen = !game;
  for (const { id, record } of [game ?? {}, earlier]) {
    if (typeof id === "string" && typeof record === "string")
      await new Save(id).write({ record, summary: null });
  }
  history.replaceState({ ...history.state, kept: null }, "", earlier.address);
  preferences.readAddress();
}

function look({ lang, theme }) {
  preferences.choose("lang", lang);
  preferences.choose("theme", theme);
}

async function report(client, reply, isOpening) {
  const { id, record } = client.save ?? {};
  hasBegun = Boolean(reply.progress) || (hasBegun && !isOpening);
  const address = hasBegun ? location.hash.replace(/([?&])step=[^&]*/, "$1") : location.hash;
  const place = { address, id, record };
  const isRefused = reply.screen === "error";
  if (isRefused && isFirstScreen)
    tell("refused", { cause: document.querySelector("#screen .cause").textContent });
  if (isOpening) {
    const isFirstBoard = isFirstScreen && Boolean(document.getElementById("table"));
    isAtGame = !isRefused && (reply.screen === "play" || isFirstBoard || place.address === game?.address);
    isFirstScreen &&= isRefused;
  }
  if (isAtGame) game = place;
  if (reply.skeleton) offerWayBack();
  if (!isRefused && (isOpening || reply.save || reply.progress)) {
    kept = { ...place, back: isAtGame ? null : game, progress: await readProgress() };
    tell("kept", kept);
  }
  if (isOpening) tellHeight();
  if (isOpening && reply.state !== "error") tell("ready", { src: client.address });
  for (const [type, detail] of reply.news ?? []) tell(type, detail);
}

/** In the menu, and in the masthead too unless a table's tools have taken the room. */
function offerWayBack() {
  const offer = (slot, className, isShown) => {
    const links = isShown ? [element("a", { href: game.address, className }, say("way_back"))] : [];
    document.getElementById(slot).replaceChildren(...links);
  };
  const isAway = game && !isAtGame;
  offer("menu-way-back", "button primary", isAway);
  offer("way-back", "button tool resume", isAway && !document.getElementById("table"));
}

/** A table fills whatever height it is given, and says 0. Any other screen is as high as its content. */
function tellHeight() {
  const { screen } = document.body.dataset;
  if (screen)
    tell("height", { screen, height: document.getElementById("table") ? 0 : document.body.offsetHeight });
}
