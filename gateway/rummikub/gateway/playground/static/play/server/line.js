// The page's connection to the server. A call that gets no answer is made again until it gets one.

import { send } from "../../shared/api.js";
import { UNAUTHENTICATED } from "../../shared/exchange.js";

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 3000;
const SLOW_AFTER_MS = 1200;
const SERVER_FAULT = 500;

export class Line {
  #troubles = new Map();
  #woken = new EventTarget();

  /** `onTrouble` is called when `trouble` may have changed. */
  constructor(onTrouble) {
    this.onTrouble = onTrouble;
    addEventListener("online", () => this.retryNow());
  }

  /** Why a call is still out: {slow}, or the {call} that failed. Nothing while all is well. */
  get trouble() {
    const all = [...this.#troubles.values()];
    return all.find(({ call }) => call) ?? all[0];
  }

  retryNow() {
    this.#woken.dispatchEvent(new Event("wake"));
  }

  /** Gives the call as `send` does. It throws only if `signal` aborts. */
  async ask({ path, body }, signal) {
    const token = {};
    const report = (trouble) => {
      this.#troubles.set(token, trouble);
      this.onTrouble();
    };
    const timer = setTimeout(
      () => this.#troubles.has(token) || report({ slow: true }),
      SLOW_AFTER_MS,
    );
    try {
      for (let delay = FIRST_RETRY_MS; ; delay = Math.min(2 * delay, LONGEST_RETRY_MS)) {
        const call = await send(path, body, { signal });
        signal.throwIfAborted();
        const needsKey = call.status === UNAUTHENTICATED;
        if (!(call.unanswered || needsKey || call.status >= SERVER_FAULT)) return call;
        report({ call, needsKey });
        await this.#rest(needsKey ? undefined : Math.max(call.retryAfterMs ?? 0, delay), signal);
        signal.throwIfAborted();
      }
    } finally {
      clearTimeout(timer);
      if (this.#troubles.delete(token)) this.onTrouble();
    }
  }

  /** With no time given it lasts until `retryNow`. */
  async #rest(milliseconds, signal) {
    const rested = new AbortController();
    let timer;
    await new Promise((resolve) => {
      signal.addEventListener("abort", resolve, { signal: rested.signal });
      this.#woken.addEventListener("wake", resolve, { signal: rested.signal });
      if (milliseconds !== undefined) timer = setTimeout(resolve, milliseconds);
    });
    clearTimeout(timer);
    rested.abort();
  }
}
