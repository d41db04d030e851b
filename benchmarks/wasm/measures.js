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

let engine;

export async function throughClient({ startEngine }, method, requests) {
  const client = new Client((engine ??= await startEngine()));
  return meanMs(requests, (request) => client[method](request));
}

export async function asText({ startEngine }, path, bodies) {
  engine ??= await startEngine();
  return meanMs(bodies, async (body) => {
    const answer = await engine.send(path, body);
    if (answer.status !== 200) throw new Error(answer.body);
  });
}

/** A page's clock is too coarse to time one call alone. */
async function meanMs(requests, call) {
  const began = performance.now();
  for (const request of requests) await call(request);
  return (performance.now() - began) / requests.length;
}
