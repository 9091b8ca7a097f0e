// "Figure": the position as a picture, to look at and to download.

import { button, openDrawer } from "./drawer.js";
import { saveFile } from "./files.js";
import { figurePng, figureSvg } from "./picture.js";
import { element, say } from "./text.js";

export function fileName({ title }, suffix) {
  const words =
    title
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  return `${["rotonde", ...words].join("-").slice(0, 60)}.${suffix}`;
}

export const saveSvg = async (figure) =>
  saveFile(fileName(figure, "svg"), "image/svg+xml", await figureSvg(figure));

export async function offerFigure(figure) {
  const png = await figurePng(figure);
  const src = URL.createObjectURL(png);
  const savePng = () => saveFile(fileName(figure, "png"), png.type, png);
  const preview = element("img", { src, alt: `${figure.title}. ${figure.caption}` });
  openDrawer(
    "figure-offer",
    say("figure"),
    element(
      "div",
      { className: "buttons" },
      button("figure-png", say("figure_png"), savePng, "primary"),
      button("figure-svg", say("figure_svg"), () => saveSvg(figure)),
    ),
    element("p", { className: "help" }, say("figure_help")),
    preview,
  );
  preview.closest(".drawer").addEventListener("toggle", ({ newState }) => {
    if (newState === "closed") URL.revokeObjectURL(src);
  });
}
