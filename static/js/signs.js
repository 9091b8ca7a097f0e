// Signs that there is more than is in view: at the edges of the stage, and of any panel that scrolls.

import { isAnimated } from "./motion.js";
import { element } from "./text.js";

const SIDES = ["left", "right", "top", "bottom"];
const PLACES = [0.15, 0.25, 0.38, 0.5, 0.62, 0.75, 0.85];
/** In pixels, from the middle of a sign to that of a thing. */
const CLEARANCE = 55;
/** In pixels: how far into a panel its arrow reaches, and how far to each side. */
const ARROW = 18;
const SCROLLS = "#screen :is(.cards, .choices, .scrolls)";

/** A tab on each edge of the stage beyond which lies something to choose, or something that has just happened. */
export class Signs {
  #points = [];

  constructor(stage, camera) {
    this.camera = camera;
    this.tabs = SIDES.map((side) =>
      element("i", { className: `beyond ${side}`, hidden: true, onclick: () => this.#go(side) }),
    );
    stage.append(...this.tabs);
  }

  pointTo(points) {
    this.#points = points;
    this.draw();
  }

  draw() {
    for (const [n, side] of SIDES.entries()) {
      const [nearest] = this.#beyond(side);
      this.tabs[n].hidden = !nearest;
      if (nearest) this.tabs[n].style.setProperty("--along", `${Math.round(this.#place(n, nearest) * 100)}%`);
    }
  }

  /** As a fraction of its side: towards a point, and clear of the things that are in view if it can be. */
  #place(side, [towardsX, towardsY]) {
    const { x, y, width, height } = this.camera.seen;
    const wanted = side < 2 ? (towardsY - y) / height : (towardsX - x) / width;
    const at = (along) =>
      side < 2 ? [x + side * width, y + along * height] : [x + along * width, y + (side - 2) * height];
    const inView = this.#points.filter(([a, b]) => a > x && a < x + width && b > y && b < y + height);
    const isClear = ([a, b]) =>
      inView.every((point) => Math.hypot(point[0] - a, point[1] - b) * this.camera.view.scale > CLEARANCE);
    const places = [...PLACES].sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
    return places.find((along) => isClear(at(along))) ?? places[0];
  }

  /** The points that lie further beyond this side than beyond any other, the nearest first. */
  #beyond(side) {
    const { x, y, width, height } = this.camera.seen;
    return this.#points
      .map((point) => ({
        point,
        gaps: [x - point[0], point[0] - x - width, y - point[1], point[1] - y - height],
      }))
      .map(({ point, gaps }) => ({ point, gap: gaps[SIDES.indexOf(side)], most: Math.max(...gaps) }))
      .filter(({ gap, most }) => gap > 0 && gap === most)
      .sort((a, b) => a.gap - b.gap)
      .map(({ point }) => point);
  }

  #go(side) {
    this.camera.handBack();
    this.camera.reveal(this.#beyond(side));
  }
}

/** Call when the panels may have changed. */
export function markPanels() {
  cutAccount();
  markScrolling(document.querySelectorAll(SCROLLS));
}

/** An account that is short of room ends with a whole line, and gets `data-lines`. */
function cutAccount() {
  const account = document.getElementById("account");
  const list = account?.querySelector("ul");
  if (account) delete account.dataset.lines;
  if (!list?.offsetParent || list.scrollHeight <= list.clientHeight + 2) return;
  const lines = Math.floor(list.clientHeight / Number.parseFloat(getComputedStyle(list).lineHeight));
  account.dataset.lines = lines;
  account.style.setProperty("--lines", lines || 1);
}

/** Gives each panel that scrolls `data-more`, with the sides on which some of it is hidden. */
function markScrolling(panels) {
  const found = [...panels].map((panel) => {
    const { scrollLeft: left, scrollTop: top } = panel;
    const { overflowX, overflowY } = getComputedStyle(panel);
    const across = overflowX === "auto" ? [left, panel.scrollWidth - panel.clientWidth - left] : [0, 0];
    const down = overflowY === "auto" ? [top, panel.scrollHeight - panel.clientHeight - top] : [0, 0];
    return SIDES.filter((_, n) => [...across, ...down][n] > 4).join(" ");
  });
  for (const [n, sides] of found.entries()) {
    if (sides) panels[n].dataset.more = sides;
    else delete panels[n].dataset.more;
  }
}

/** The way in which a press on a panel's arrow scrolls it, as `[left, top]`; or null, off any arrow. */
function wayOf(panel, { clientX: x, clientY: y }) {
  const { left, right, top, bottom, width, height } = panel.getBoundingClientRect();
  const arrows = {
    left: [x - left, y - (top + bottom) / 2, [-width, 0]],
    right: [right - x, y - (top + bottom) / 2, [width, 0]],
    bottom: [bottom - y, x - (left + right) / 2, [0, height]],
  };
  const found = panel.dataset.more.split(" ").map((side) => arrows[side] ?? []);
  return found.find(([depth, aside]) => depth < ARROW && Math.abs(aside) < ARROW)?.[2] ?? null;
}

// An arrow is no element, so its click would go to the card beneath. This hears it before presses.js does.
let scroll = null;
function noteArrow(event) {
  const panel = event.target.closest?.("[data-more]");
  const way = panel && wayOf(panel, event);
  const behavior = isAnimated() ? "smooth" : "instant";
  scroll = way && (() => panel.scrollBy({ left: way[0] * 0.7, top: way[1] * 0.7, behavior }));
}
function followArrow(event) {
  if (!scroll || !event.detail) return;
  event.stopImmediatePropagation();
  scroll();
}
addEventListener("pointerdown", noteArrow, true);
addEventListener("click", followArrow, true);

addEventListener("scroll", ({ target }) => target.matches?.(SCROLLS) && markScrolling([target]), true);
addEventListener("resize", markPanels);
document.fonts.addEventListener("loadingdone", markPanels);
