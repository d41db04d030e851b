// Calls the server that served this page.

import { apiKey, askForKey } from "./key.js";

// Relative to this file, so that the page also works behind a proxy that adds a path prefix.
const ROOT = new URL("../../", import.meta.url);
const PATIENCE_MS = 15_000;

/** The request alone, as snippets.js takes it. With no body it is a GET. */
export function describe(path, body) {
  return { path, url: new URL(`.${path}`, ROOT).href, body, withKey: apiKey() !== "" };
}

/** Gives the request with `status` and `answer`, and `error` if it failed. Never throws. */
export async function send(path, body, text = JSON.stringify(body)) {
  const request = describe(path, body);
  try {
    const response = await fetch(request.url, {
      method: text === undefined ? "GET" : "POST",
      headers: {
        ...(text !== undefined && { "content-type": "application/json" }),
        ...(request.withKey && { authorization: `Bearer ${apiKey()}` }),
      },
      body: text,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.status === 401) askForKey();
    const isJson = /json/.test(response.headers.get("content-type"));
    const answer = await (isJson ? response.json() : response.text());
    const call = { ...request, status: response.status, answer };
    if (response.ok) return call;
    const fallback = { detail: `The server answered with status ${response.status}.` };
    return { ...call, error: answer?.detail ? answer : fallback };
  } catch (failure) {
    return { ...request, error: { detail: `The server did not answer: ${failure.message}` } };
  }
}
