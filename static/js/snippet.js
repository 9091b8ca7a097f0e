// "Embed this": the lines for a site keeper to paste, a preview, and the board as a file.

import { absolute, button, copiable, openDrawer } from "./drawer.js";
import { saveSvg } from "./figure.js";
import { isFramed } from "./framing.js";
import { element, preferences, say } from "./text.js";

const quoted = (text) =>
  `"${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;")}"`;

export function offerSnippet(address, getFigure) {
  const { lang } = preferences.values;
  const script = absolute("embed.js");
  const tags = `<script src=${quoted(script)} defer></script>
<rotonde-board src=${quoted(address)} lang="${lang}"></rotonde-board>`;
  const framed = absolute(`${address}${address.includes("?") ? "&" : "?"}lang=${lang}`);
  const frame = `<iframe src=${quoted(framed)} title="Rotonde" width="100%" height="800" loading="lazy" allow="fullscreen; clipboard-write; web-share"></iframe>`;

  if (!customElements.get("rotonde-board")) document.head.append(element("script", { src: script }));
  // Inside a board, playing the preview would start more workers than the host was promised.
  const preview = element("rotonde-board", { lang, inert: isFramed });
  preview.setAttribute("src", address);
  const download = async () => saveSvg(await getFigure());
  const [field, copier] = copiable("embed", say("embed_lines"), tags);
  const plain = element(
    "details",
    {},
    element("summary", {}, say("embed_plain")),
    ...copiable("iframe", say("embed_plain"), frame, ""),
  );
  openDrawer(
    "embed",
    say("embed"),
    element("p", {}, say("embed_lines")),
    field,
    element("div", { className: "buttons" }, copier, button("embed-svg", say("embed_svg"), download)),
    plain,
    element("h3", {}, say("embed_preview")),
    preview,
  );
}
