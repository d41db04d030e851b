// Where the rules run: on the server that served this page. No other module knows that, so a copy
// of the pages can run them elsewhere by replacing this file alone.

import { Client } from "../generated/rummikub-client.js";

/** The server that snippets call. It is found from this file, so it has any proxy's prefix. */
export const SERVER = new URL("../..", import.meta.url).href.replace(/\/$/, "");

export const TAKES_KEY = true;

/**
 * Gives `client` and `send` once calls can be made. It is passed a function that shows a line of
 * progress, which a server does not need. If it rejects, the page shows the error's message.
 */
export async function connect() {
  return { client, send };
}

/** Calls `record(path, body)` as each request leaves, and again with its {status, body} added. */
function client(options, record) {
  const recording = async (url, init) => {
    const path = url.slice(SERVER.length);
    record(path, init.body);
    const response = await fetch(url, init);
    record(path, init.body, await replyOf(response.clone()));
    return response;
  };
  return new Client(SERVER, { ...options, fetch: recording });
}

/** Sends text as it is, as an engine's `send` does. With a `body` of null it is a GET. */
async function send(path, body, { signal, apiKey }) {
  const headers = {
    "content-type": "application/json",
    ...(apiKey && { authorization: `Bearer ${apiKey}` }),
  };
  const method = body === null ? "GET" : "POST";
  return replyOf(await fetch(SERVER + path, { method, headers, body, signal }));
}

const replyOf = async (response) => ({ status: response.status, body: await response.text() });
