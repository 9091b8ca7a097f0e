// Runs compile.py in Pyodide under Node. The working folder holds Pyodide, the script and its input.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.FS.writeFile("sources.zip", readFileSync("sources.zip"));
try {
  pyodide.runPython(readFileSync("compile.py", "utf8"));
  writeFileSync("compiled.zip", pyodide.FS.readFile("compiled.zip"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
