// What the build wrote into the page about this version of the site.

/** A rules page runs no Python, and is told nothing. */
const data = JSON.parse(document.getElementById("rotonde-build")?.textContent ?? '{ "files": {} }');

export const { version, lock } = data;

/** The top of the site, and the service worker's scope. */
export const root = new URL("../../../", import.meta.url).href;

/**
 * The files that Python needs, by role: `{ url, source, name, size, sha256, unpackedSize }`. One that has an
 * `unpackedSize` travels compressed from its `source`, and only the offline cache has it at its `url`.
 */
export const files = Object.fromEntries(
  Object.entries(data.files).map(([role, { path, ...facts }]) => {
    const source = root + path + (facts.unpackedSize ? ".xz" : "");
    return [role, { url: root + path, source, name: source.split("/").pop(), ...facts }];
  }),
);

/** How the names of the site's caches begin, and the one in which sw.js keeps this version. */
export const cachePrefix = `rotonde ${root} `;
export const cacheName = cachePrefix + version;

/** The service worker's container, or undefined where it is missing or forbidden. */
export function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}
