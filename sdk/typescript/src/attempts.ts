// One call's deadline, and whether and when to try it again. It is the Python SDK's policy.

import { onAbort } from "./aborts.js";
import { invalid, RummikubError } from "./errors.js";

/** What any one call may be given. */
export interface CallOptions {
  /** The milliseconds that the call may take in all, retries included. */
  timeoutMs?: number | undefined;
  /** Ends the call with the code ABORTED. */
  signal?: AbortSignal | null | undefined;
}

type Attempt<R> = (signal: AbortSignal, msLeft: () => number) => Promise<R>;

const LONGEST_TIMEOUT_MS = 86_400_000;
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2000;
// A pause grows by up to this share, so that clients refused together do not return together.
const JITTER = 0.25;
const WORTH_RETRYING = [408, 429, 502, 503];

export function checkedTimeout(timeoutMs: number): number {
  if (Number.isFinite(timeoutMs) && timeoutMs > 0 && timeoutMs <= LONGEST_TIMEOUT_MS) {
    return timeoutMs;
  }
  throw invalid("timeoutMs", "must be a number of milliseconds, over 0 and at most a day");
}

/** What is left of one call: its time, and its retries. */
export class Attempts {
  readonly #timeoutMs: number;
  readonly #deadline: number;
  readonly #signal: AbortSignal | undefined;
  readonly #retries: number;
  #failures = 0;

  constructor(timeoutMs: number, retries: number, signal: CallOptions["signal"]) {
    if (signal && !(typeof signal.aborted === "boolean" && "addEventListener" in signal)) {
      throw invalid("signal", "must be an AbortSignal, such as an AbortController's `signal`");
    }
    this.#timeoutMs = checkedTimeout(timeoutMs);
    this.#deadline = performance.now() + timeoutMs;
    this.#signal = signal ?? undefined;
    this.#retries = retries;
  }

  /** The result of one attempt, which is not repeated. */
  once<R>(attempt: Attempt<R>): Promise<R> {
    return this.#inTime((signal) => attempt(signal, () => this.#msLeft()));
  }

  /** The result of the first attempt that succeeds. */
  async run<R>(attempt: Attempt<R>): Promise<R> {
    for (;;) {
      try {
        return await this.once(attempt);
      } catch (error) {
        const pause = this.#pauseAfter(error);
        await this.#inTime((signal) => sleep(pause, signal));
      }
    }
  }

  /** Runs some work until it ends, the deadline passes, or the caller aborts. */
  async #inTime<R>(work: (signal: AbortSignal) => Promise<R>): Promise<R> {
    if (this.#signal?.aborted) throw this.#cutShort();
    if (this.#msLeft() <= 0) throw this.#cutShort();
    const controller = new AbortController();
    let stop!: () => void;
    const stopped = new Promise<never>((_, reject) => {
      stop = () => {
        reject(this.#cutShort());
        controller.abort();
      };
    });
    const timer = setTimeout(stop, this.#msLeft());
    const stopListening = this.#signal && onAbort(this.#signal, stop);
    try {
      return await Promise.race([stopped, work(controller.signal)]);
    } finally {
      clearTimeout(timer);
      stopListening?.();
    }
  }

  /** The milliseconds to wait before the next attempt. Throws the error if there is to be none. */
  #pauseAfter(error: unknown): number {
    if (!(error instanceof RummikubError && WORTH_RETRYING.includes(error.status))) throw error;
    const backoff = Math.min(FIRST_PAUSE_MS * 2 ** this.#failures, LONGEST_PAUSE_MS);
    const pause = Math.max((error.retryAfter ?? 0) * 1000, backoff) * (1 + JITTER * Math.random());
    if (this.#failures >= this.#retries || pause >= this.#msLeft()) throw error;
    this.#failures += 1;
    return pause;
  }

  #msLeft(): number {
    return this.#deadline - performance.now();
  }

  #cutShort(): RummikubError {
    if (this.#signal?.aborted) {
      return new RummikubError("ABORTED", "the call was aborted", { cause: this.#signal.reason });
    }
    const detail = `there was no answer within the timeout of ${this.#timeoutMs} ms`;
    return new RummikubError("DEADLINE_EXCEEDED", detail);
  }
}

function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    signal.addEventListener("abort", () => clearTimeout(timer));
  });
}
