// The stage: it shows what the camera sees, and takes pinch, wheel and drag.

import Panzoom from "../vendor/panzoom.js";
import { Camera } from "./camera.js";
import { scrollsHost } from "./framing.js";
import { isAnimated } from "./motion.js";
import { Signs } from "./signs.js";

/** In ms at the normal pace: how long another's move stays in view before the player's own things return. */
const LINGER = 900;
/** In pixels: how far a press may slide and still be a tap. Beyond that it drags. */
export const SLOP = 8;
/** The board lies this far within its lens, as table.css says, so that the browser can scroll to any part of it. */
const MARGIN = 20_000;

/** That of the board on screen, or null. */
export let camera = null;
let stage = null;

/** Call after each new skeleton. */
export function attachStage() {
  stage?.close();
  const element = document.querySelector(".stage");
  stage = element && new Stage(element);
  camera = stage?.camera ?? null;
}

/** Call after each drawing, with its order for the camera if it has one. */
export const frameStage = (order, length) => stage?.frame(order, length);

export function zoom(way) {
  if (way === "fit") camera?.toggleWhole();
  else camera?.zoom(way === "in" ? 1.5 : 1 / 1.5);
}

/** Brings into view those of these elements that are on the board. `options` are those of `Camera.reveal`. */
export function reveal(elements, options) {
  const boxes = stage?.boxesOf(elements.filter((element) => camera.content.contains(element))) ?? [];
  const corners = boxes.flatMap(({ x, y, width, height }) => [
    [x + width / 2, y + height / 2],
    ...(options?.showsAll
      ? [
          [x, y],
          [x + width, y + height],
        ]
      : []),
  ]);
  camera?.reveal(corners, options);
}

class Stage {
  #later = null;
  #window = "";

  constructor(element) {
    this.lens = element.querySelector(".lens");
    this.content = element.querySelector(".zoomed");
    this.camera = new Camera(this.content, (glides) => this.#show(glides));
    this.signs = new Signs(element, this.camera);
    const { x, y, width, height } = this.content.lastElementChild.viewBox.baseVal;
    this.bounds = { x, y, width, height };
    this.camera.setBoard(this.bounds);
    this.observer = new ResizeObserver(() => this.#resize());
    this.observer.observe(this.lens);
    // On a phone's side, the stage leaves it room.
    this.brief = document.getElementById("brief");
    if (this.brief) this.observer.observe(this.brief);
    this.#listen();
  }

  close() {
    this.observer.disconnect();
    this.panzoom.destroy();
    clearTimeout(this.#later);
  }

  /** `length` is how long the frame's animations last. */
  frame(order, length) {
    clearTimeout(this.#later);
    const { camera } = this;
    // A preview has no order, and is seen whole.
    if (!order && camera.mode === "following") camera.mode = "whole";
    if (!order) return;
    const { focus, action } = order;
    camera.setBoard(order.bounds ?? this.bounds, order);
    const isWatched = length > 0 && action.length > 0;
    // The board keeps still under a card that was picked up, unless it has nowhere in view to go.
    const isAimedAt = camera.isUnderCard && this.#middles(".lit[data-action]").some(camera.shows);
    if (!isAimedAt)
      camera.follow(isWatched || !order.isAsked ? [...action, ...focus] : [...focus, ...action]);
    if (isWatched && order.isAsked) this.#later = setTimeout(() => camera.follow(focus), length + LINGER);
    if (order.insists) camera.reveal(focus, order);
    this.signs.pointTo([...action, ...this.#middles("[data-action]")]);
  }

  #middles(selector) {
    const boxes = this.boxesOf([...this.content.querySelectorAll(selector)]);
    return boxes.map((box) => [box.x + box.width / 2, box.y + box.height / 2]);
  }

  /** In the board's units, even while the camera glides. */
  boxesOf(elements) {
    if (!elements.length) return [];
    const { x, y } = this.content.getBoundingClientRect();
    const scale = this.#shown().a;
    return elements
      .map((element) => element.getBoundingClientRect())
      .map(
        (box) => new DOMRect((box.x - x) / scale, (box.y - y) / scale, box.width / scale, box.height / scale),
      );
  }

  #shown = () => new DOMMatrix(getComputedStyle(this.content).transform);

  #resize() {
    const [before, now] = [this.#window, `${innerWidth} ${innerHeight}`];
    this.#window = now;
    this.brief?.parentElement.style.setProperty("--brief", `${this.brief.offsetHeight}px`);
    this.lens.scrollTo(MARGIN, MARGIN);
    this.camera.setSize({ width: this.lens.clientWidth, height: this.lens.clientHeight }, before !== now);
  }

  #show(glides) {
    const { camera, content } = this;
    const { x, y, scale } = camera.view;
    content.classList.toggle("gliding", glides && isAnimated());
    content.classList.toggle("far", !camera.isReadable);
    // By whole pixels, so that the browser can move what it has painted.
    content.style.transform = `translate(${Math.round(-x * scale)}px, ${Math.round(-y * scale)}px) scale(${scale})`;
    // Until the reader has zoomed a guest's board, a finger drawn up or down it scrolls the host.
    this.lens.style.touchAction = camera.mode !== "free" && scrollsHost() ? "pan-y" : "none";
    document.querySelector("[data-zoom=fit]")?.setAttribute("aria-pressed", camera.mode === "whole");
    this.signs.draw();
  }

  /** Panzoom reads the gestures, and the camera decides what comes of them. */
  #listen() {
    const { camera, lens } = this;
    let start = null;
    lens.addEventListener("pointerdown", ({ isPrimary }) => {
      clearTimeout(this.#later);
      if (!isPrimary) return;
      // The board stops under a finger.
      const { a: scale, e, f } = this.#shown();
      camera.view = start = { x: -e / scale, y: -f / scale, scale };
      camera.pan(0, 0);
      const [minScale, maxScale] = camera.limits;
      this.panzoom.setOptions({ minScale, maxScale, step: scale / 2 });
      this.panzoom.zoom(scale);
      this.panzoom.pan(-start.x, -start.y);
    });
    const onGesture = (_, { x, y, scale, originalEvent }) => {
      if (!originalEvent) return;
      const isTap = scale === start?.scale && Math.hypot(x + start.x, y + start.y) * scale < SLOP;
      if (isTap) return;
      start = null;
      camera.take({ x: -x, y: -y, scale });
    };
    this.panzoom = Panzoom(this.content, {
      canvas: true,
      cursor: "",
      touchAction: "",
      setTransform: onGesture,
      handleStartEvent: (event) => event.preventDefault(),
    });
    // Over a guest, the wheel scrolls the host, and zooms only with Ctrl, as a pinch on a touchpad does.
    const onWheel = (event) => {
      if (scrollsHost() && !event.ctrlKey) return;
      event.preventDefault();
      camera.zoom(1.12 ** -Math.sign(event.deltaY), { x: event.clientX, y: event.clientY });
    };
    lens.addEventListener("wheel", onWheel, { passive: false });
    // The browser scrolls to what a screen reader or a search has found.
    lens.addEventListener("scroll", () => {
      const [dx, dy] = [lens.scrollLeft - MARGIN, lens.scrollTop - MARGIN];
      if (Math.hypot(dx, dy) < 2 || !lens.clientHeight) return;
      lens.scrollTo(MARGIN, MARGIN);
      camera.pan(dx, dy);
    });
  }
}
