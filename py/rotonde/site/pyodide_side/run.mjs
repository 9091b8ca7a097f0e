// Runs compile.py in Pyodide under Node. The working folder holds Pyodide, the script and its input.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

// A fixed hash seed makes the output repeatable. Column numbers are no use without the source.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("sources.zip", readFileSync("sources.zip"));
try {
  pyodide.runPython(readFileSync("compile.py", "utf8"));
  writeFileSync("compiled.zip", pyodide.FS.readFile("compiled.zip"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
