// Clicks and keys, into requests. The markup says what each element means; this knows no game.

import { listenToDrags } from "./drag.js";
import { goTo } from "./framing.js";
import { choiceOf, guardPresses, overlay, pressOf, pressShortcut } from "./presses.js";
import { markPanels } from "./signs.js";
import { play } from "./sound.js";
import { reveal, zoom } from "./stage.js";
import { preferences } from "./text.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const menu = document.getElementById("menu");
/** On a phone the open log covers the board. */
const foldLog = () => document.body.classList.remove("shows-log");

export function listen(client) {
  guardPresses();

  function act(name, holds) {
    foldLog();
    return client.send({ do: "action", name }, holds);
  }
  const choose = ({ control, holds }) => act(choiceOf(control), holds);
  listenToDrags(act);

  document.addEventListener("click", (event) => {
    const press = pressOf(event);
    const { control } = press;
    if (control && choiceOf(control)) return choose(press);
    if (control?.matches("[data-about]:not(a, button)"))
      return client.send({ do: "explain", text: control.dataset.about }, press.holds);
    if (event.target.closest(".account [data-shows]")) {
      point(event.target);
      reveal(shownBy(event.target), { showsAll: true });
    }
    if (!control?.matches("a, button")) return;
    if (control.hasAttribute("data-folds")) {
      control.setAttribute("aria-expanded", control.getAttribute("aria-expanded") !== "true");
      markPanels();
    }
    const { command, toggle } = control.dataset;
    if (command === "hint") foldLog();
    if (command) client.send({ do: "command", name: command }, press.holds);
    if (toggle) document.body.classList.toggle(`shows-${toggle}`);
    // The same game on another screen.
    if (control.dataset.goto) goTo(location.hash.replace(/\w+/, control.dataset.goto));
    if (control.dataset.zoom) zoom(control.dataset.zoom);
    if (menu.contains(control)) {
      menu.hidePopover();
      // A drawer would keep the menu that opened it on screen.
      if (control.popoverTargetElement) event.preventDefault();
      control.popoverTargetElement?.showPopover();
      control.popoverTargetElement?.focus();
    }
  });

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.altKey || target.matches("input, select, textarea")) return;
    if (event.ctrlKey || event.metaKey) return retrace(event);
    if ((key === "Enter" || key === " ") && target.matches("g[data-action]")) {
      event.preventDefault();
      choose(pressOf(event));
    } else if (key in ARROWS && target.matches("g[tabindex], #table button")) {
      event.preventDefault();
      nearest(target, ARROWS[key])?.focus({ preventScroll: true });
    } else if ((key.length === 1 || key === "Escape") && !overlay()) {
      const shortcut = document.querySelector(`[aria-keyshortcuts="${CSS.escape(shortcutOf(event))}" i]`);
      // A button of the table goes when it is used, and so sends the focus on to the next question.
      if (shortcut?.closest("#table")) shortcut.focus();
      if (shortcut) pressShortcut(event, shortcut);
    }
  });

  // The keyboard closes what it leaves, which would otherwise hide the focus.
  document.addEventListener("keyup", ({ key }) => {
    if (key === "Tab" && !overlay()?.contains(document.activeElement)) overlay()?.hidePopover();
  });

  document.addEventListener("focusin", ({ target }) => {
    if (target.matches("g:focus-visible")) reveal([target], { glides: false });
    if (target.matches(":focus-visible")) point(target);
  });
  document.addEventListener("pointerover", ({ target, pointerType }) => {
    if (pointerType !== "touch") point(target);
  });

  // While a slider is dragged or a field is typed in, only its latest value is worth sending.
  const unsent = new Map();
  document.addEventListener("input", ({ target }) => {
    const { command: name } = target.dataset;
    if (!name) return;
    target.focus();
    if (unsent.has(name)) return Object.assign(unsent.get(name), { value: target.value });
    unsent.set(name, { do: "command", name, value: target.value });
    const sent = client.send(unsent.get(name), () => unsent.delete(name));
    if (!sent) unsent.delete(name);
  });

  document.addEventListener("change", ({ target }) => {
    if (menu.contains(target)) {
      preferences.choose(target.name, target.value);
      if (target.value === "on") play("turn");
      client.redraw();
    }
  });

  addEventListener("hashchange", () => {
    overlay()?.hidePopover();
    foldLog();
  });
  menu.addEventListener("beforetoggle", () => {
    for (const input of menu.querySelectorAll("input"))
      input.checked = preferences.values[input.name] === input.value;
  });
}

/** Where there is a Redo, the usual keys work too. */
function retrace(event) {
  const name = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[shortcutOf(event).toLowerCase()];
  if (!name || overlay() || !document.querySelector("[data-command=redo]")) return;
  event.preventDefault();
  pressShortcut(event, document.querySelector(`[data-command=${name}]`));
}

/** While a thing with `data-shows` is pointed at, the elements that it names have the class `shown`. */
function point(target) {
  for (const shown of document.querySelectorAll(".shown")) shown.classList.remove("shown");
  for (const wanted of shownBy(target)) wanted?.classList.add("shown");
}

function shownBy(target) {
  const ids = target.closest("[data-shows]")?.dataset.shows.split(" ") ?? [];
  return ids.map((id) => document.getElementById(id));
}

/** A shortcut's letter. Where the alphabet is not Latin, it is the one that a US keyboard has there. */
const shortcutOf = ({ key, code }) =>
  /^[^\p{Script=Latin}\P{L}]$/u.test(key) ? code.replace("Key", "") : key;

/** The closest thing of its kind, on the board or beside it, in the direction of an arrow key. */
function nearest(from, [dx, dy]) {
  const here = from.getBoundingClientRect();
  const peers =
    from.ownerSVGElement?.querySelectorAll("[tabindex]") ?? document.querySelectorAll("#table button");
  const ranked = [...peers].map((target) => {
    const box = target.getBoundingClientRect();
    const x = box.x + box.width / 2 - (here.x + here.width / 2);
    const y = box.y + box.height / 2 - (here.y + here.height / 2);
    const ahead = x * dx + y * dy;
    return { target, ahead, cost: ahead + 2 * Math.abs(x * dy + y * dx) };
  });
  return ranked.filter(({ ahead }) => ahead > 1).sort((a, b) => a.cost - b.cost)[0]?.target;
}
