// A drawer that the page fills by itself.

import { notify } from "./notices.js";
import { element, say } from "./text.js";

export const button = (id, label, onclick, kind = "") =>
  element("button", { type: "button", className: `button ${kind}`, id, onclick }, label);

/** It lasts until it is closed. */
export function openDrawer(id, title, ...content) {
  document.getElementById(id)?.remove();
  const close = button(`${id}-close`, say("dismiss"), () => drawer.hidePopover());
  const drawer = element(
    "section",
    { id, className: `drawer offer ${id}`, popover: "auto", ariaLabel: title },
    element("header", {}, element("h2", {}, title), close),
    ...content,
  );
  drawer.addEventListener("toggle", ({ newState }) => newState === "closed" && drawer.remove());
  document.getElementById("screen").append(drawer);
  drawer.showPopover();
  drawer.querySelector(".primary").focus({ preventScroll: true });
}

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

/** A text to take away, and the button that copies it. */
export function copiable(id, label, value, kind = "primary") {
  const field = element("textarea", { id: `${id}-text`, readOnly: true, value, rows: 5, ariaLabel: label });
  field.onfocus = () => field.select();
  const copier = button(`${id}-copy`, say("copy_it"), onClick, kind);
  async function onClick() {
    if (await copy(value)) copier.textContent = say("copy_done");
    else field.focus();
  }
  return [field, copier];
}

/** An address that carries nothing of this visit, such as the parameters that it arrived with. */
export const absolute = (path) => new URL(`./${path}`, document.baseURI).href;
