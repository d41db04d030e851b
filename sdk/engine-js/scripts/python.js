// `node python.js FOLDER FILE` runs a Python file in Pyodide, with FOLDER as its current one.

import { readFileSync } from "node:fs";
import process from "node:process";
import { loadPyodide } from "pyodide";

const [folder, file] = process.argv.slice(2);
// Without the column of each instruction, bytecode compresses a fifth smaller.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/folder", folder);
pyodide.FS.chdir("/folder");
try {
  pyodide.runPython(readFileSync(file, "utf8"), { filename: file });
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
