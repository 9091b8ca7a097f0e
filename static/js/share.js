// Passing a link on: by copying, by the device's share sheet, or as a QR code.

import { absolute, button, copiable, leaveToReader, openDrawer } from "./drawer.js";
import { element, say } from "./text.js";

const SVG = "http://www.w3.org/2000/svg";

/** `text` goes before the link. A result is copied with it; otherwise the link is copied alone. */
export async function offerLink({ link, text, isResult }) {
  const url = absolute(link);
  const [field, copier] = copiable("share", say("link"), isResult ? `${text}\n${url}` : url);
  field.dataset.link = url;
  // Closing the sheet without choosing, or asking while it is open, rejects too, which is no fault.
  const onRefusal = ({ name }) => ["AbortError", "InvalidStateError"].includes(name) || leaveToReader(field);
  const toSheet = () => navigator.share({ text, url }).catch(onRefusal);
  const sender = navigator.share && button("share-sheet", say("send"), toSheet);
  const buttons = element("div", { className: "buttons" }, copier, sender);
  // Without its library, on a first visit that has lost the network, the link can still be copied.
  openDrawer("share", say("share"), field, buttons, await qrCode(url).catch(() => null));
}

export async function qrCode(url) {
  const { encode } = await import("../vendor/uqr.js");
  const { data, size } = encode(url, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  const picture = document.createElementNS(SVG, "svg");
  const attributes = { viewBox: `0 0 ${size} ${size}`, class: "qr", role: "img", "aria-label": say("qr") };
  for (const [name, value] of Object.entries(attributes)) picture.setAttribute(name, value);
  picture.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", squares.join(""));
  return picture;
}
