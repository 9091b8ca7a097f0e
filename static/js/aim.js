// Finding what a finger meant to touch, or what a dragged card is over.

import { camera, SLOP } from "./stage.js";

/** In pixels: how far a finger may miss. */
const REACH = 26;
const TAPPABLE = "[data-action], [data-inspect]";

/** Where the latest press on the board began. */
let press = null;
addEventListener(
  "pointerdown",
  ({ clientX: x, clientY: y, pointerType, target }) => {
    press = target.closest(".lens") && { x, y, isTouch: pointerType === "touch" };
  },
  true,
);

/** The thing that a click chose or asked about, or null. An unclear tap zooms in, if it `mayZoom`. */
export function tapped(event, mayZoom) {
  const direct = event.target.closest(TAPPABLE);
  const explained = event.target.closest("a, button, label") ? null : event.target.closest("[data-about]");
  const point = press;
  press = null;
  // A click with no press comes from a screen reader.
  if (!point || !event.target.closest(".lens")) return direct ?? explained;
  if (Math.hypot(event.clientX - point.x, event.clientY - point.y) > SLOP) return null;
  if (!point.isTouch) return direct ?? explained;

  const near = within(camera.content.querySelectorAll(TAPPABLE), point);
  const offered = near.filter(({ target }) => target.hasAttribute("data-action"));
  const [first, second] = direct && near[0]?.away < SLOP / 2 ? near : offered.length ? offered : near;
  if (!first && (direct ?? explained)) return direct ?? explained;
  if (explained && !direct && !offered.length) return explained;
  // Between two small things, look closer rather than guess. A tap on nothing asks for that too.
  const isUnclear = second && first.size < REACH && second.away - first.away < SLOP / 2;
  if (isUnclear || (!first && !camera.isReadable)) {
    if (mayZoom) camera.lookCloser(point);
    return null;
  }
  return first?.target ?? null;
}

/** Of the things that match a selector, the one at a point of the screen or else the nearest within reach. */
export function thingAt(point, selector) {
  const under = document.elementFromPoint(point.x, point.y);
  const direct = under?.closest(selector);
  if (!under?.closest(".lens")) return direct ?? null;
  const [nearest] = within(camera.content.querySelectorAll(selector), point);
  // Long things overlap where they meet, and the one on top need not be the nearest.
  return (direct?.querySelector("[data-spine]") ? null : direct) ?? nearest?.target ?? direct ?? null;
}

/** The things that are within reach of a point, the nearest first. */
function within(things, point) {
  const isClose = (box) =>
    Math.max(box.left - point.x, point.x - box.right, box.top - point.y, point.y - box.bottom) < REACH;
  return [...things]
    .map((target) => ({ target, box: target.getBoundingClientRect() }))
    .filter(({ box }) => isClose(box))
    .map(({ target, box }) => ({
      target,
      size: Math.min(box.width, box.height),
      away: distance(target, box, point),
    }))
    .filter(({ target, away }) => away < REACH && target.checkVisibility({ visibilityProperty: true }))
    .sort((a, b) => a.away - b.away);
}

/** How far a point is from a thing: from its centre or, if it is long, from the path that it names its spine. */
function distance(target, box, point) {
  const spine = target.querySelector("[data-spine]");
  const points = spine ? along(spine) : [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  return Math.min(...points.map(({ x, y }) => Math.hypot(x - point.x, y - point.y)));
}

function along(path) {
  const [length, toScreen] = [path.getTotalLength(), path.getScreenCTM()];
  const steps = Math.ceil(length / 8);
  return Array.from({ length: steps }, (_, n) =>
    path.getPointAtLength(((n + 0.5) / steps) * length).matrixTransform(toScreen),
  );
}
