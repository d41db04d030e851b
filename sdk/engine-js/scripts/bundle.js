// Completes dist/, after `python -m tools.wasm` and `tsc`. Each script imports no other file.

import { copyFileSync, statSync } from "node:fs";
import { build } from "esbuild";

const common = {
  bundle: true,
  format: "esm",
  target: "es2022",
  outdir: "dist",
  external: ["node:*"],
};
const sizes = {
  wasm: statSync("dist/pyodide.asm.wasm").size,
  library: statSync("dist/library.data").size,
};

await build({ ...common, entryPoints: ["src/index.ts", "src/node.ts"], keepNames: true });
await build({
  ...common,
  entryPoints: { worker: "src/worker/main.ts" },
  define: { SIZES: JSON.stringify(sizes) },
  alias: { ws: "./src/worker/no-sockets.ts" },
  minify: true,
  banner: { js: "// This bundles Pyodide. LICENSES.txt, in the package, has the licences." },
  logOverride: { "direct-eval": "silent" },
});
for (const name of ["index.d.ts", "types.d.ts"]) copyFileSync(`build/${name}`, `dist/${name}`);
