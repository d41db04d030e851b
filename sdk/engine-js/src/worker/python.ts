// Starts Pyodide from files that are already here, and imports the engine.

import { parseTarGzip } from "nanotar";
import { loadPyodide, type Lockfile } from "pyodide";
import lockfile from "pyodide/pyodide-lock.json" with { type: "json" };
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { IS_NODE, type Files } from "./download.js";

/** The function `answer` of bridge.py. */
export type Answer = (
  path: string,
  body: string,
  seconds: number,
  isAbandoned: () => boolean,
) => string;

const STANDARD_LIBRARY = "python_stdlib.zip";
const IN_MEMORY = "memory://engine/";

export async function startPython(files: Files<ArrayBuffer>, wasmUrl: string): Promise<Answer> {
  // Pyodide would wait for ever on WebAssembly that it may not compile, so that is tried first.
  const [library] = await Promise.all([
    parseTarGzip(files.library).catch((cause: unknown) => {
      throw new Error("library.data is damaged", { cause });
    }),
    WebAssembly.compile(files.wasm),
  ]);
  const standard = library.findIndex(({ name }) => name === STANDARD_LIBRARY);
  serveFromMemory(files.wasm, library.splice(standard, 1)[0]?.data as BufferSource);
  const pyodide = await loadPyodide({
    indexURL: IS_NODE ? (await import("node:url")).fileURLToPath(new URL(".", wasmUrl)) : IN_MEMORY,
    stdLibURL: IN_MEMORY + STANDARD_LIBRARY,
    lockFileContents: { info: lockfile.info, packages: {} } as Lockfile,
    createPyodideModule,
    // By default it writes to file descriptors, which a Worker of Node's lacks.
    stdout: console.log,
    stderr: console.error,
    fsInit: (fs, { sitePackages }) => {
      // Pyodide keeps this function, so the list is emptied to free it.
      for (const { name, data = "" } of library.splice(0)) {
        const path = `${sitePackages}/${name}`;
        fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        fs.writeFile(path, data);
      }
      return Promise.resolve();
    },
  });
  globalThis.fetch = () => Promise.reject(new Error("the engine does not use the network"));
  return (pyodide.pyimport("bridge") as { answer: Answer }).answer;
}

/** Pyodide would fetch its two files itself, by names that a bundler changes. */
function serveFromMemory(wasm: BufferSource, standardLibrary: BufferSource): void {
  globalThis.fetch = (url) => {
    const isWasm = (url as URL | string).toString().endsWith(".wasm");
    const headers = { "content-type": isWasm ? "application/wasm" : "application/zip" };
    return Promise.resolve(new Response(isWasm ? wasm : standardLibrary, { headers }));
  };
}
