// Puts a frame from Python on the page.

import { Idiomorph } from "../vendor/idiomorph.js";
import { celebrate } from "./celebration.js";
import { mayTakeFocus } from "./framing.js";
import { prepareMotion } from "./motion.js";
import { noteDrawn } from "./presses.js";
import { markPanels } from "./signs.js";
import { playSounds } from "./sound.js";
import { attachStage, frameStage } from "./stage.js";
import { element } from "./text.js";

const screen = document.getElementById("screen");
const announcer = document.getElementById("announcer");

/** Where the keyboard goes when the thing that it was on is gone: the first of these that exists. */
const LANDINGS = [
  "#curtain .primary",
  "#curtain a, #curtain button",
  "#remark .primary",
  "#slider",
  "#bench .controls [data-action]",
  ".pager .primary",
  "#choices .primary",
  ".stage .lit[tabindex]",
  "#choices [data-action]:not([data-last])",
  "#hand [data-action]",
  "#table [data-action]",
];

let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

/** Whether the keyboard is waiting for the next question. */
let adrift = false;

export function render(frame, pace) {
  const focused = document.activeElement;
  const meaning = focused.dataset.action;
  const startMotion = prepareMotion(frame.motion?.cues, pace);
  if (frame.skeleton) screen.innerHTML = frame.skeleton;
  renderParts(frame.parts);
  document.title = `${frame.title} · Rotonde`;
  const cameFrom = document.body.dataset.screen;
  document.body.dataset.screen = frame.screen;
  if (frame.skeleton) attachStage();
  frameStage(frame.camera, (frame.motion?.length ?? 0) * pace);
  markPanels();
  if (frame.sounds || frame.skeleton) playSounds(frame.sounds ?? [], pace);
  startMotion();
  celebrate(frame.sounds, pace);

  noteDrawn(frame);

  // What was said of another screen, or before a hand-over, may be private.
  if (frame.skeleton) announcer.replaceChildren();
  if (frame.announce) {
    announcer.append(element("p", {}, frame.announce));
    if (announcer.childElementCount > 8) announcer.firstElementChild.remove();
  }
  if (cameFrom && cameFrom !== frame.screen) {
    scrollTo(0, 0);
    if (mayTakeFocus()) screen.focus({ preventScroll: true });
    adrift = byKeyboard;
  } else if (!focused.checkVisibility() || (meaning && focused.dataset.action !== meaning)) {
    // A screen reader's clicks come with no key press, so a lost focus is always found again.
    adrift = true;
  }
  const inviting = byKeyboard && screen.querySelector("#remark .primary");
  if ((adrift && frame.state !== "thinking") || inviting) land();
  document.dispatchEvent(new Event("rotonde:drawn"));
}

/** By itself, it leaves whatever is moving to play on. */
export function renderParts(parts) {
  for (const [id, markup] of Object.entries(parts)) morph(document.getElementById(id), markup);
  // For the style sheets. With `:has()` above the table, each change of it would restyle far more.
  document.documentElement.toggleAttribute("data-table", Boolean(document.getElementById("table")));
  for (const id of ["remark", "account", "curtain", "bench", "brief"]) {
    const kind = document.getElementById(id)?.firstElementChild?.className;
    if (kind === undefined) delete document.body.dataset[id];
    else if (document.body.dataset[id] !== kind) document.body.dataset[id] = kind;
  }
}

function land() {
  adrift = false;
  if (!mayTakeFocus()) return;
  const target =
    LANDINGS.flatMap((selector) => [...screen.querySelectorAll(selector)]).find((it) =>
      it.checkVisibility(),
    ) ?? screen;
  target.focus({ preventScroll: true, focusVisible: byKeyboard });
}

function morph(part, markup) {
  // Parsed inside a twin of the part, so that SVG stays SVG.
  const twin = part.cloneNode(false);
  twin.innerHTML = markup;
  Idiomorph.morph(part, [...twin.childNodes], {
    morphStyle: "innerHTML",
    ignoreActiveValue: document.activeElement.matches("input, textarea"),
    callbacks: {
      afterNodeAdded: (node) => node.matches?.("[data-reveal]") && node.scrollIntoView({ block: "nearest" }),
      beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh),
      // Whether a section is unfolded is the reader's business.
      beforeAttributeUpdated: (name) => name !== "open" && name !== "aria-expanded",
    },
  });
}
