// The service worker. Each version of the site has its own cache, filled and checked before the version
// is used. A replaced version is kept until the last tab that may be running it has closed.

// The build fills this in: `files` gives the SHA-256 of each path. A host has some only as `PATH.xz`, whose
// digests are in `packed`. The build also adds their decoder, at the end of this script.
const SITE = { version: "", files: {}, packed: {} };

const ROOT = self.registration.scope;
// Caches belong to the origin, which other copies of the site may share.
const PREFIX = `rotonde ${ROOT} `;
const CACHE = PREFIX + SITE.version;
/** In a replaced version's cache: the tabs that were open when it was replaced. */
const READERS = `${ROOT}.readers`;
const WASM = "application/wasm";

/** A file could not be cached. `reason` is "network" or "host". Any other error is the storage's. */
class Unobtainable extends Error {
  constructor(reason, path) {
    super(`${path} could not be fetched, or belongs to another version`);
    this.reason = reason;
  }
}

const reasonOf = (error) => error.reason ?? (error.name === "QuotaExceededError" ? "storage" : "browser");

self.addEventListener("install", (event) => event.waitUntil(fill().catch(giveUp)));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(ROOT)) return;
  const path = address.slice(ROOT.length) + (address.endsWith("/") ? "index.html" : "");
  const has = (name) => Object.hasOwn(SITE.files, name);
  const redirect = (to) => event.respondWith(Response.redirect(to + request.url.slice(address.length)));
  // Hosts drop ".html" from links and addresses, and add or drop a final slash.
  const file = [path, `${path}.html`].find(has);
  if (file) event.respondWith(currentFile(file, request));
  else if (has(`${path}/index.html`)) redirect(`${address}/`);
  else if (has(path.replace(/\/index\.html$/, ".html"))) redirect(address.slice(0, address.lastIndexOf("/")));
  else if (path.startsWith("assets/")) event.respondWith(otherVersionsFile(request));
});

self.addEventListener("message", (event) => {
  if (event.data === "apply") event.waitUntil(self.skipWaiting());
  if (event.data === "status") event.waitUntil(status().then((reply) => event.ports[0].postMessage(reply)));
});

async function currentFile(path, request) {
  // This is how download.js asks again for a file that it found damaged.
  if (request.cache === "reload") await store(path).catch(() => {});
  const cached = await caches.match(ROOT + path, { cacheName: CACHE, ignoreVary: true }).catch(() => {});
  if (cached) return deliverable(cached, path);
  // The cache has been emptied. If the server has moved on, its page is the only whole version left.
  // It is asked for by the reader's own address: a host may redirect the file's to that one, without end.
  return obtain(path).catch(() => fetch(request.url, { cache: "no-cache", redirect: "manual" }));
}

/** An asset's address is named after its content, so any cache that has it has the right one. */
async function otherVersionsFile(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

async function otherCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/** Adds what the cache lacks, or rejects. */
async function fill() {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.keys(SITE.files).filter((path) => !present.has(new URL(path, ROOT).href));
  await Promise.all(missing.map(store));
}

/** A worker that fails to install cannot be asked why, so it tells. */
async function giveUp(error) {
  for (const tab of await openTabs()) tab.postMessage({ uncached: reasonOf(error) });
  throw error;
}

async function store(path) {
  const response = await obtain(path);
  await (await caches.open(CACHE)).put(ROOT + path, response);
}

/** The file with the expected digest, from the nearest place that has it. */
async function obtain(path) {
  try {
    for await (const response of candidates(path)) {
      if (response?.ok && (await isExpected(response.clone(), path))) return deliverable(response, path);
    }
  } catch (error) {
    throw error instanceof TypeError ? new Unobtainable("network", path) : error;
  }
  throw new Unobtainable("host", path);
}

/** Hosts rewrite pages, so a page is known by the digest that it states at its end. */
async function isExpected(response, path) {
  if (path.endsWith(".html")) return (await response.text()).includes(SITE.files[path]);
  return (await sha256(response)) === SITE.files[path];
}

async function* candidates(path) {
  // A file that did not change still moves when another in its folder does.
  const unversioned = (url) => url.replace(/-[0-9a-f]{12}\//g, "/");
  for (const name of await otherCaches()) {
    const cache = await caches.open(name);
    const twin = (await cache.keys()).find(({ url }) => unversioned(url) === unversioned(ROOT + path));
    if (twin) yield await cache.match(twin);
  }
  yield await fromHost(path, "force-cache");
  yield await fromHost(path, "reload");
}

async function fromHost(path, cache) {
  if (!Object.hasOwn(SITE.packed, path)) return fetch(ROOT + path, { cache });
  const response = await fetch(`${ROOT}${path}.xz`, { cache });
  if (!response.ok || (await sha256(response.clone())) !== SITE.packed[path]) return null;
  return new Response(await new Response(new self["xz-decompress"].XzReadableStream(response.body)).blob());
}

async function sha256(response) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A response remembers where it came from, and a script's imports would be looked for there. */
function deliverable(response, path) {
  // Under any other type, WebAssembly cannot be compiled as it streams.
  if (path.endsWith(".wasm") && response.headers.get("Content-Type") !== WASM)
    return new Response(response.body, { headers: { "Content-Type": WASM } });
  if (!response.redirected && (!response.url || response.url === ROOT + path)) return response;
  return new Response(response.body, { headers: response.headers });
}

async function openTabs() {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter((tab) => tab.url.startsWith(ROOT));
}

const idsOfOpenTabs = async () => (await openTabs()).map((tab) => tab.id);

async function takeOver() {
  const tabs = await idsOfOpenTabs();
  await (await caches.open(CACHE)).delete(READERS);
  for (const name of await otherCaches()) {
    const cache = await caches.open(name);
    // A full disk must not stop the switch. A cache with no list is kept until one tab is left.
    if (!(await cache.match(READERS)))
      await cache.put(READERS, new Response(JSON.stringify(tabs))).catch(() => {});
  }
  await self.clients.claim();
}

async function dropUnreadVersions() {
  const tabs = await idsOfOpenTabs();
  for (const cacheName of await otherCaches()) {
    const readers = await (await caches.match(READERS, { cacheName }))?.json();
    const read = readers ? readers.some((id) => tabs.includes(id)) : tabs.length > 1;
    // One of these caches may be that of a version on its way in.
    const updating = self.registration.installing || self.registration.waiting;
    if (!read && !updating) await caches.delete(cacheName);
  }
}

/** Repairs and tidies the caches, then says which version this is and whether all of it is here. */
async function status() {
  try {
    await fill();
    await dropUnreadVersions();
    // A forced reload leaves a tab uncontrolled. Only the active worker may claim it.
    await self.clients.claim().catch(() => {});
    return { version: SITE.version, whole: true };
  } catch (error) {
    return { version: SITE.version, whole: false, reason: reasonOf(error) };
  }
}
