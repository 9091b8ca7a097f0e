// Starts Python in a PyScript worker, and calls it.

import { files, lock, root } from "./build.js";
import { confirmWorkerScripts, download, isCached } from "./download.js";
import { LoadFailed, Outdated, WorkerCrashed, watchdog } from "./failures.js";

export { LoadFailed, WorkerCrashed };

/** How far along the whole start is when each stage begins. */
const STAGES = { download: 0, start: 0.8, install: 0.9 };
const START_LIMIT = 60_000;
/** Starts a reply that is a traceback: see rotonde/app/worker.py. */
const FAILED = "!";
const PLUGINS = [
  "codemirror",
  "deprecations-manager",
  "donkey",
  "error",
  "py-editor",
  "py-game",
  "py-terminal",
];

/** A start that nobody has asked for yet: undefined before any start, and null once it is too late. */
let early;

/** Begins the first `startPython` ahead of its call. Not on a first visit, when the page needs the network. */
export function startEarly() {
  if (early !== undefined || !isCached()) return;
  const ahead = { steps: [], onProgress: (step) => ahead.steps.push(step) };
  ahead.python = start((step) => ahead.onProgress(step));
  ahead.python.catch(() => {});
  early = ahead;
}

/**
 * Resolves to `{ call, terminate }`, or rejects with LoadFailed.
 * `onProgress` gets `{ stage, fraction }`, with a fraction of the whole start that never falls.
 */
export async function startPython({ onProgress = () => {} } = {}) {
  const ahead = early;
  early = null;
  if (!ahead) return start(onProgress);
  for (const step of ahead.steps) onProgress(step);
  ahead.onProgress = onProgress;
  return ahead.python;
}

async function start(onProgress) {
  const { lacking, removedFolder } = globalThis.rotondeGuard;
  if (lacking) throw new LoadFailed("browser", `This browser has no ${lacking}, or has it turned off`);
  try {
    return await launch(onProgress);
  } catch (error) {
    const urls = Object.values(files).map(({ url }) => url);
    const folder = error.reason === "host" && (await removedFolder(urls).catch(() => {}));
    throw folder ? new Outdated(folder) : error;
  }
}

async function launch(onProgress) {
  const begin = (stage) => onProgress({ stage, fraction: STAGES[stage] });
  begin("download");
  const downloaded = download((part) => onProgress({ stage: "download", fraction: part * STAGES.start }));
  // Scripts are loaded by address, and a browser may never retry one that failed. So unless they are
  // cached, wait until they have arrived.
  if (!isCached()) await downloaded;

  const life = new Life();
  let limit;
  const starting = downloaded.then(() => {
    begin("start");
    limit = watchdog(START_LIMIT, () => life.end("it took too long"));
  });
  try {
    const [worker] = await life.race(
      Promise.all([spawn(life, downloaded, () => begin("install")), starting]),
    );
    onProgress({ stage: "install", fraction: 1 });
    return connect(worker, life);
  } catch (error) {
    life.end(error.message);
    if (error instanceof LoadFailed) throw error;
    const reason = /dynamically imported|importing a module/i.test(error.message) ? "network" : "start";
    throw new LoadFailed(reason, `Python did not start: ${error.message}`);
  } finally {
    limit?.stop();
  }
}

/** One worker's life. Once it ends, for whatever cause, all that waits on the worker is rejected. */
class Life {
  #abort = new AbortController();

  end(cause) {
    this.#abort.abort(new WorkerCrashed(cause));
  }

  /** Returns a function that cancels the callback. */
  onEnd(callback) {
    const { signal } = this.#abort;
    const listener = () => callback(signal.reason);
    if (signal.aborted) listener();
    signal.addEventListener("abort", listener);
    return () => signal.removeEventListener("abort", listener);
  }

  race(promise) {
    return new Promise((resolve, reject) => promise.then(resolve, reject).finally(this.onEnd(reject)));
  }
}

let pyscript;

async function loadPyScript() {
  // PyScript reads these elements as it loads. Its plugins are editors and terminals, which we do not ship.
  const textContent = JSON.stringify({ plugins: PLUGINS.map((name) => `!${name}`) });
  const config = document.head.appendChild(document.createElement("div"));
  for (const tag of ["py-config", "mpy-config"]) {
    config.append(Object.assign(document.createElement(tag), { textContent }));
  }
  // PyScript also opens a database that we do not use, and throws where storage is denied.
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (name, ...rest) {
    return name.startsWith("IDBMap/") ? {} : open.call(this, name, ...rest);
  };
  const urls = [files.pyscriptEntry, files.pyscript, files.pyscriptError].map((file) => file.url);
  const [core] = await Promise.all(urls.map((url) => import(url))).finally(() => {
    config.remove();
    IDBFactory.prototype.open = open;
  });
  // Sooner than this, a worker gets no `pyscript` module.
  await customElements.whenDefined("py-script");
  // PyScript would pass this hook through `Function`, which our policy forbids.
  core.hooks.worker.onBeforeRunAsync.clear();
  return core;
}

/** PyScript shows a worker to hooks as it makes it, and to its caller only once it is ready. */
const awaitingWorker = [];
const handOver = (_, worker) => awaitingWorker.shift()(worker);

async function spawn(life, downloaded, onStarted) {
  pyscript ??= loadPyScript().catch((error) => {
    pyscript = undefined;
    throw error;
  });
  const [{ PyWorker, hooks }] = await Promise.all([pyscript, confirmWorkerScripts()]);
  hooks.main.onWorker.add(handOver);
  awaitingWorker.push((worker) => supervise(worker, life, downloaded, onStarted));
  return PyWorker(files.start.url, {
    version: files.interpreter.url,
    config: {
      packages: [files.engine.url],
      // Our wheel has no dependencies, so this is never read. Without it, PyScript consults a package graph.
      index_urls: [`${root}assets/`],
      packages_cache: "never",
      sync_main_only: true,
    },
  });
}

/** Feeds interpreter.js, and ends the worker's life at the first sign of trouble. */
function supervise(worker, life, downloaded, onStarted) {
  life.onEnd(() => worker.terminate());
  worker.onerror = () => {};
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    life.end(event.message ?? "the worker could not run");
  });
  worker.addEventListener("message", ({ data }) => {
    if (data?.died) life.end(data.died);
    if (data?.started) onStarted();
    if (!data?.port) return;
    data.port.postMessage({ files, lock });
    downloaded.then((payload) => data.port.postMessage(payload)).catch((error) => life.end(error.message));
  });
}

function connect(worker, life) {
  async function send(text, timeout) {
    const limit = watchdog(timeout, () => life.end(`Python did not answer within ${timeout} ms`));
    // Python's own exceptions come back as replies, so a rejection means that the interpreter is broken.
    const answer = worker.sync.handle(text).catch((error) => life.end(error.message));
    const reply = await life.race(answer).finally(limit.stop);
    if (reply.startsWith(FAILED)) throw new Error(reply.slice(FAILED.length));
    return JSON.parse(reply);
  }

  // One call at a time, so that none is timed while it waits for another.
  let queue = Promise.resolve();
  return {
    call(request, { timeout = 8000 } = {}) {
      const text = JSON.stringify(request);
      const result = queue.then(() => send(text, timeout));
      queue = result.catch(() => {});
      return result;
    },
    terminate: () => life.end("the worker was stopped"),
  };
}
