// Games and component sets into and out of files.

import { element } from "./text.js";

export function saveFile(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function exportGame(text) {
  const stamp = new Date().toISOString().slice(0, 16).replace(/[T:]/g, "-");
  saveFile(`rotonde-${stamp}.json`, "application/json", text);
}

export function saveZip({ name, content }) {
  const bytes = Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0));
  saveFile(name, "application/zip", bytes);
}

/** A file's bytes in base 64, which Python decodes: the file may not be UTF-8. */
export function readBytes(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
