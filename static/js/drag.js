// Dragging a card, by mouse or finger. It is two taps in one gesture: on the card, and on where it is dropped.
// rotonde/ui/kit.py says which cards can be dragged, and what takes them.

import { thingAt } from "./aim.js";
import { lift } from "./motion.js";
import { choiceOf, pressOn, startDrag } from "./presses.js";
import { camera, SLOP } from "./stage.js";

const TARGET = ":is(.lit, [data-drop])[data-action]:not([data-drags])";
/** In pixels: how near to the stage's edge a card pushes the board along, and how far in each frame. */
const EDGE = 26;
const PUSH = 5;
/** In ms: how long it must stay there first, since every card crosses an edge on its way in. */
const DWELL = 350;

/** `send` is given an action, and what tells whether it still holds. It resolves once that is drawn. */
export function listenToDrags(send) {
  let held = null;
  let drag = null;
  const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

  addEventListener("pointerdown", (event) => {
    const card = event.isPrimary && !event.button && event.target.closest("[data-drags][data-action]");
    held = card && { card, ...pointOf(event) };
    drag?.end();
    drag = null;
  });
  addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    if (held && Math.hypot(event.clientX - held.x, event.clientY - held.y) > SLOP) {
      const holds = startDrag(held.card);
      if (holds()) drag = new Drag(held.card, send, holds, event.pointerType === "touch");
      held = null;
    }
    drag?.move(pointOf(event));
  });
  const stop = (finish) => {
    if (drag) finish(drag);
    held = drag = null;
  };
  addEventListener("pointerup", (event) => stop((it) => it.drop(pointOf(event))));
  addEventListener("pointercancel", () => stop((it) => it.drop(null)));
  // Any key may change what is chosen.
  addEventListener("keydown", () => stop((it) => it.end()));
  addEventListener("hashchange", () => stop((it) => it.end()));
}

class Drag {
  #over = null;
  #point = null;
  #atEdgeSince = null;

  constructor(card, send, holds, isTouch) {
    Object.assign(this, { send, holds, action: card.dataset.action });
    const { copy, box } = lift(card);
    this.ghost = copy;
    // A finger must not hide the card, nor the card what is under the finger.
    this.grip = { x: box.x + box.width / 2, y: isTouch ? box.bottom + 14 : box.y + box.height * 0.9 };
    copy.classList.add("dragged");
    document.querySelector("#screen > *").append(copy);
    /** The panel to which its own tap takes it, if it has one. */
    this.home = document.getElementById(card.dataset.drags);
    this.home?.classList.add("takes-card");
    document.body.classList.toggle("dragging", !this.home);
    const isChosen = card.getAttribute("aria-pressed") === "true";
    this.choosing = this.home || isChosen ? null : send(this.action, holds);
    const held = camera;
    held.isUnderCard = Boolean(this.choosing);
    this.choosing?.then(() => (held.isUnderCard = false));
    this.#frame();
  }

  move(point) {
    this.#point = point;
    this.ghost.style.transform = `translate(${point.x - this.grip.x}px, ${point.y - this.grip.y}px)`;
  }

  #frame() {
    if (!this.ghost.isConnected) return this.end();
    requestAnimationFrame(() => this.#frame());
    if (!this.#point) return;
    if (!this.home) this.#push(this.#point);
    const over = this.#targetAt(this.#point);
    if (over !== this.#over) this.#over?.classList.remove("aimed");
    this.#over = over;
    if (over && !over.classList.contains("aimed")) over.classList.add("aimed");
  }

  #targetAt = (point) => thingAt(point, this.home ? `#${this.home.id}` : TARGET);

  #push({ x, y }) {
    const { left, right, top, bottom } = camera.content.parentElement.getBoundingClientRect();
    const way = (at, from, to) => (at < from + EDGE ? -1 : at > to - EDGE ? 1 : 0);
    const [dx, dy] = [way(x, left, right), way(y, top, bottom)];
    const isAtEdge = (dx || dy) && x >= left && x <= right && y >= top && y <= bottom && !this.#over;
    this.#atEdgeSince = isAtEdge ? (this.#atEdgeSince ?? performance.now()) : null;
    if (isAtEdge && performance.now() - this.#atEdgeSince > DWELL) camera.pan(dx * PUSH, dy * PUSH);
  }

  /** A card that is dropped on nothing goes back, unless it was chosen before. */
  async drop(point) {
    if (this.isEnded) return;
    const seen = point && this.#targetAt(point);
    const isDrawn = document.body.dataset.state !== "thinking";
    const isOnBoard = point && document.elementFromPoint(point.x, point.y)?.closest(".lens");
    const { x, y } = camera.view;
    this.end();
    if (this.home) return seen && this.send(this.action, this.holds);
    await this.choosing;
    // A quick hand may reach a place on the board before it is lit. An answer must have been seen.
    const isStill = isOnBoard && camera.view.x === x && camera.view.y === y;
    const target = isDrawn ? seen : isStill && thingAt(point, `.zoomed ${TARGET}`);
    // A place that cannot take the card says why.
    const barred = isStill && thingAt(point, ".zoomed [data-inspect]");
    const tapped = target || barred;
    if (tapped) this.send(choiceOf(tapped), pressOn(tapped).holds);
    else if (this.choosing) this.send(this.action, () => this.#isChosen());
  }

  #isChosen = () =>
    Boolean(document.querySelector(`[data-action="${CSS.escape(this.action)}"][aria-pressed=true]`));

  end() {
    if (this.isEnded) return;
    this.isEnded = true;
    this.ghost.remove();
    this.#over?.classList.remove("aimed");
    this.home?.classList.remove("takes-card");
    document.body.classList.remove("dragging");
  }
}
