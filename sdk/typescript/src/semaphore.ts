// A limit on the calls in flight, so that a burst neither opens a connection for each nor overflows
// a server. Waiting calls go first in, first out.

export class Semaphore {
  #free: number;
  // A set keeps its order, and lets a call leave from the middle at no cost.
  readonly #waiting = new Set<() => void>();
  // It sees later additions. A new iterator would first step over all that have been deleted.
  readonly #queue = this.#waiting.values();

  constructor(size: number) {
    this.#free = size;
  }

  /** Runs `call` when its turn comes. An abort gives up its turn, or its place. */
  async run<R>(signal: AbortSignal, call: () => Promise<R>): Promise<R> {
    if (this.#free > 0) this.#free -= 1;
    else await this.#wait(signal);
    try {
      // An app's own `fetch` may ignore the signal, and never settle.
      return await new Promise<R>((resolve, reject) => {
        signal.throwIfAborted();
        signal.addEventListener("abort", () => reject(new Error("aborted")));
        call().then(resolve, reject);
      });
    } finally {
      this.#release();
    }
  }

  #wait(signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      this.#waiting.add(resolve);
      signal.addEventListener("abort", () => this.#waiting.delete(resolve));
    });
  }

  #release(): void {
    const next = this.#waiting.size > 0 && this.#queue.next().value;
    if (next) {
      this.#waiting.delete(next);
      next();
    } else {
      this.#free += 1;
    }
  }
}
