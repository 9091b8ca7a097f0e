// The forms that set up a game or name its people. A game's form is kept in the address.

import { goTo } from "./framing.js";
import { writeProgress } from "./progress.js";

export function listenToForms(client) {
  document.addEventListener("change", ({ target }) => {
    if (!target.form?.dataset.setup) return;
    if (target.matches("[data-person]")) return rememberPeople(target.form);
    remember(target.form, target.name);
    if (target.name === "players") client.open();
  });

  document.addEventListener("input", ({ target }) => {
    if (target.matches("[aria-invalid=true]") && isValid(target)) markFault(target, false);
  });

  // A sandboxed frame may be denied the submit event, but Enter in a field also clicks the form's button.
  document.addEventListener("click", (event) => {
    const form = event.target.closest("[type=submit]")?.form;
    if (!form) return;
    event.preventDefault();
    const faulty = [...form.elements].find((field) => !isValid(field));
    if (faulty) showFault(faulty);
    else if (form.dataset.setup) start(form);
    else client.send({ do: "form", values: Object.fromEntries(new FormData(form)) });
  });
}

function start(form) {
  rememberPeople(form);
  goTo(addressOf(form, "play", valuesOf(form)));
}

/** Names stay on the device, and out of the address, which may be shared. rotonde/app/people.py reads them. */
function rememberPeople(form) {
  const fields = [...form.querySelectorAll("[data-person]")];
  const seated = fields.filter((field) => field.checkVisibility()).map((field) => field.value);
  // Those who sit this game out come next.
  const others = fields.filter((field) => !field.checkVisibility()).map((field) => field.value);
  const names = [...seated, ...others.map((name) => (seated.includes(name) ? "" : name))];
  if (fields.some((field) => field.value || field.defaultValue))
    writeProgress(Object.fromEntries(names.map((name, n) => [`person:${n}`, name])));
}

/**
 * The address holds only what the person chose. So a value that the number of players forced goes when that
 * number changes, and a choice that it rules out, or a seat that it removes, comes back with it.
 */
function remember(form, changed) {
  const [shown, chosen] = [valuesOf(form), new URLSearchParams(location.hash.split("?")[1])];
  const seats = shown.get("seats").split(",");
  const removed = chosen.get("seats")?.split(",").slice(seats.length) ?? [];
  for (const name of ["players", "seed", changed]) chosen.set(name, shown.get(name));
  chosen.set("seats", [...seats, ...removed].join(","));
  history.replaceState(history.state, "", addressOf(form, "setup", chosen));
  // The next drawing is compared with the markup, which does not follow a click by itself.
  for (const radio of form.querySelectorAll("[type=radio]")) radio.defaultChecked = radio.checked;
}

/** Fields that share a name make one list. */
function valuesOf(form) {
  const data = new FormData(form);
  return new Map([...data.keys()].map((name) => [name, data.getAll(name).join(",").trim()]));
}

function addressOf(form, screen, values) {
  const query = new URLSearchParams([...values].filter(([, value]) => value));
  return `#/${screen}/${form.dataset.setup}?${query.toString().replaceAll("%2C", ",")}`;
}

const isValid = (field) => field.validity.valid && !(Number(field.value) > Number(field.dataset.most));

/** A browser says nothing of a field that is folded away, and the rest in its own language. */
function showFault(field) {
  for (const section of field.form.querySelectorAll("details")) section.open ||= section.contains(field);
  const fault = markFault(field, true);
  field.focus();
  if (fault) fault.scrollIntoView({ block: "nearest" });
  else field.reportValidity();
}

/** Returns the sentence that says what the field must hold, if it has one. */
function markFault(field, isFaulty) {
  field.setAttribute("aria-invalid", isFaulty);
  const fault = document.getElementById(field.getAttribute("aria-errormessage"));
  if (fault) fault.hidden = !isFaulty;
  return fault;
}
