// Runs esbuild for scripts.py. The working folder holds its package and the job.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

// Its build for browsers starts no other process, and expects this name.
globalThis.self = globalThis;
const esbuild = createRequire(import.meta.url)("./lib/browser.js");
await esbuild.initialize({ wasmModule: new WebAssembly.Module(readFileSync("esbuild.wasm")), worker: false });
try {
  const { rename, sources } = JSON.parse(readFileSync("job.json", "utf8"));
  // The syntax stays as it is written, since some scripts must run in browsers that are too old to play.
  const options = { minifyWhitespace: true, minifyIdentifiers: rename };
  const scripts = {};
  for (const [sourcefile, source] of Object.entries(sources)) {
    scripts[sourcefile] = (await esbuild.transform(source, { ...options, sourcefile })).code;
  }
  writeFileSync("minified.json", JSON.stringify(scripts));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
await esbuild.stop();
