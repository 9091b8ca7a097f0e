// A win's moment: the banner's train steams in, under a shower of tickets and confetti.

import { isAnimated } from "./motion.js";
import { element } from "./text.js";

const PIECES = 54;
/** In ms. */
const RUN = 1900;
const FALL = 2000;

let shower = null;

const between = (low, high) => low + Math.random() * (high - low);

/** Call as each frame is drawn. It begins with the sound of a win, which is ordered once, as the game ends. */
export function celebrate(sounds, pace) {
  const train = document.querySelector(".ending.won .parade");
  if (!train) return shower?.remove();
  const [, time] = sounds?.find(([name]) => name === "win") ?? [];
  if (time === undefined || !isAnimated()) return;
  steamIn(train, time * pace);
  rain(time * pace);
}

function steamIn(train, delay) {
  const way = train.parentElement.clientWidth;
  const timing = { delay, duration: RUN, fill: "backwards", easing: "cubic-bezier(0.3, 0.4, 0.4, 1)" };
  train.animate({ translate: [`${-way}px`, "0px"] }, timing);
  for (const wheel of train.querySelectorAll(".spokes"))
    wheel.animate({ rotate: ["0turn", "5turn"] }, timing);
  for (const [n, puff] of train.querySelectorAll(".puffs > *").entries())
    puff.animate({ scale: [1, 0.5, 1.25, 1] }, { delay: delay + 90 * n, duration: RUN / 4, iterations: 4 });
}

function rain(delay) {
  shower?.remove();
  const pieces = Array.from({ length: PIECES }, (_, n) =>
    element("i", { className: `seat-${n % 4} ${n % 3 ? "fleck" : "stub"}` }),
  );
  const own = element("div", { className: "shower", inert: true }, ...pieces);
  shower = own;
  document.body.append(own);
  const falls = pieces.map((piece, n) => {
    const [x, spin] = [((n + Math.random()) * 100) / PIECES, between(-2, 2)];
    const frames = {
      translate: [`${x}vw 0`, `${x + between(-12, 12)}vw calc(100vh + 6rem)`],
      transform: ["rotate(0turn) rotateX(0turn)", `rotate(${spin}turn) rotateX(${n % 3 ? 3 : 0.1}turn)`],
    };
    const duration = FALL * between(0.8, 1.25);
    return piece.animate(frames, { delay: delay + between(0, 700), duration, easing: "ease-in" }).finished;
  });
  Promise.allSettled(falls).then(() => own.remove());
}
