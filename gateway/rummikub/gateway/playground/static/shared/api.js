// Calls the server that served this page.

import { UNAUTHENTICATED, exchange, urlOf } from "./exchange.js";
import { apiKey, askForKey } from "./key.js";

// How long the server searches for a review that gives no `timeLimitMs`.
const REVIEW_TIME_LIMIT_MS = 5000;
// Far above any limit that the server accepts. A huge one, typed in, would overflow the timer.
const LONGEST_TIME_LIMIT_MS = 60_000;

/** The request alone, as snippets.js takes it. With no body it is a GET. */
export function describe(path, body) {
  return { path, url: urlOf(path), body, withKey: apiKey() !== "" };
}

/**
 * Gives the request with its `status` and `answer`, and `error` if it failed. Never throws.
 * `unanswered` is true if the same call may succeed later, no sooner than any `retryAfterMs`.
 * `text` is sent in place of the body's JSON. A call that `signal` ends is not `unanswered`.
 */
export async function send(path, body, { text = JSON.stringify(body), signal } = {}) {
  const request = describe(path, body);
  const key = apiKey();
  const outcome = await exchange(path, { text, key, signal, timeLimitMs: timeLimit(path, body) });
  if (outcome.status === UNAUTHENTICATED) {
    // A late refusal of an old key says nothing about the new one.
    if (key !== apiKey()) return send(path, body, { text, signal });
    askForKey();
  }
  return { ...request, ...outcome };
}

function timeLimit(path, body) {
  const given = Number(body?.timeLimitMs ?? body?.time_limit_ms);
  if (given > 0) return Math.min(given, LONGEST_TIME_LIMIT_MS);
  return path === "/v1/games/review" ? REVIEW_TIME_LIMIT_MS : 0;
}
