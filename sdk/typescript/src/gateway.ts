// A gateway's REST routes.

import type { Attempts } from "./attempts.js";
import { invalid, reasonOf, RummikubError } from "./errors.js";
import type { ErrorCode } from "./generated/messages.js";
import { CODE_OF_STATUS, FIELDS, ROUTES } from "./generated/tables.js";
import { asJson, errorOf, parsed } from "./json.js";
import { Semaphore } from "./semaphore.js";
import { isObject } from "./values.js";

export type Rpc = keyof typeof ROUTES;
export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

const CODES: Partial<Record<number, ErrorCode>> = CODE_OF_STATUS;
// The characters of a redirect's URL that an error repeats.
const MAX_TARGET = 200;
// Well within what one worker of a server lets wait.
const CALLS_AT_ONCE = 64;
// A browser opens only six HTTP/1.1 connections to a host, and other calls need some of them.
const SEARCHES_IN_A_BROWSER = 4;

export class Gateway {
  /** Undefined for a path alone with no page, as when a server renders the page's code. */
  readonly #url: string | undefined;
  readonly #headers: Record<string, string> = { "content-type": "application/json" };
  readonly #fetch: Fetch;
  // Searches have a semaphore of their own, so long hints keep no verdict waiting.
  readonly #searches = new Semaphore(inBrowser() ? SEARCHES_IN_A_BROWSER : CALLS_AT_ONCE);
  readonly #others = new Semaphore(CALLS_AT_ONCE);

  constructor(url: string | URL, apiKey: string | undefined, send: Fetch | undefined) {
    this.#url = isPath(url) && !inBrowser() ? undefined : checkedUrl(url);
    this.#fetch = (address, init) => (send ?? fetch)(address, init);
    if (apiKey === undefined) return;
    if (typeof apiKey !== "string" || !/^[!-~]+$/.test(apiKey.trim())) {
      throw invalid("apiKey", "must be printable ASCII with no spaces");
    }
    this.#headers.authorization = `Bearer ${apiKey.trim()}`;
  }

  /** What `read` makes of the service's answer. */
  async call<Answer, R>(
    rpc: Rpc,
    request: object,
    attempts: Attempts,
    read: (answer: Answer) => R,
  ): Promise<R> {
    if (this.#url === undefined) {
      throw invalid("url", "is a path alone, which only a browser can call: give http://HOST:PORT");
    }
    const { method, path, mark } = ROUTES[rpc];
    const body = method === "POST" ? asJson(request) : null;
    const semaphore = isSearch(rpc) ? this.#searches : this.#others;
    const answer = await attempts.run((signal, msLeft) =>
      semaphore.run(signal, () => {
        const timeout = String(Math.max(1, Math.floor(msLeft())));
        const headers = { ...this.#headers, "x-request-timeout-ms": timeout };
        // Following a redirect would turn a POST into a GET.
        return this.#attempt(path, { method, headers, body, signal, redirect: "manual" });
      }),
    );
    const foreign = `${this.#url} did not answer as this service does`;
    if (!(isObject(answer) && mark in answer)) throw new RummikubError("INTERNAL", foreign);
    try {
      return read(answer as Answer);
    } catch (cause) {
      throw new RummikubError("INTERNAL", foreign, { cause });
    }
  }

  async #attempt(path: string, init: RequestInit): Promise<unknown> {
    let response, text;
    try {
      response = await this.#fetch(this.#url + path, init);
      text = await response.text();
    } catch (cause) {
      // A browser tells a page nothing about a refused origin.
      const advice = inBrowser() ? ". Is this page among its --cors-origins?" : "";
      const detail = `${this.#url} cannot be reached: ${reasonOf(cause)}${advice}`;
      throw new RummikubError("UNAVAILABLE", detail, { cause });
    }
    if (response.status === 200) return parsed(text);
    throw refusal(response, parsed(text));
  }
}

function inBrowser(): boolean {
  return "location" in globalThis;
}

function isPath(url: string | URL): boolean {
  return typeof url === "string" && url.startsWith("/");
}

export function isSearch(rpc: Rpc): boolean {
  const fields: Partial<Record<string, object>> = FIELDS;
  return "timeLimitMs" in (fields[ROUTES[rpc].request] ?? {});
}

/** The errors do not repeat the URL, which may hold a password. */
function checkedUrl(url: string | URL): string {
  const malformed = invalid("url", "must be an engine, or http(s)://HOST:PORT and any path");
  let parts;
  try {
    parts = new URL(url, isPath(url) ? location.href : undefined);
  } catch {
    throw malformed;
  }
  if (parts.username || parts.password) {
    throw invalid("url", "may not hold a user or a password: give apiKey instead");
  }
  if (!["http:", "https:"].includes(parts.protocol) || parts.search || parts.hash) throw malformed;
  return parts.origin + parts.pathname.replace(/\/+$/, "");
}

/** Anything but one of the service's problems, such as a proxy's page, is judged by its status. */
function refusal({ status, headers, type }: Response, problem: unknown): RummikubError {
  const retryAfter = secondsOf(headers.get("retry-after"));
  const stated = errorOf(problem, status, retryAfter);
  if (stated) return stated;
  // A browser hides the status and the target of a redirect.
  if (type === "opaqueredirect") return new RummikubError("INTERNAL", "the server redirected");
  const target = status >= 300 && status < 400 && headers.get("location");
  if (target) {
    const detail = `the server redirected to ${shown(target)} with status ${status}`;
    return new RummikubError("INTERNAL", detail, { status });
  }
  const detail = `the server answered with status ${status}`;
  return new RummikubError(CODES[status] ?? "INTERNAL", detail, { status, retryAfter });
}

/** A URL made short and printable, less its user, password, query and fragment. */
function shown(url: string): string {
  const bare = url.replace(/[?#].*/s, "").replace(/\/\/[^/]*@/g, "//");
  const short = bare.length > MAX_TARGET ? `${bare.slice(0, MAX_TARGET)}...` : bare;
  return JSON.stringify(short)
    .slice(1, -1)
    .replace(/[^ -~]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Retry-After is seconds, or an HTTP date. */
function secondsOf(header: string | null): number | undefined {
  if (header === null) return undefined;
  if (/^\d+(\.\d+)?$/.test(header)) return Number(header);
  const date = header.endsWith("GMT") ? Date.parse(header) : NaN;
  return Number.isNaN(date) ? undefined : Math.max(0, (date - Date.now()) / 1000);
}
