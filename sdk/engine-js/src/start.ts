// Starts an engine for the app, or leaves nothing running.

import { WorkerEngine } from "./engine.js";
import { aborted, invalid } from "./errors.js";
import type { Spawn } from "./thread.js";
import type { Engine, Progress, StartOptions } from "./types.js";

export async function start(spawn: Spawn, options: StartOptions = {}): Promise<Engine> {
  checkOptions(options);
  const { onProgress, signal } = options;
  if (signal?.aborted) throw aborted(signal);
  const engine = new WorkerEngine(spawn);
  let giveUp!: () => void;
  try {
    await new Promise<void>((resolve, reject) => {
      giveUp = () => reject(aborted(signal));
      signal?.addEventListener("abort", giveUp);
      const report = (progress: Progress) => {
        try {
          onProgress?.(progress);
        } catch (cause) {
          reject(invalid("onProgress", `threw ${String(cause)}`, cause));
        }
      };
      engine.load({ onProgress: report, resolve, reject });
    });
  } catch (error) {
    await engine.close();
    throw error;
  } finally {
    signal?.removeEventListener("abort", giveUp);
  }
  return { send: (...call) => engine.send(...call), close: () => engine.close() };
}

function checkOptions(options: StartOptions): void {
  if (typeof options !== "object" || options === null)
    throw invalid("options", "must be an object");
  const { onProgress, signal, ...others } = options;
  const [unknown] = Object.keys(others);
  if (unknown) throw invalid(unknown, "is not among the options: onProgress, signal");
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw invalid("onProgress", "must be a function");
  }
  if (signal && typeof signal.addEventListener !== "function") {
    throw invalid("signal", "must be an AbortSignal, such as an AbortController's `signal`");
  }
}
