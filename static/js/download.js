// Fetches what Python needs, once for all the workers of a tab, and compiles its WebAssembly.

import { XzReadableStream } from "../vendor/xz.js";
import { cacheName, files, root, serviceWorkers } from "./build.js";
import { LoadFailed, watchdog } from "./failures.js";
import { isFramed } from "./framing.js";

const STALL = 20_000;
/** The archives that workers are handed. The other files are scripts, which they load by address. */
const ARCHIVES = [files.stdlib, files.micropip, files.engine];

/** Whether this site's own service worker answers for the page, so that files are at hand and checked. */
export const isCached = () => serviceWorkers()?.controller?.scriptURL === `${root}sw.js`;

const listeners = new Set();
let underway;

/** Resolves to `{ wasm, archives }`: a compiled module, and blobs by address. */
export async function download(onFraction) {
  listeners.add(onFraction);
  underway ??= isCached() ? fromCache().then((found) => found ?? fromNetwork(), repair) : fromNetwork();
  try {
    return await underway;
  } catch (error) {
    underway = undefined;
    throw error;
  } finally {
    listeners.delete(onFraction);
  }
}

async function fromCache() {
  // A cache can be emptied, and a host does not have these files unpacked.
  const [isWasmKept, ...kept] = await Promise.all(
    [files.wasm, ...ARCHIVES].map(({ url }) => caches.match(url)),
  );
  if (!isWasmKept || !kept.every(Boolean)) return null;
  const read = async ({ url, unpackedSize }, n) => {
    const blob = await kept[n].blob();
    if (blob.size !== unpackedSize) throw new Error(`${url} is not cached`);
    return [url, blob];
  };
  // Streaming lets the browser reuse the machine code of an earlier visit.
  const compiled = WebAssembly.compileStreaming(fetch(files.wasm.url));
  let stall;
  const stalled = new Promise((_, reject) => {
    stall = watchdog(STALL, reject);
  });
  const loaded = Promise.all([compiled, ...ARCHIVES.map(read)]);
  const [wasm, ...archives] = await Promise.race([loaded, stalled]).finally(stall.stop);
  return { wasm, archives: new Map(archives) };
}

/** Files that arrived whole, which a second attempt need not fetch again. */
const arrived = new Map();
/** Files that did not. The browser's own cache may be at fault, so the next attempt goes round it. */
const suspect = new Set();

/** The service worker's copies were of no use, so fetch them again, which replaces them. */
function repair() {
  for (const file of [files.wasm, ...ARCHIVES]) suspect.add(file);
  return fromNetwork();
}

async function fromNetwork() {
  const all = Object.values(files);
  const missing = all.filter((file) => !arrived.has(file));
  const bytesOf = (list) => list.reduce((sum, file) => sum + file.size, 0);
  const abort = new AbortController();
  const stall = watchdog(STALL, () => abort.abort(new Error("the download stalled")));
  let remaining = bytesOf(missing);
  const onBytes = (count) => {
    stall.reset();
    remaining = Math.max(0, remaining - count);
    for (const listener of listeners) listener(1 - remaining / bytesOf(all));
  };
  try {
    await Promise.all(missing.map((file) => fetchWhole(file, abort.signal, onBytes)));
  } catch (error) {
    abort.abort();
    throw error;
  } finally {
    stall.stop();
  }
  const wasm = await compile(arrived.get(files.wasm));
  return { wasm, archives: new Map(ARCHIVES.map((file) => [file.url, arrived.get(file)])) };
}

async function fetchWhole(file, signal, onBytes) {
  try {
    const response = await fetch(file.source, { signal, cache: suspect.has(file) ? "reload" : "default" });
    checkAnswer(file, response);
    const spare = !file.unpackedSize && response.clone();
    const chunks = [];
    const reader = response.body.getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      onBytes(read.value.length);
    }
    const blob = new Blob(chunks);
    if (!(await isIntact(file, blob)))
      throw new LoadFailed("host", `Could not load ${file.name}: it arrived damaged`);
    const whole = spare ? blob : await unpack(file, blob);
    arrived.set(file, whole);
    suspect.delete(file);
    keep(file, spare || new Response(whole));
  } catch (error) {
    suspect.add(file);
    throw asFailure(file, signal.aborted ? signal.reason : error);
  }
}

function checkAnswer(file, response) {
  const fault = globalThis.rotondeGuard.faultOf(file.source, response);
  if (fault) throw new LoadFailed(fault.reason, fault.message);
}

function asFailure(file, error) {
  if (error instanceof LoadFailed) return error;
  return new LoadFailed("network", `Could not load ${file.name}: ${error.message}`);
}

/** PyScript and its worker fetch these by themselves, and would wait for ever if that failed. */
export async function confirmWorkerScripts() {
  const confirm = async (file) => {
    try {
      const response = await fetch(file.url, { cache: suspect.has(file) ? "reload" : "default" });
      checkAnswer(file, response);
      await response.blob();
      suspect.delete(file);
    } catch (error) {
      suspect.add(file);
      throw asFailure(file, error);
    }
  };
  await Promise.all([files.start, files.interpreter, files.pyodide, files.emscripten].map(confirm));
}

async function isIntact(file, blob) {
  // Browsers offer digests to secure pages only.
  if (!crypto.subtle) return blob.size === file.size;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === file.sha256;
}

/** Leaves a file where the service worker will look, so that a first visit downloads it once. */
async function keep(file, response) {
  if (isFramed) return;
  try {
    await (await caches.open(cacheName)).put(file.url, response);
  } catch {
    // Storage is full or denied: offline.js will say so.
  }
}

async function unpack({ url }, packed) {
  const headers = { "Content-Type": url.endsWith(".wasm") ? "application/wasm" : "application/zip" };
  return new Response(new XzReadableStream(packed.stream()), { headers }).blob();
}

async function compile(blob) {
  try {
    return await WebAssembly.compile(await blob.arrayBuffer());
  } catch (error) {
    throw new LoadFailed("browser", `This browser cannot run ${files.wasm.name}: ${error.message}`);
  }
}
