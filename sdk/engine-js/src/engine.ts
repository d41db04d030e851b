// The engine: a queue of calls, and a Worker that is replaced when it crashes or is stuck.

import { RummikubError } from "rummikub-client";
import { Thread, type Spawn } from "./thread.js";
import type { Engine, StartOptions } from "./types.js";

// Nearly every call ends by itself within this time, which is far less than a new Worker takes.
const PATIENCE_MS = 200;

interface Waiting {
  path: string;
  body: string;
  deadline: number;
  resolve(answer: { status: number; body: string }): void;
  reject(error: RummikubError): void;
}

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
      engine.load({ onProgress, resolve, reject });
    });
  } catch (error) {
    await engine.close();
    throw error;
  } finally {
    signal?.removeEventListener("abort", giveUp);
  }
  return { send: (...call) => engine.send(...call), close: () => engine.close() };
}

interface Loading {
  onProgress?: StartOptions["onProgress"];
  resolve?(): void;
  reject?(error: RummikubError): void;
}

class WorkerEngine implements Engine {
  readonly #spawn: Spawn;
  readonly #queue = new Set<Waiting>();
  /** The Worker that takes calls, and the call that it has in hand. */
  #thread: Thread | undefined;
  #running: Waiting | undefined;
  /** A Worker that is starting, to take over. */
  #successor: Thread | undefined;
  #isClosed = false;

  constructor(spawn: Spawn) {
    this.#spawn = spawn;
  }

  send: Engine["send"] = (path, body, { signal, timeoutMs = Infinity } = {}) =>
    new Promise((resolve, reject) => {
      if (this.#isClosed) throw closed();
      if (signal?.aborted) throw aborted(signal);
      const onAbort = () => this.#abandon(call, aborted(signal));
      const settling =
        <T>(settle: (outcome: T) => void) =>
        (outcome: T) => {
          signal?.removeEventListener("abort", onAbort);
          settle(outcome);
        };
      const call: Waiting = {
        path,
        body: body ?? "",
        deadline: performance.now() + timeoutMs,
        resolve: settling(resolve),
        reject: settling(reject),
      };
      signal?.addEventListener("abort", onAbort);
      this.#queue.add(call);
      this.#next();
    });

  async close(): Promise<void> {
    this.#isClosed = true;
    const threads = [this.#thread, this.#successor];
    this.#running?.reject(closed());
    this.#rejectQueue(closed());
    this.#thread = this.#successor = this.#running = undefined;
    await Promise.all(threads.map(async (thread) => thread?.end()));
  }

  /** Starts a Worker. The one before it works on until then, in case this one cannot load. */
  load(loading: Loading = {}): void {
    const failed = (reason: string) => {
      const error = new RummikubError("UNAVAILABLE", `the engine cannot load: ${reason}`);
      this.#successor = undefined;
      if (!this.#thread) this.#rejectQueue(error);
      loading.reject?.(error);
    };
    try {
      const thread: Thread = new Thread(this.#spawn, {
        onProgress: (progress) => loading.onProgress?.(progress),
        onReady: () => {
          void this.#thread?.end();
          this.#thread = thread;
          this.#successor = this.#running = undefined;
          loading.resolve?.();
          this.#next();
        },
        onAnswer: (answer) => this.#answered(answer),
        onFailure: (reason) => (thread === this.#thread ? this.#crashed(reason) : failed(reason)),
      });
      this.#successor = thread;
    } catch (error) {
      failed(String(error));
    }
  }

  #next(): void {
    const [call] = this.#queue;
    if (!call || this.#running) return;
    if (this.#thread) {
      this.#queue.delete(call);
      this.#running = call;
      this.#thread.ask([call.path, call.body, (call.deadline - performance.now()) / 1000]);
    } else if (!this.#successor) this.load();
  }

  #answered(answer: string): void {
    this.#running?.resolve({ status: Number(answer.slice(0, 3)), body: answer.slice(3) });
    void this.#successor?.end();
    this.#successor = this.#running = undefined;
    this.#next();
  }

  #crashed(reason: string): void {
    this.#running?.reject(new RummikubError("INTERNAL", `the engine crashed: ${reason}`));
    this.#thread = this.#running = undefined;
    this.#next();
  }

  #abandon(call: Waiting, error: RummikubError): void {
    call.reject(error);
    if (this.#queue.delete(call) || this.#thread?.abandon()) return;
    setTimeout(() => this.#running === call && this.load(), PATIENCE_MS);
  }

  #rejectQueue(error: RummikubError): void {
    for (const call of this.#queue) call.reject(error);
    this.#queue.clear();
  }
}

function checkOptions(options: StartOptions): void {
  const invalid = (field: string, reason: string) =>
    new RummikubError("INVALID_VALUE", `${field}: ${reason}`, { field });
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

function aborted(signal: StartOptions["signal"]): RummikubError {
  return new RummikubError("ABORTED", "the call was aborted", { cause: signal?.reason });
}

function closed(): RummikubError {
  return new RummikubError("UNAVAILABLE", "the engine is closed");
}
