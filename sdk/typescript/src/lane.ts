// Calls take turns, so that a burst neither opens a connection for each nor overflows a server.

// Well within what one worker of a server lets wait.
const CALLS_AT_ONCE = 64;

export class Lane {
  #running = 0;
  // A set keeps its order, and lets a call leave from the middle at no cost.
  readonly #waiting = new Set<() => void>();
  // It sees later additions. A new iterator would first step over all that have been deleted.
  readonly #inTurn = this.#waiting.values();

  /** Runs `call` when its turn comes. An abort gives up its turn, or its place. */
  async run<R>(signal: AbortSignal, call: () => Promise<R>): Promise<R> {
    if (this.#running < CALLS_AT_ONCE) this.#running += 1;
    else await this.#turn(signal);
    try {
      // An app's own `fetch` may ignore the signal, and never settle.
      return await new Promise<R>((resolve, reject) => {
        signal.throwIfAborted();
        signal.addEventListener("abort", () => reject(new Error("aborted")));
        call().then(resolve, reject);
      });
    } finally {
      this.#passOn();
    }
  }

  #turn(signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      this.#waiting.add(resolve);
      signal.addEventListener("abort", () => this.#waiting.delete(resolve));
    });
  }

  #passOn(): void {
    const next = this.#waiting.size > 0 && this.#inTurn.next().value;
    if (next) {
      this.#waiting.delete(next);
      next();
    } else {
      this.#running -= 1;
    }
  }
}
