// `node python.js MODULE FOLDER`, at the project's root, imports a Python module inside Pyodide.
// FOLDER, a path from that root, is its current one.

import process from "node:process";
import { loadPyodide } from "pyodide";

const [module, folder] = process.argv.slice(2);
const env = {
  PYTHONDONTWRITEBYTECODE: "1",
  // Without the column of each instruction, bytecode compresses a fifth smaller.
  PYTHONNODEBUGRANGES: "1",
};
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/project", process.cwd());
pyodide.FS.chdir(`/project/${folder}`);
try {
  pyodide.runPython(`import sys; sys.path.append("/project"); import ${module}`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
