// The board on screen as an SVG file that needs no style sheet, so that any program can show it.

const SVG = "http://www.w3.org/2000/svg";
const WIDTH = 1200;
/** Written on an element where they differ from its parent's. */
const INHERITED = `fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-dasharray
  stroke-dashoffset stroke-linecap stroke-linejoin paint-order font-family font-size font-weight font-style
  letter-spacing text-anchor dominant-baseline`.split(/\s+/);
const KEPT =
  /^(d|[xy][12]?|[cdr][xy]|r|width|height|points|viewBox|preserveAspectRatio|(text|path)Length|lengthAdjust)$/;

export async function boardPicture() {
  const stage = document.querySelector(".zoomed");
  const board = stage.lastElementChild.viewBox.baseVal;
  const height = Math.round((WIDTH * board.height) / board.width);
  const file = shape("svg", { viewBox: `0 0 ${WIDTH} ${height}`, width: WIDTH, height });
  const fill = plain(getComputedStyle(stage.closest(".stage")).backgroundColor);
  file.append(shape("title", {}, document.title), shape("style", {}, await fonts()));
  file.append(shape("rect", { width: WIDTH, height, fill }));
  for (const sheet of stage.children) {
    const copy = flattened(sheet, null);
    for (const [name, value] of Object.entries({ width: WIDTH, height })) copy.setAttribute(name, value);
    file.append(copy);
  }
  return new XMLSerializer().serializeToString(file);
}

function shape(name, attributes, ...children) {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children.filter(Boolean));
  return made;
}

/** Mixed colours are computed in a notation that only browsers read. */
function plain(value) {
  const mixed = value.match(/^color\(srgb (\S+) (\S+) ([^\s)]+)(?: \/ ([^)]+))?\)$/);
  const bytes = mixed?.slice(1, 4).map((part) => Math.round(part * 255));
  return mixed ? `rgba(${bytes}, ${mixed[4] ?? 1})` : value.replaceAll(/(\d)px/g, "$1");
}

/** A copy with its computed look as attributes, and without what is not shown. */
function flattened(node, above) {
  if (node.nodeType === Node.TEXT_NODE)
    return above.textTransform === "uppercase" ? node.data.toUpperCase() : node.data;
  const style = getComputedStyle(node);
  const isHidden = style.display === "none" || style.opacity === "0" || style.visibility === "hidden";
  if (isHidden || node.matches("title, defs, clipPath")) return null;
  const isUse = node.localName === "use";
  const own = [...node.attributes].filter(({ name }) => !isUse && KEPT.test(name));
  const copy = shape(isUse ? "g" : node.localName, Object.fromEntries(own.map((a) => [a.name, a.value])));
  for (const name of INHERITED) {
    const value = style.getPropertyValue(name);
    if (value !== above?.getPropertyValue(name)) copy.setAttribute(name, plain(value));
  }
  if (style.opacity !== "1") copy.setAttribute("opacity", style.opacity);
  if (node.localName === "svg") copy.setAttribute("overflow", style.overflowX);
  else place(copy, node);
  copy.append(
    ...(isUse ? [used(node, style)] : [...node.childNodes].map((n) => flattened(n, style))).filter(Boolean),
  );
  return copy;
}

/** Whatever moves an element within its parent, be it an attribute or a style. */
function place(copy, node) {
  const [within, own] = [node.parentElement.getScreenCTM(), node.getScreenCTM()];
  const { a, b, c, d, e, f } = within.inverse().multiply(own);
  const matrix = [a, b, c, d, e, f].map((value) => Number(value.toFixed(3))).join(" ");
  if (matrix !== "1 0 0 1 0 0") copy.setAttribute("transform", `matrix(${matrix})`);
}

/** A symbol takes its colours from where it is used, so it is drawn there for a moment to be read. */
function used(use, style) {
  const symbol = document.getElementById(use.href.baseVal.slice(1)).cloneNode(true);
  const stand = shape(
    "g",
    {},
    shape("g", { transform: `translate(${use.x.baseVal.value} ${use.y.baseVal.value})` }, symbol),
  );
  for (const name of [...INHERITED, "color"]) stand.style.setProperty(name, style.getPropertyValue(name));
  stand.setAttribute("class", use.getAttribute("class") ?? "");
  stand.style.opacity = 1;
  use.after(stand);
  const copy = flattened(stand.firstChild, style);
  stand.remove();
  return copy;
}

/** The faces that boards use, inside the file. Offline or not, they are in the page's cache. */
async function fonts() {
  const faces = [
    ["Oswald", 500],
    ["Oswald", 600],
    ["Atkinson", 400],
    ["Atkinson", 700],
  ];
  const rules = faces.map(async ([family, weight]) => {
    const response = await fetch(
      new URL(`../vendor/fonts/${family.toLowerCase()}-${weight}.woff2`, import.meta.url),
    );
    const bytes = btoa(String.fromCharCode(...new Uint8Array(await response.arrayBuffer())));
    return `@font-face{font-family:${family};font-weight:${weight};src:url(data:font/woff2;base64,${bytes})}`;
  });
  return (await Promise.allSettled(rules)).map(({ value }) => value ?? "").join("\n");
}
