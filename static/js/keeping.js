// What the page says and offers about all that the device keeps.

import { BadBackup, backUp, readBackup, restore } from "./backup.js";
import { button, openDrawer } from "./drawer.js";
import { exportGame } from "./files.js";
import { goTo, isFramed } from "./framing.js";
import { dismiss, dismissLocal, notify } from "./notices.js";
import { pressOf } from "./presses.js";
import { Save } from "./saves.js";
import { keep, read, StorageFailure } from "./storage.js";
import { element, say } from "./text.js";
import { bringBack, discard, erase, tidy } from "./trash.js";

/** A sentence, and then the cause of a StorageFailure. */
const because = (key, reason) => `${say(key)} ${say(`storage_${reason}`)}`;
const alarm = (name, text, more) => notify(name, text, { alarm: true, local: true, ...more });

/** Says what had become of a game in storage, as `Save.write` gives it. */
export const tellFate = (news) => notify("forked", say(`game_${news}`), { local: true });

/** Says that storage refuses a game, or else takes that back. */
export function tellUnstored(save) {
  if (isFramed) return;
  if (!save.failure) return dismiss("unstored");
  alarm("unstored", because("unsaved", save.failure), {
    action: [say("export"), () => exportGame(save.record)],
  });
}

/** What has been said to be unkept on this screen. */
const toldUnkept = new Set();

/** Call as another screen opens. */
export function forgetTold() {
  dismissLocal();
  toldUnkept.clear();
}

export const tellUnread = (reason, reopen) =>
  alarm("unread", because("progress_unread", reason), { action: [say("retry"), reopen] });

/** The same for a set, a draft or progress. Whoever turned storage off need not hear of it at each puzzle. */
export function tellUnkept(key, reason = null) {
  if (!reason) {
    toldUnkept.clear();
    return dismiss("unkept");
  }
  if (isFramed || toldUnkept.has(key) || (reason === "denied" && key === "progress_unsaved")) return;
  toldUnkept.add(key);
  alarm("unkept", because(key, reason), { action: [say("back_up"), offerBackup] });
}

/** Call once another screen has opened, with the address of the last. */
export function offerDraftBack(before) {
  const { hash } = new URL(before);
  if (/^#\/workshop\/.*[?&]draft=/.test(hash) && /^#\/(lesson|puzzle)\//.test(location.hash))
    notify("trial", say("draft_trial"), { action: [say("draft_back"), () => goTo(hash)], local: true });
}

let installPrompt = null;
addEventListener("beforeinstallprompt", (event) => (installPrompt = event));

const SMALL = "(max-width: 820px), (max-height: 560px)";
let hasAsked = false;

/** Call when something worth keeping has been stored. A browser may otherwise erase it to make room. */
export async function askToPersist() {
  if (hasAsked || isFramed) return;
  hasAsked = true;
  if (await navigator.storage?.persist?.().catch(() => false)) return;
  if ((await read("device:warned")).found.size) return;
  // On a small screen it would move the board under a finger, so it waits for the game's end or another screen.
  while (matchMedia(SMALL).matches && document.querySelector("body:not([data-curtain~=ending]) .play"))
    await new Promise((resolve) => document.addEventListener("rotonde:drawn", resolve, { once: true }));
  await keep({ "device:warned": true });
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  notify("persist", say("may_erase"), {
    action: [say("back_up"), offerBackup],
    other: !isInstalled && [say("install_app"), install],
    local: true,
  });
}

function install() {
  // A browser's prompt can be used once.
  const prompt = installPrompt;
  installPrompt = null;
  if (prompt) return prompt.prompt();
  const steps = ["install_why", "install_ios", "install_other"].map((key) => element("p", {}, say(key)));
  openDrawer(
    "install",
    say("install_title"),
    ...steps,
    button("install-backup", say("back_up"), offerBackup, "primary"),
  );
}

async function offerBackup() {
  const unread = await backUp();
  if (unread) return alarm("backup", because("not_backed_up", unread));
  notify("backup", say("backed_up"), { brief: true });
}

export function listenToKeeping(client) {
  /** The list is drawn again before anything is said, so that no row moves under a finger meanwhile. */
  async function change(work, failed, done) {
    try {
      const result = await work();
      await client.open();
      if (!done) return;
      const action = [say("undo"), () => change(result.undo, "not_restored")];
      notify("deleted", say(result.isErased ? "erased" : done), { action, local: true, focus: true });
    } catch (failure) {
      if (!(failure instanceof StorageFailure)) throw failure;
      alarm("deleted", because(failed, failure.reason));
    }
  }

  async function exportSaved(id) {
    try {
      const save = await Save.open(id);
      if (save) exportGame(save.record);
      else client.open();
    } catch (failure) {
      alarm("backup", because("not_exported", failure.reason));
    }
  }

  const verbs = {
    replay: ({ id }) => goTo(`#/replay?save=${id}`),
    review: ({ id }) => goTo(`#/review?save=${id}`),
    export: ({ id }) => exportSaved(id),
    delete: ({ kind, id }) => change(() => discard(kind, id), "not_deleted", `${kind}_deleted`),
    erase: ({ kind, id }) => change(() => erase(kind, id), "not_deleted", "erased"),
    restore: ({ kind, id }) => change(() => bringBack(kind, id), "not_restored"),
    backup: offerBackup,
    install,
    reopen: () => client.open(),
  };
  document.addEventListener("click", (event) => {
    const { saved, kind = "game", id = client.save?.id } = pressOf(event).control?.dataset ?? {};
    verbs[saved]?.({ kind, id });
  });

  async function take(file, limit) {
    try {
      const backup = await readBackup(file);
      if (!backup) return await client.importFile(file, limit, "import");
      const tally = await restore(backup);
      await client.open();
      const isNew = Object.values(tally).some(Boolean);
      const told = isNew
        ? [say("restored", tally), tally.copies && say("restored_copies")]
        : [say("restored_nothing")];
      notify("import", told.filter(Boolean).join(" "), { local: true });
      askToPersist();
    } catch (error) {
      if (error instanceof StorageFailure) alarm("import", because("not_restored", error.reason));
      else alarm("import", error instanceof BadBackup ? error.message : say("unreadable"));
    }
  }
  document.addEventListener("change", ({ target }) => {
    if (!target.matches("#import, #import-lesson") || !target.files.length) return;
    const given = [target.files[0], Number(target.dataset.limit)];
    const taking = target.id === "import" ? take(...given) : client.importFile(...given, target.id);
    taking.then(() => (target.value = ""));
  });

  if (isFramed) return;
  // A game's last move has no later one to take it along.
  document.addEventListener("visibilitychange", () => client.storeRefused());
  document.addEventListener("rotonde:drawn", () => setTimeout(() => tidy().catch(() => {}), 5000), {
    once: true,
  });
}
