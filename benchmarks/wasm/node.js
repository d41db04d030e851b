// Runs the measure that each line of its input names, and prints the result.

import { readFileSync } from "node:fs";
import process from "node:process";
import { createInterface } from "node:readline";
import { brotliCompressSync, gzipSync } from "node:zlib";
import * as engine from "../../sdk/engine-js/dist/node.js";
import * as shared from "./measures.js";

const measures = {
  ...shared,
  sizes(_, name) {
    const bytes = readFileSync(new URL(`../../sdk/engine-js/dist/${name}`, import.meta.url));
    return [bytes.length, gzipSync(bytes, { level: 9 }).length, brotliCompressSync(bytes).length];
  },
  memory() {
    globalThis.gc();
    return process.memoryUsage.rss();
  },
};

for await (const line of createInterface(process.stdin)) {
  const [name, ...values] = JSON.parse(line);
  console.log(JSON.stringify(await measures[name](engine, ...values)));
}
