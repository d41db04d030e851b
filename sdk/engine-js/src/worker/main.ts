// The Worker: it starts Python, and then answers each call in turn.

import type { Call, Report, Setup } from "../messages.js";
import { download, IS_NODE } from "./download.js";
import { startPython, type Answer } from "./python.js";

interface Port {
  postMessage(report: Report): void;
  addEventListener(type: "message", listener: (event: { data: Setup | Call }) => void): void;
}

const port = (IS_NODE ? (await import("node:worker_threads")).parentPort : self) as Port;
let answer: Answer;
let isAbandoned: () => boolean;

port.addEventListener("message", ({ data }) => {
  if (!Array.isArray(data)) return void start(data).catch(fail);
  try {
    port.postMessage(answer(...data, isAbandoned));
  } catch (error) {
    fail(error);
  }
});

async function start({ wasm, library, abandoned }: Setup): Promise<void> {
  isAbandoned = () => abandoned !== undefined && Atomics.load(abandoned, 0) !== 0;
  const files = await download({ wasm, library }, (progress) => port.postMessage({ progress }));
  answer = await startPython(files, wasm);
  port.postMessage({ ready: true });
}

/** Python's error is a traceback, whose last line is the cause. */
function fail(error: unknown): void {
  const lines = (error instanceof Error ? error.message : String(error)).trim().split("\n");
  port.postMessage({ failure: lines.at(-1) ?? "" });
}
