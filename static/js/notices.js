// Messages from the page itself, at the top of the screen, and the loading bar.

import { element, say } from "./text.js";

const BRIEFLY = 5000;
const list = document.getElementById("notices");

/** Shows a notice in place of any other with this name. `action` and `other` are `[label, callback]`. */
export function notify(name, text, { action, other, detail, brief = false, alarm = false } = {}) {
  dismiss(name);
  const button = (label, onclick, className) =>
    element("button", { type: "button", className, onclick }, label);
  const notice = element(
    "div",
    { id: `notice-${name}`, className: `notice${alarm ? " alarm" : ""}${brief ? " passing" : ""}` },
    element("p", {}, text),
    detail && element("code", {}, detail),
    action && button(action[0], action[1], "button primary"),
    other && button(other[0], other[1], "button"),
    !brief && button(say("dismiss"), () => dismiss(name), "button"),
  );
  list.append(notice);
  if (brief) setTimeout(() => notice.remove(), BRIEFLY);
}

export function dismiss(name) {
  const notice = document.getElementById(`notice-${name}`);
  if (notice?.contains(document.activeElement))
    document.getElementById("screen").focus({ preventScroll: true });
  notice?.remove();
}

/** Shows how far loading has got, or hides the bar for null. */
export function showProgress(progress) {
  document.getElementById("loader").hidden = !progress;
  if (!progress) return;
  document.getElementById("progress").value = progress.fraction;
  document.getElementById("progress-label").textContent = say(progress.stage);
}
