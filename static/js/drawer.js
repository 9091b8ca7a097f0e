// A drawer that the page fills by itself.

import { closeButton, notify } from "./notices.js";
import { element, say } from "./text.js";

export const button = (id, label, onclick, kind = "") =>
  element("button", { type: "button", className: `button ${kind}`, id, onclick }, label);

/** It lasts until it is closed. */
export function openDrawer(id, title, ...content) {
  document.getElementById(id)?.remove();
  const close = closeButton(() => drawer.hidePopover(), `${id}-close`);
  const drawer = element(
    "div",
    { id, className: `drawer offer ${id}`, popover: "auto", role: "dialog", ariaLabel: title },
    element("header", {}, element("h2", {}, title), close),
    ...content,
  );
  // One that is opened from another lies over it, and a browser gives the focus back only from the first.
  const opener = document.activeElement;
  const below = opener.closest(".drawer");
  drawer.addEventListener("toggle", ({ newState }) => {
    if (newState !== "closed") return;
    drawer.remove();
    if (below) opener.focus();
  });
  (below ?? document.getElementById("screen")).append(drawer);
  drawer.showPopover();
  drawer.querySelector(".primary").focus({ preventScroll: true });
}

const toClipboard = async (text) => navigator.clipboard.writeText(text);

/** Copies a link, or else shows it. */
export const copy = (link) =>
  toClipboard(link).then(
    () => notify("copied", say("copied"), { brief: true }),
    () => notify("copied", say("copy"), { detail: link }),
  );

/** The browser has refused to pass a field's text on, as it does in a frame that is not allowed to. */
export function leaveToReader(field) {
  const id = `${field.id}-refused`;
  document.getElementById(id)?.remove();
  field.before(element("p", { id, className: "cause", role: "alert" }, say("copy_yourself")));
  field.focus();
  field.select();
}

/** A text to take away, and the button that copies it. */
export function copiable(id, label, value, kind = "primary") {
  const field = element("textarea", { id: `${id}-text`, readOnly: true, value, rows: 5, ariaLabel: label });
  field.onfocus = () => field.select();
  const onClick = () =>
    toClipboard(field.value).then(
      () => (copier.textContent = say("copy_done")),
      () => leaveToReader(field),
    );
  const copier = button(`${id}-copy`, say("copy_it"), onClick, kind);
  copier.ariaLive = "polite";
  return [field, copier];
}

/** An address that carries nothing of this visit, such as the parameters that it arrived with. */
export const absolute = (path) => new URL(`./${path}`, document.baseURI).href;
