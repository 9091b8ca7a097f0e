// Plays the cues of rotonde/ui/motion.py.

import { preferences } from "./text.js";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
let running = [];

export const isAnimated = () => Number(preferences.values.pace) > 0 && !reduced.matches;

/**
 * Call before the page is redrawn: it ends what is playing, and copies whatever is about to fly.
 * Call the function that it returns once the page is redrawn.
 */
export function prepareMotion(cues, pace) {
  for (const animation of running) animation.finish();
  running = [];
  if (!cues || !pace || !isAnimated()) return () => {};
  const flights = new Map(
    cues.filter((cue) => cue.source).map((cue) => [cue, lift(document.getElementById(cue.source))]),
  );
  return () => {
    const begun = new Set();
    for (const cue of cues) {
      const target = document.getElementById(cue.target);
      if (!target) continue;
      // Until its first cue begins, an element waits where that cue starts.
      const fill = cue.source || !begun.has(target) ? "backwards" : "none";
      const timing = { delay: cue.at * pace, duration: cue.length * pace, fill };
      if (!cue.source) {
        begun.add(target);
        running.push(target.animate(cue.frames, timing));
      } else if (flights.get(cue)) {
        running.push(fly(flights.get(cue), target, timing));
      }
    }
  };
}

/** A copy of an element, fixed over it and out of reach, with its box. */
export function lift(source) {
  if (!source) return null;
  const box = source.getBoundingClientRect();
  const copy = source.cloneNode(true);
  for (const part of [copy, ...copy.querySelectorAll("[id]")]) part.removeAttribute("id");
  for (const name of ["data-action", "data-inspect"]) copy.removeAttribute(name);
  copy.inert = true;
  copy.classList.add("flying");
  // Set here, where no game's style sheet can put it back into the layout.
  copy.style.position = "fixed";
  for (const side of ["left", "top", "width", "height"]) copy.style[side] = `${box[side]}px`;
  return { copy, box };
}

function fly({ copy, box }, target, timing) {
  // What is folded away is flown to where it is kept.
  while (!target.getClientRects().length && target.parentElement) target = target.parentElement;
  const goal = target.getBoundingClientRect();
  const dx = goal.x + goal.width / 2 - (box.x + box.width / 2);
  const dy = goal.y + goal.height / 2 - (box.y + box.height / 2);
  document.querySelector("#screen > *").append(copy);
  const there = `translate(${dx}px, ${dy}px) scale(0.4)`;
  const animation = copy.animate([{ opacity: 1 }, { opacity: 0.4, transform: there }], {
    ...timing,
    easing: "ease-in",
  });
  animation.finished.finally(() => copy.remove());
  return animation;
}
