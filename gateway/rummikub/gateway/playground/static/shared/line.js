// Keeps a question open. The client's retries end within seconds, but a page waits for as long as
// the server is away or wants a key, and says so meanwhile.

import { callMethod } from "./calls.js";
import { UNAUTHENTICATED, nextKey, withKey } from "./key.js";

const SLOW_AFTER_MS = 1200;
const PAUSES_MS = [400, 1000, 3000];

const mayPass = ({ status }) => status >= 500 || [408, 429].includes(status);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Line {
  #troubles = new Map();

  /** `onTrouble` is called when `trouble` may have changed. */
  constructor(onTrouble) {
    this.onTrouble = onTrouble;
  }

  /** Why a call is still out: {slow}, or the {call} that failed. Nothing while all is well. */
  get trouble() {
    const all = [...this.#troubles].filter(([signal]) => !signal.aborted).map(([, why]) => why);
    return all.find(({ call }) => call) ?? all[0];
  }

  /**
   * Gives the call for a question, which is as `callMethod` takes it, or a function that gives a
   * call. It throws only if `signal` aborts. No two open questions may share a signal.
   */
  async ask(question, signal = new AbortController().signal) {
    const attempt = () => withKey((apiKey) => callMethod(question, { apiKey, signal }));
    const report = (trouble) => {
      this.#troubles.set(signal, trouble);
      this.onTrouble();
    };
    const timer = setTimeout(
      () => this.#troubles.has(signal) || report({ slow: true }),
      SLOW_AFTER_MS,
    );
    try {
      for (let round = 0; ; round++) {
        const call = await (typeof question === "function" ? question() : attempt());
        signal.throwIfAborted();
        const needsKey = call.status === UNAUTHENTICATED;
        if (!needsKey && !mayPass(call.error ?? {})) return call;
        report({ call, needsKey });
        const askedMs = (call.error.retryAfter ?? 0) * 1000;
        await (needsKey
          ? nextKey()
          : pause(Math.max(askedMs, PAUSES_MS[round] ?? PAUSES_MS.at(-1))));
      }
    } finally {
      clearTimeout(timer);
      if (this.#troubles.delete(signal)) this.onTrouble();
    }
  }
}
