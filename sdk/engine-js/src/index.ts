// The package in a browser.

import { start } from "./start.js";
import type { Report } from "./messages.js";
import type { Spawn } from "./thread.js";
import type { StartEngine } from "./types.js";

export type { Engine, Progress, StartOptions } from "./types.js";

const spawn: Spawn = (script, onReport) => {
  const worker = new Worker(script, { type: "module", name: "rummikub-engine" });
  worker.onmessage = ({ data }: MessageEvent<Report>) => onReport(data);
  worker.onerror = (event) => {
    event.preventDefault();
    // A browser says nothing of why a Worker's script did not load.
    onReport({ failure: event.message || `${script.href} did not load as a script` });
  };
  return {
    post: (message) => worker.postMessage(message),
    keepAlive: () => {},
    terminate: () => Promise.resolve(worker.terminate()),
  };
};

/** Downloads and starts the engine. It fails only with a RummikubError. */
export const startEngine: StartEngine = (options) => start(spawn, options);
