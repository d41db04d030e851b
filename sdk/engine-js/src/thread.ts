// One Worker, from the app's side. It starts, and then answers one call at a time.

import type { Call, Report, Setup } from "./messages.js";
import type { Progress } from "./types.js";

/** What differs between a browser's Worker and Node's. */
export type Spawn = (script: URL, onReport: (report: Report) => void) => Port;

interface Port {
  post(message: Setup | Call): void;
  /** Whether the Worker keeps a Node program from ending. */
  keepAlive(isNeeded: boolean): void;
  terminate(): Promise<void>;
}

export interface Listener {
  onProgress?(progress: Progress): void;
  onReady(): void;
  onAnswer(answer: string): void;
  /** The Worker is of no more use. */
  onFailure(reason: string): void;
}

export class Thread {
  readonly #port: Port;
  // A page may share memory only if it is served with special headers.
  readonly #abandoned =
    typeof SharedArrayBuffer === "function" ? new Int32Array(new SharedArrayBuffer(4)) : undefined;
  #listener: Listener | undefined;

  constructor(spawn: Spawn, listener: Listener) {
    this.#listener = listener;
    // A bundler knows each `new URL` for a file to copy. Were the first inside `new Worker`, it
    // would bundle that script again.
    const script = new URL("./worker.js", import.meta.url);
    const wasm = new URL("./pyodide.asm.wasm", import.meta.url).href;
    const library = new URL("./library.data", import.meta.url).href;
    this.#port = spawn(script, (report) => this.#receive(report));
    this.#port.post({ wasm, library, abandoned: this.#abandoned });
  }

  ask(call: Call): void {
    if (this.#abandoned) Atomics.store(this.#abandoned, 0, 0);
    this.#port.keepAlive(true);
    this.#port.post(call);
  }

  /** Has the call in hand end early, with an answer of no use. False if it cannot be told. */
  abandon(): boolean {
    if (this.#abandoned) Atomics.store(this.#abandoned, 0, 1);
    return this.#abandoned !== undefined;
  }

  end(): Promise<void> {
    this.#listener = undefined;
    return this.#port.terminate();
  }

  #receive(report: Report): void {
    const listener = this.#listener;
    if (!listener) return;
    if (typeof report === "string" || "ready" in report) this.#port.keepAlive(false);
    if (typeof report === "string") listener.onAnswer(report);
    else if ("ready" in report) listener.onReady();
    else if ("progress" in report) listener.onProgress?.(report.progress);
    else {
      void this.end();
      listener.onFailure(report.failure);
    }
  }
}
