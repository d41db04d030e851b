// The engine: a queue of calls, and a Worker that is replaced when it crashes or is stuck.

import { RummikubError } from "rummikub-client";
import { aborted, closed, invalid } from "./errors.js";
import { Thread, type Spawn } from "./thread.js";
import type { Engine, StartOptions } from "./types.js";

// Nearly every call ends by itself within this time, which is far less than a new Worker takes.
const PATIENCE_MS = 200;

interface Waiting {
  path: string;
  body: string;
  queue: Set<Waiting>;
  deadline: number;
  resolve(answer: { status: number; body: string }): void;
  reject(error: RummikubError): void;
}

interface Loading {
  onProgress?: StartOptions["onProgress"];
  resolve?(): void;
  reject?(error: RummikubError): void;
}

export class WorkerEngine implements Engine {
  readonly #spawn: Spawn;
  readonly #queues = { high: new Set<Waiting>(), low: new Set<Waiting>() };
  /** The Worker that takes calls, and the call that it has in hand. */
  #thread: Thread | undefined;
  #running: Waiting | undefined;
  /** A Worker that is starting, to take over. */
  #successor: Thread | undefined;
  #isClosed = false;

  constructor(spawn: Spawn) {
    this.#spawn = spawn;
  }

  send: Engine["send"] = (path, body, { signal, timeoutMs = Infinity, priority } = {}) =>
    new Promise((resolve, reject) => {
      if (this.#isClosed) throw closed();
      if (typeof path !== "string") throw invalid("path", "must be text, such as /v1/presets");
      if (typeof (body ?? "") !== "string") throw invalid("body", "must be JSON text, or null");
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
        queue: priority === "low" ? this.#queues.low : this.#queues.high,
        deadline: performance.now() + timeoutMs,
        resolve: settling(resolve),
        reject: settling(reject),
      };
      signal?.addEventListener("abort", onAbort);
      call.queue.add(call);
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
    const [call] = this.#queues.high.size ? this.#queues.high : this.#queues.low;
    if (!call || this.#running) return;
    if (this.#thread) {
      call.queue.delete(call);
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
    if (call.queue.delete(call) || this.#thread?.abandon()) return;
    setTimeout(() => this.#running === call && this.load(), PATIENCE_MS);
  }

  #rejectQueue(error: RummikubError): void {
    for (const queue of Object.values(this.#queues)) {
      for (const call of queue) call.reject(error);
      queue.clear();
    }
  }
}
