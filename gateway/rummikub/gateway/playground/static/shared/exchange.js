// One HTTP exchange with the server that served this page, and the words for each way it can fail.

// Relative to this file, so that the page also works behind a proxy that adds a path prefix.
const ROOT = new URL("../../", import.meta.url);

// A call with no time limit is stopped by its limit of work, within about 6 seconds.
const GRACE_MS = 7000;
// A timeout, too many calls, and a server that is away or overloaded.
const WORTH_REPEATING = [408, 429, 502, 503, 504];

const UNREACHABLE = "The server did not answer, as it cannot be reached.";
const UNREADABLE = "The server's answer was cut short or could not be read.";

export const UNAUTHENTICATED = 401;

export const urlOf = (path) => new URL(`.${path}`, ROOT).href;

export const answersText = (path) => path === "/metrics";

/** A GET, or a POST of `text`. Gives the outcome that `send` describes, and never throws. */
export async function exchange(path, { text, key, timeLimitMs = 0, signal }) {
  const patienceMs = timeLimitMs + GRACE_MS;
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), patienceMs);
  let response;
  try {
    response = await fetch(urlOf(path), {
      method: text === undefined ? "GET" : "POST",
      headers: {
        ...(text !== undefined && { "content-type": "application/json" }),
        ...(key && { authorization: `Bearer ${key}` }),
      },
      body: text,
      signal: signal ? AbortSignal.any([signal, patience.signal]) : patience.signal,
    });
    return outcome(path, response, await response.text());
  } catch {
    if (signal?.aborted) return { error: { detail: "The call was cancelled." }, unanswered: false };
    const late = `The server did not answer within ${Math.round(patienceMs / 1000)} seconds.`;
    const detail = patience.signal.aborted ? late : response ? UNREADABLE : UNREACHABLE;
    return { error: { detail }, unanswered: true };
  } finally {
    clearTimeout(timer);
  }
}

function outcome(path, { ok, status, headers }, text) {
  const json = objectIn(text);
  if (ok) {
    const answer = answersText(path) ? text : json;
    if (answer !== undefined) return { status, answer, unanswered: false };
    return { status, error: { detail: UNREADABLE }, unanswered: true };
  }
  // Anything but one of the service's problems, such as a proxy's page, is judged by its status.
  const isProblem = typeof json?.code === "string" && typeof json.detail === "string";
  return {
    status,
    answer: isProblem ? json : undefined,
    error: isProblem ? json : { detail: `The server answered with status ${status}.` },
    unanswered: WORTH_REPEATING.includes(status),
    retryAfterMs: delayIn(headers.get("retry-after") ?? ""),
  };
}

function objectIn(text) {
  try {
    const value = JSON.parse(text);
    return value !== null && typeof value === "object" ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Retry-After is seconds, or an HTTP date. */
function delayIn(header) {
  if (/^\d+(\.\d+)?$/.test(header)) return Number(header) * 1000;
  const date = header.endsWith("GMT") ? Date.parse(header) : NaN;
  return Number.isNaN(date) ? undefined : Math.max(0, date - Date.now());
}
