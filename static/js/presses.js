// A press acts only on what the person could see when they began it. Every control goes through this.
//
// A first press is refused if it would answer a question that came after it began. The second press of a
// double tap, click or Enter was decided before the first was answered, so it is judged by what the first
// one saw. It counts only on a thing of the game while the question is the same, or on a control that has
// `data-repeats`, such as a deck from which two cards are drawn.

import { tapped } from "./aim.js";
import { preferences } from "./text.js";

/** In ms: the longest gap within a double tap, and how long hammering is held back. */
const GAP = 400;
const BURST = 1000;
/** On a slow device the answer may come later than that. Nobody reads one and aims in this time. */
const REACTION = 200;
/** A control with `data-guarded`, which shows a hand, takes no press this soon after any other. */
const GUARD = 550;
/** In pixels: how far a second press may land from the first. */
const SLOP = { mouse: 12, pen: 24, touch: 40 };

const CHOICE = "[data-action], [data-inspect]";
const CONTROL = `:is(a, button, label, summary, input, select):not(${CHOICE})`;
/** What answers the question on screen. */
const ANSWER = "[data-action], #screen .primary[data-command]";

/** Which screen is drawn, which of its questions, and for whose eyes. */
let sight = { screen: 0, question: null, viewer: null };
/** The press that is under way, the last that ended in a click, and the last that counted. */
let begun = null;
let last = null;
let counted = null;
/** From the start of a drag, even one that is called off, until its pointer has been lifted. */
let isDragging = false;

/** The menu or the drawer that is open, if any. */
export const overlay = () => document.querySelector(":popover-open");

export const choiceOf = (control) => control.dataset.action ?? control.dataset.inspect;

/** Call as each frame is drawn. */
export function noteDrawn({ skeleton, question, viewer }) {
  sight = { screen: sight.screen + Boolean(skeleton), question, viewer };
  if (counted) counted.answered ??= performance.now();
  const guarded = document.querySelector("[data-guarded]");
  const left = guardedUntil() - performance.now();
  if (!guarded || left <= 0) return;
  guarded.setAttribute("aria-disabled", "true");
  setTimeout(() => guarded.removeAttribute("aria-disabled"), left);
}

const isPaced = () => Number(preferences.values.pace) > 0;
const guardedUntil = () => (counted?.kind === "touch" || (counted && isPaced()) ? counted.ended + GUARD : 0);

class Press {
  /** `point` is where a pointer came down; a key has none. */
  constructor(kind, time, point = null) {
    Object.assign(this, { kind, time, point, sight });
    this.first = this.#isSecond() ? counted : null;
  }

  #isSecond() {
    if (!counted || !this.kind || last?.kind !== this.kind) return false;
    const { point, time } = this;
    if (point && Math.hypot(point.x - last.point.x, point.y - last.point.y) > SLOP[this.kind]) return false;
    const isQuick = time - last.ended < GAP && time - counted.ended < BURST;
    const isLate = counted.answered - counted.ended < BURST && time - counted.answered < REACTION;
    return isQuick || isLate;
  }

  /** `clicks` is the system's count of a mouse's clicks. */
  land(control, time, clicks) {
    // With the pace off, a quick hand is trusted: a click that the system does not count as double, and a key
    // for as long as the same person is looking.
    const isMeant = this.point
      ? this.kind === "mouse" && clicks < 2
      : this.first?.sight.viewer === sight.viewer;
    if (isMeant && !isPaced()) this.first = null;
    if (this.first) this.sight = this.first.sight;
    this.ended = time;
    this.control = control;
    this.name = control && nameOf(control);
    this.box = control?.getBoundingClientRect();
    this.isEarly = control?.hasAttribute("data-guarded") && this.time < guardedUntil();
    this.repeats = Boolean(control?.hasAttribute("data-repeats"));
  }

  /** What it landed on, if that is still on screen with the same meaning. A redrawn choice may have moved. */
  #find() {
    const { control, name } = this;
    if (control?.isConnected && nameOf(control) === name) return control;
    const value = control && CSS.escape(name);
    return value && document.querySelector(`[data-action="${value}"], [data-inspect="${value}"]`);
  }

  /** Asked at the click, and again when Python's turn comes, since the screen may have changed by then. */
  holds = () => {
    const { first } = this;
    if (!this.control) return !first;
    const control = this.#find();
    if (!control || this.isEarly) return false;
    if (this.sight.screen !== sight.screen && (first || control.closest("#screen"))) return false;
    const isSameQuestion = this.sight.question === sight.question;
    if (!first) return isSameQuestion || this.repeats || !control.matches(ANSWER);
    if (first.repeats && this.name === first.name) return true;
    if (this.name !== first.name && this.point && isWithin(this.point, first.box)) return false;
    // A neighbour of the first thing may be chosen too, but not one that has taken its place, or that it hid.
    const isChoice = (thing) => Boolean(thing?.matches(`${CHOICE}, label, input`) && thing.checkVisibility());
    return isSameQuestion && isChoice(control) && isChoice(first.#find());
  };
}

