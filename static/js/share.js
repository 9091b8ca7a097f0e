// Passing a link on: by copying, by the device's share sheet, or as a QR code.

import { notify } from "./notices.js";
import { element, say } from "./text.js";

const SVG = "http://www.w3.org/2000/svg";

/** A link that carries nothing of this visit, such as the parameters that it arrived with. */
export const absolute = (fragment) => new URL(`./${fragment}`, document.baseURI).href;

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify("copied", say("copied"), { brief: true });
    return true;
  } catch {
    notify("copied", say("copy"), { detail: text });
    return false;
  }
}

/** `text` goes before the link. A result is copied with it; otherwise the link is copied alone. */
export async function offerLink({ link, text, isResult }) {
  const url = absolute(link);
  const copied = isResult ? `${text}\n${url}` : url;
  const button = (id, label, onclick, kind = "") =>
    element("button", { type: "button", className: `button ${kind}`, id, onclick }, label);
  const field = element("textarea", { readOnly: true, value: copied, rows: 4, ariaLabel: say("link") });
  field.onfocus = () => field.select();
  const copyButton = button("share-copy", say("copy_it"), onCopy, "primary");
  async function onCopy() {
    if (await copy(copied)) copyButton.textContent = say("copied");
    else field.focus();
  }
  // Closing the sheet without choosing rejects, which is no fault.
  const toSheet = () => navigator.share({ text, url }).catch(() => {});

  document.getElementById("share")?.remove();
  const drawer = element(
    "section",
    { id: "share", className: "drawer share", popover: "auto", ariaLabel: say("share") },
    element(
      "header",
      {},
      element("h2", {}, say("share")),
      button("share-close", say("dismiss"), () => drawer.hidePopover()),
    ),
    field,
    element(
      "div",
      { className: "buttons" },
      copyButton,
      navigator.share && button("share-sheet", say("send"), toSheet),
    ),
    await qrCode(url),
  );
  document.getElementById("screen").append(drawer);
  drawer.showPopover();
  copyButton.focus();
}

async function qrCode(url) {
  const { encode } = await import("../vendor/uqr.js");
  const { data, size } = encode(url, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  const picture = document.createElementNS(SVG, "svg");
  const attributes = { viewBox: `0 0 ${size} ${size}`, class: "qr", role: "img", "aria-label": say("qr") };
  for (const [name, value] of Object.entries(attributes)) picture.setAttribute(name, value);
  picture.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", squares.join(""));
  return picture;
}
