// The service worker. Each version of the site has its own cache, filled and checked before the version
// is used. A replaced version is kept until the last tab that may be running it has closed.

// The build fills this in: `files` gives the SHA-256 of each path.
const SITE = { version: "", files: {} };

const ROOT = self.registration.scope;
// Caches belong to the origin, which other copies of the site may share.
const PREFIX = `rotonde ${ROOT} `;
const CACHE = PREFIX + SITE.version;
/** In a replaced version's cache: the tabs that were open when it was replaced. */
const READERS = `${ROOT}.readers`;

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(ROOT)) return;
  const path = address.slice(ROOT.length) + (address.endsWith("/") ? "index.html" : "");
  if (Object.hasOwn(SITE.files, path)) event.respondWith(currentFile(path, request.cache));
  else if (Object.hasOwn(SITE.files, `${path}/index.html`)) {
    event.respondWith(Response.redirect(`${address}/${request.url.slice(address.length)}`));
  } else if (path.startsWith("assets/")) event.respondWith(otherVersionsFile(request));
});

self.addEventListener("message", (event) => {
  if (event.data === "apply") event.waitUntil(self.skipWaiting());
  if (event.data === "status") event.waitUntil(status().then((reply) => event.ports[0].postMessage(reply)));
});

async function currentFile(path, cacheMode) {
  // This is how download.js asks again for a file that it found damaged.
  if (cacheMode === "reload") await store(path).catch(() => {});
  const cached = await caches.match(ROOT + path, { cacheName: CACHE, ignoreVary: true }).catch(() => {});
  if (cached) return deliverable(cached, path);
  // The cache has been emptied. If the server has moved on, its page is the only whole version left.
  return obtain(path).catch(() => fetch(ROOT + path, { cache: "no-cache", redirect: "manual" }));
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

async function store(path) {
  const response = await obtain(path);
  await (await caches.open(CACHE)).put(ROOT + path, response);
}

/** The file with the expected digest, from the nearest place that has it. */
async function obtain(path) {
  for await (const response of candidates(path)) {
    if (response?.ok && (await sha256(response.clone())) === SITE.files[path])
      return deliverable(response, path);
  }
  throw new Error(`${path} is missing or belongs to another version`);
}

async function* candidates(path) {
  // A file that did not change still moves when another in its folder does.
  const unversioned = (url) => url.replace(/-[0-9a-f]{12}\//g, "/");
  for (const name of await otherCaches()) {
    const cache = await caches.open(name);
    const twin = (await cache.keys()).find(({ url }) => unversioned(url) === unversioned(ROOT + path));
    if (twin) yield await cache.match(twin);
  }
  yield await fetch(ROOT + path, { cache: "force-cache" });
  yield await fetch(ROOT + path, { cache: "reload" });
}

async function sha256(response) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A response remembers where it came from, and a script's imports would be looked for there. */
function deliverable(response, path) {
  if (!response.redirected && (!response.url || response.url === ROOT + path)) return response;
  return new Response(response.body, { headers: response.headers });
}

async function openTabs() {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter((tab) => tab.url.startsWith(ROOT)).map((tab) => tab.id);
}

async function takeOver() {
  const tabs = await openTabs();
  await (await caches.open(CACHE)).delete(READERS);
  for (const name of await otherCaches()) {
    const cache = await caches.open(name);
    // A full disk must not stop the switch. A cache with no list is kept until one tab is left.
    if (!(await cache.match(READERS))) await cache.put(READERS, Response.json(tabs)).catch(() => {});
  }
  await self.clients.claim();
}

async function dropUnreadVersions() {
  const tabs = await openTabs();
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
  } catch {
    return { version: SITE.version, whole: false };
  }
}