const isWithin = ({ x, y }, box) => box && x > box.left && x < box.right && y > box.top && y < box.bottom;

/** What a control means, whichever element shows it. */
const nameOf = (control) =>
  choiceOf(control) ??
  JSON.stringify([control.dataset, control.id, control.getAttribute("href"), label(control)]);

/** Only for want of anything else: some change as they are used. */
const label = (control) => (control.id || control.dataset.command ? "" : control.textContent);

const presses = new WeakMap();

/** The press that ended in this click, or in this key on a thing that is no button. */
export const pressOf = (event) => presses.get(event);

/** A press that lands on a control now, as a dropped card does. */
export function pressOn(control, press = new Press(null, performance.now())) {
  press.first = null;
  press.land(control, performance.now(), 0);
  return press;
}

/** The press under way drags this control, and so ends in no click. Returns what tells whether it holds. */
export function startDrag(control) {
  const press = pressOn(control, begun ?? undefined);
  isDragging = true;
  begun = null;
  return press.holds;
}

/** Clicks a control for the key that stands for it. Escape only drops things, and may come as fast as it likes. */
export function pressShortcut(event, control) {
  if (event.repeat && !control.hasAttribute("data-repeats")) return;
  if (event.key !== "Escape")
    begun = Object.assign(new Press(event.key, event.timeStamp), { isShortcut: true });
  control.click();
}

/** Refused presses stop here, before any other listener or the browser acts on them. */
export function guardPresses() {
  const listen = (type, listener) => addEventListener(type, listener, true);

  listen("pointerdown", (event) => {
    begun = new Press(event.pointerType, event.timeStamp, { x: event.clientX, y: event.clientY });
    // A press that closes the menu or a drawer must not also play what lies behind it.
    begun.isClosing = overlay()?.contains(event.target) === false;
  });
  listen("pointercancel", () => (begun = null));
  for (const type of ["pointerup", "pointercancel"])
    listen(type, ({ isPrimary }) => isPrimary && isDragging && setTimeout(() => (isDragging = false)));
  // A list opens, and a slider moves, before any click.
  listen("mousedown", (event) => {
    const first = begun?.first;
    if (first && first.sight.screen !== sight.screen) event.preventDefault();
  });

  listen("keydown", (event) => {
    const { key, target } = event;
    if ((key !== "Enter" && key !== " ") || target.matches("textarea, input:not([type=radio])")) {
      begun = null;
      if (last?.kind !== key) last = null;
    } else if (event.repeat) {
      if (target.matches(`${CHOICE}, ${CONTROL}`)) refuse(event);
    } else {
      begun = new Press("key", event.timeStamp);
      if (target.matches("g[data-action]")) judge(event, target);
    }
  });

  listen("click", (event) => {
    if (!event.isTrusted && !begun?.isShortcut) begun = null;
    if ((isDragging && event.isTrusted) || (begun?.isClosing && event.target.closest("#screen"))) {
      begun = null;
      return refuse(event);
    }
    judge(event, tapped(event, !begun?.first) ?? event.target.closest(CONTROL));
  });
}

function judge(event, control) {
  // A click with no press comes from a screen reader or a label.
  const press = begun ?? new Press(null, event.timeStamp);
  begun = null;
  press.land(control, event.timeStamp, event.detail);
  const holds = press.holds();
  if (press.kind) last = press;
  if (!holds) return refuse(event);
  if (press.kind) counted = press;
  presses.set(event, press);
}

function refuse(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
