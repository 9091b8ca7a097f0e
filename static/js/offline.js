// Registers the service worker (sw.js), and tells the page what it has ready.

import { root, serviceWorkers, version } from "./build.js";

/** How often, at most, a tab that stays open looks for a new version. */
const CHECK_EVERY = 60 * 60 * 1000;

/**
 * `onReady()`: the whole site is cached. Called once.
 * `onUpdate(apply)`: a whole new version is cached; `apply()` switches to it and reloads this tab only.
 * `onUnavailable(error)`: the site cannot be cached for now. `onReady` may still follow.
 */
export async function keepOffline({
  onReady = () => {},
  onUpdate = () => {},
  onUnavailable = () => {},
} = {}) {
  const container = serviceWorkers();
  let registration;
  let offered = version;
  let told;
  /** After a forced reload, the service worker that was bypassed: this tab is ahead of it. */
  let bypassed;

  function tell(news, error) {
    if (told === "ready" || told === news) return;
    told = news;
    if (news === "unavailable") return onUnavailable(error);
    document.body.dataset.offline = "ready";
    onReady();
  }

  async function review() {
    const { installing, waiting, active } = registration;
    // The first version passes through `waiting` on its way to `active`.
    if (active?.state !== "activated") {
      if (!installing && !waiting && !active) tell("unavailable", new Error("The site could not be cached"));
      return;
    }
    const worker = waiting ?? active;
    const newest = await statusOf(worker);
    if (!newest.whole) return tell("unavailable", new Error("Part of the site is no longer cached"));
    tell("ready");
    if (newest.version === version) waiting?.postMessage("apply");
    else if (newest.version !== offered && worker !== bypassed) {
      offered = newest.version;
      onUpdate(() => apply(registration));
    }
  }

  function watch() {
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      worker?.addEventListener("statechange", review);
    }
  }

  async function check() {
    try {
      if (!container) throw new Error("Service workers are not available here");
      registration = await container.register(`${root}sw.js`, { updateViaCache: "none" });
      if (!registration) throw new Error("Service workers are turned off here");
    } catch (error) {
      return tell("unavailable", error);
    }
    if (!container.controller) bypassed ??= registration.active;
    registration.addEventListener("updatefound", watch);
    watch();
    // Offline this fails, which is no news.
    if (registration.active) registration.update().catch(() => {});
    await review();
  }

  let checked = Date.now();
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - checked < CHECK_EVERY) return;
    checked = Date.now();
    check();
  });
  await check();
}

function statusOf(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("status", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

function apply({ waiting }) {
  // Another tab may have made the switch already.
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => {
    if (waiting.state !== "activating") location.reload();
  });
  waiting.postMessage("apply");
}
