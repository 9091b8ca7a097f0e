// A figure, as `FigureOrder` in rotonde/app/protocol.py gives it, made into files that need no style sheet.
// rotonde/site/flatten.py does the same without a browser.

const SVG = "http://www.w3.org/2000/svg";
/** Written on an element where they differ from its parent's. */
const INHERITED = `fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-dasharray
  stroke-dashoffset stroke-linecap stroke-linejoin paint-order font-family font-size font-weight
  letter-spacing text-anchor dominant-baseline`.split(/\s+/);
const KEPT =
  /^(d|[xy][12]?|[cdr][xy]|r|width|height|points|viewBox|preserveAspectRatio|textLength|lengthAdjust|transform)$/;
/** A shape this many pixels outside the figure cannot reach into it, however thick its line. */
const REACH = 30;
const FACES = ["Oswald-500", "Oswald-600", "Atkinson-400"];

/** The text of an SVG file. Without its fonts it is 55 kB lighter, and takes the nearest that the reader has. */
export async function figureSvg(figure, { hasFonts = true } = {}) {
  const file = flatFigure(figure);
  const text = new XMLSerializer().serializeToString(file);
  return hasFonts ? text.replace(">", `><style>${await fonts()}</style>`) : text;
}

/** A PNG, as a blob. `scale` times 600 pixels wide. */
export async function figurePng(figure, scale = 2) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([await figureSvg(figure)], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [image.width * scale, image.height * scale];
  const paint = () => canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  // Safari loads a picture's own fonts only once it has drawn it.
  paint();
  await new Promise((resolve) => setTimeout(resolve, 100));
  paint();
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** An `<svg>` element with its look in attributes, which can stand in any page. */
export function flatFigure({ markup }) {
  const bench = document.createElement("div");
  Object.assign(bench, { className: "fig-bench", inert: true, innerHTML: markup });
  document.body.append(bench);
  try {
    unfold(bench);
    return flattened(bench.firstChild, null, bench.firstChild.getBoundingClientRect());
  } finally {
    bench.remove();
  }
}

function shape(name, attributes, ...children) {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of attributes) made.setAttribute(key, value);
  made.append(...children);
  return made;
}

/** A symbol takes its colours from where it is used, so a copy of it takes the place of each `<use>`. */
function unfold(bench) {
  const uses = [...bench.querySelectorAll("use:not(defs *)")];
  const opacities = uses.map((use) => getComputedStyle(use).opacity);
  for (const [n, use] of uses.entries()) {
    const symbol = bench.querySelector(`defs [id="${use.href.baseVal.slice(1)}"]`).cloneNode(true);
    const [x, y] = [use.x.baseVal.value, use.y.baseVal.value];
    const own = [...use.attributes].filter(({ name }) => !/^(href|x|y)$/.test(name));
    const moved = x || y ? shape("g", [["transform", `translate(${x} ${y})`]], symbol) : symbol;
    const stand = shape(
      "g",
      own.map(({ name, value }) => [name, value]),
      moved,
    );
    stand.style.opacity = opacities[n];
    use.replaceWith(stand);
  }
  if (uses.length) unfold(bench);
}

/** Mixed colours are computed in a notation that only browsers read. */
function plain(value) {
  const mixed = value.match(/^color\(srgb (\S+) (\S+) ([^\s)]+)(?: \/ ([^)]+))?\)$/);
  const bytes = mixed?.slice(1, 4).map((part) => Math.round(part * 255));
  return mixed ? `rgba(${bytes}, ${mixed[4] ?? 1})` : value.replaceAll(/(\d)px/g, "$1");
}

function isOutside(node, frame) {
  const { left, right, top, bottom } = node.getBoundingClientRect();
  return Math.max(frame.left - right, left - frame.right, frame.top - bottom, top - frame.bottom) > REACH;
}

/** A copy with its computed look as attributes, and without what is not shown. */
function flattened(node, above, frame) {
  if (node.nodeType === Node.TEXT_NODE)
    return above.textTransform === "uppercase" ? node.data.toUpperCase() : node.data;
  const { localName: name } = node;
  if (name === "title") return node.cloneNode(true);
  const style = getComputedStyle(node);
  const isHidden = style.display === "none" || style.opacity === "0" || style.visibility === "hidden";
  if (isHidden || name === "defs" || isOutside(node, frame)) return null;
  const own = new Map([...node.attributes].filter((a) => KEPT.test(a.name)).map((a) => [a.name, a.value]));
  for (const property of INHERITED) {
    const value = style.getPropertyValue(property);
    // Some programs let no text inherit its baseline.
    const isRepeated = name === "text" && property === "dominant-baseline" && value !== "auto";
    if (isRepeated || value !== above?.getPropertyValue(property)) own.set(property, plain(value));
  }
  if (style.opacity !== "1") own.set("opacity", style.opacity);
  if (style.scale !== "none") own.set("transform", `scale(${style.scale}) ${own.get("transform") ?? ""}`);
  const children = [...node.childNodes].map((child) => flattened(child, style, frame)).filter(Boolean);
  if (name === "g" && children.length < 2 && !(own.size && children.length)) return children[0];
  return shape(name, own, ...children);
}

/** The faces that figures use, as rules for the file. Offline or not, they are in the page's cache. */
async function fonts() {
  const rules = FACES.map(async (face) => {
    const [family, weight] = face.split("-");
    const response = await fetch(new URL(`../vendor/fonts/${face.toLowerCase()}.woff2`, import.meta.url));
    const bytes = btoa(String.fromCharCode(...new Uint8Array(await response.arrayBuffer())));
    return `@font-face{font-family:${family};font-weight:${weight};src:url(data:font/woff2;base64,${bytes})}`;
  });
  return (await Promise.allSettled(rules)).map(({ value }) => value ?? "").join("\n");
}
