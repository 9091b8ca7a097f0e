// Messages from the page itself, and the loading bar. A notice takes room of its own, under the masthead.

import { element, say } from "./text.js";

const BRIEFLY = 5000;
const CROSS = `<svg class="icon" viewBox="-12 -12 24 24" aria-hidden="true"><path d="M-6-6L6 6M6-6L-6 6"/></svg>`;
const list = document.getElementById("notices");

// A table fills the height that is left.
new ResizeObserver(() => document.body.style.setProperty("--notices", `${list.offsetHeight}px`)).observe(
  list,
);

export function closeButton(onclick, id = "") {
  const name = say("dismiss");
  const close = element("button", {
    type: "button",
    className: "button round",
    title: name,
    innerHTML: CROSS,
    onclick,
  });
  close.setAttribute("aria-label", name);
  if (id) close.id = id;
  return close;
}

/**
 * Shows a notice in place of any other with this name. `action` and `other` are `[label, callback]`.
 * A `local` one goes with the screen. A `brief` one goes by itself, and so must not move the screen.
 */
export function notify(name, text, { action, other, detail, brief, alarm, local, focus } = {}) {
  dismiss(name);
  const button = (label, onclick, className) =>
    element("button", { type: "button", className, onclick }, label);
  const kinds = ["notice", alarm && "alarm", brief && "passing", local && "local"];
  const notice = element(
    "div",
    { id: `notice-${name}`, className: kinds.filter(Boolean).join(" ") },
    element("p", {}, text),
    detail && element("code", {}, detail),
    action && button(action[0], action[1], "button primary"),
    other && button(other[0], other[1], "button"),
    !brief && closeButton(() => dismiss(name)),
  );
  list.append(notice);
  if (focus) notice.querySelector("button").focus({ preventScroll: true });
  if (!brief) return;
  setTimeout(() => notice.remove(), BRIEFLY);
  // At a table, only the status line has no control in it. The workshop hides that line.
  const status = document.getElementById("status")?.getBoundingClientRect();
  for (const side of status?.width ? ["top", "left", "width", "height"] : [])
    notice.style[side] = `${status[side]}px`;
}

export function dismiss(name) {
  const notice = document.getElementById(`notice-${name}`);
  if (notice?.contains(document.activeElement))
    document.getElementById("screen").focus({ preventScroll: true });
  notice?.remove();
}

/** Call as another screen opens. */
export function dismissLocal() {
  for (const notice of list.querySelectorAll(".local")) dismiss(notice.id.replace("notice-", ""));
}

/** Shows how far loading has got, or hides the bar for null. */
export function showProgress(progress) {
  document.getElementById("loader").hidden = !progress;
  if (!progress) return;
  document.getElementById("progress").value = progress.fraction;
  document.getElementById("progress-label").textContent = say(progress.stage);
}
