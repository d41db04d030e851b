// What is timed alike in Node and in Chromium. Each function is given the engine's package.

import { Client } from "../../sdk/typescript/dist/index.js";

/** The milliseconds from nothing to a first verdict. */
export async function start({ startEngine }) {
  const began = performance.now();
  const engine = await startEngine();
  await new Client(engine).validateMeld({ meld: "R4 R5 J" });
  const ms = performance.now() - began;
  await engine.close();
  return ms;
}

export async function bareStart() {
  const began = performance.now();
  const { loadPyodide } = await import("../../sdk/engine-js/node_modules/pyodide/pyodide.mjs");
  await loadPyodide();
  return performance.now() - began;
}

let client;

/** The mean milliseconds of a call. A page's clock is too coarse to time one alone. */
export async function calls({ startEngine }, method, requests) {
  client ??= new Client(await startEngine());
  const began = performance.now();
  for (const request of requests) await client[method](request);
  return (performance.now() - began) / requests.length;
}
