// The package in Node.

import { Worker } from "node:worker_threads";
import { start } from "./start.js";
import type { Spawn } from "./thread.js";
import type { StartEngine } from "./types.js";

// Little of the work is JavaScript's, whose heap would otherwise grow for its garbage alone.
const LIMITS = { maxYoungGenerationSizeMb: 4 };

const spawn: Spawn = (script, onReport) => {
  // The app's own flags, such as --input-type, would be taken for the Worker's.
  const worker = new Worker(script, { execArgv: [], resourceLimits: LIMITS });
  worker.on("message", onReport);
  worker.on("error", (error) => onReport({ failure: error.message }));
  worker.on("exit", (code) => onReport({ failure: `its Worker ended with the code ${code}` }));
  return {
    post: (message) => worker.postMessage(message),
    keepAlive: (isNeeded) => (isNeeded ? worker.ref() : worker.unref()),
    terminate: async () => void (await worker.terminate()),
  };
};

export const startEngine: StartEngine = (options) => start(spawn, options);
