// A figure, made small enough for the `figure` attribute of <rotonde-board>. docs/embedding.md gives its form.

import { flatFigure } from "./picture.js";
import { element } from "./text.js";

const SVG = "http://www.w3.org/2000/svg";
/** In pixels: how far outside the stage a line may lie and still be seen, and how far it may be moved. */
const [REACH, SLIGHT] = [14, 0.6];
/** A path of this many characters is worth thinning. */
const LONG = 200;

export async function packedFigure(figure) {
  await document.fonts.ready;
  const text = new XMLSerializer().serializeToString(lightFigure(figure));
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** The stage and the rows. The element sets the words beside them. */
function lightFigure({ game, title, caption, markup }) {
  const picture = element("template", { innerHTML: markup }).content.querySelector(".fig-picture");
  picture.setAttribute("class", `fig game-${game}`);
  const flat = flatFigure({ markup: picture.outerHTML });
  const bench = document.body.appendChild(element("div", { className: "fig-bench", inert: true }, flat));
  crop(flat.querySelector("[preserveAspectRatio$=slice]"));
  // The host has none of our fonts, and its own are wider.
  const lengths = [...flat.querySelectorAll("text")].map((text) => [text, text.getComputedTextLength()]);
  bench.remove();
  for (const [text, length] of lengths.filter(([text]) => text.textContent.length > 3)) {
    text.setAttribute("textLength", Math.round(length));
    text.setAttribute("lengthAdjust", "spacingAndGlyphs");
  }
  for (const shape of [...flat.querySelectorAll("*")].reverse()) {
    if (shape.matches("title, g:empty")) shape.remove();
    for (const attribute of shape.attributes) attribute.value = rounded(attribute.value);
  }
  const words = (name, textContent) => Object.assign(document.createElementNS(SVG, name), { textContent });
  flat.prepend(words("title", title), words("desc", caption));
  return flat;
}

/** To three figures. One that runs into the next number, as they may in a path, keeps its point. */
const rounded = (value) =>
  value.replace(/(?<![\d.])\d+\.\d+(?![\d.])/g, (number) =>
    Number(Number(number).toFixed(number < 10 ? 2 : number < 100 ? 1 : 0)),
  );

/** Takes out what cannot be seen of the stage. */
function crop(stage) {
  const { x: left, y: top } = stage.ownerSVGElement.getBoundingClientRect();
  const [right, bottom] = [left + stage.width.baseVal.value, top + stage.height.baseVal.value];
  const isBeyond = (points) =>
    points.every(({ x }) => x < left - REACH) ||
    points.every(({ x }) => x > right + REACH) ||
    points.every(({ y }) => y < top - REACH) ||
    points.every(({ y }) => y > bottom + REACH);
  const shapes = [...stage.querySelectorAll(":not(g, svg, tspan, title)")];
  const measured = shapes.map((shape) => [shape, shape.getBoundingClientRect(), shape.getScreenCTM()]);
  for (const [shape, box, toScreen] of measured) {
    const outline = shape.getAttribute("d") ?? "";
    if (isBeyond([box, { x: box.right, y: box.bottom }])) shape.remove();
    else if (outline.length > LONG && !/[^MLZ\d\s.,-]/i.test(outline)) {
      const isUnseen = (points) => isBeyond(points.map((point) => point.matrixTransform(toScreen)));
      const scale = Math.hypot(toScreen.a, toScreen.b);
      const lines = linesOf(outline).filter(({ points }) => !isUnseen(points));
      const texts = lines.map(({ points, end }) => written(corners(points, isUnseen, scale), scale) + end);
      shape.setAttribute("d", texts.join(""));
    }
  }
}

/** Those of a path that has only straight ones, such as a coast. */
function linesOf(outline) {
  const [lines, origin] = [[], new DOMPoint()];
  let at = origin;
  for (const [, command, rest] of outline.matchAll(/([MLZ])([^MLZ]*)/gi)) {
    if (/m/i.test(command)) lines.push({ points: [], end: "" });
    const line = lines.at(-1);
    if (/z/i.test(command)) [line.end, at] = ["z", line.points[0]];
    const numbers = (rest.match(/-?(\d*\.\d+|\d+)/g) ?? []).map(Number);
    for (let n = 0; n < numbers.length; n += 2) {
      const from = /[ml]/.test(command) ? at : origin;
      at = new DOMPoint(from.x + numbers[n], from.y + numbers[n + 1]);
      line.points.push(at);
    }
  }
  return lines;
}

/** Without those that are out of sight, or too slight to see. `scale` is in pixels for each unit. */
function corners(points, isUnseen, scale) {
  let last = 0;
  return points.filter((point, n) => {
    const [from, to] = [points[last], points[n + 1]];
    if (!n || !to) return true;
    const length = ({ x, y }) => Math.hypot(x - from.x, y - from.y);
    const offset = ({ x, y }) =>
      ((x - from.x) * (to.y - from.y) - (y - from.y) * (to.x - from.x)) / length(to);
    const isSlight = (cut) => length(cut) <= length(to) && Math.abs(offset(cut)) * scale < SLIGHT;
    if (isUnseen([from, point, to]) || points.slice(last + 1, n + 1).every(isSlight)) return false;
    last = n;
    return true;
  });
}

/** In whole units where those are smaller than a pixel, and otherwise in tenths. */
function written(points, scale) {
  const parts = scale < 0.8 ? 1 : 10;
  const step = (n, axis) =>
    (Math.round(points[n][axis] * parts) - Math.round((points[n - 1]?.[axis] ?? 0) * parts)) / parts;
  const steps = points.map((_, n) => `${"Ml"[n] ?? " "}${step(n, "x")} ${step(n, "y")}`);
  return steps.join("").replaceAll(" -", "-");
}
