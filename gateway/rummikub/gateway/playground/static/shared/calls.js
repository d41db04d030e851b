// Makes calls, and keeps what travelled so that it can be shown. A *call* has the `path` and `body`
// that were sent, the `status` and what was `received`, and the client's `answer` or an `error`.

import { RummikubError } from "../generated/rummikub-client.js";
import { byId, element, fill } from "./dom.js";
import { connect } from "./service.js";

// More than the longest search that the service allows.
const TIMEOUT_MS = 15_000;

const say = (line) => fill(byId("service"), line);

// It has only `error` if the service could not be started.
const service = connect(say).then(
  (connection) => (say(), connection),
  ({ message }) => {
    say([element("span", { class: "error" }, message), " Reload the page to try again."]);
    return { error: { detail: message } };
  },
);

/** Calls a `method` of the client, which gets the `options`. It never throws. */
export async function callMethod({ method, request, name }, { signal, ...options }) {
  const { client, error } = await service;
  if (error) return { error };
  let call = {};
  const record = (path, body, reply) => {
    call = { method, path, body: body ? JSON.parse(body) : undefined, ...(reply && read(reply)) };
  };
  try {
    const own = client({ name, timeoutMs: TIMEOUT_MS, ...options }, record);
    const answer = await (request ? own[method](request, { signal }) : own[method]({ signal }));
    return { ...call, answer };
  } catch (error) {
    if (!(error instanceof RummikubError)) throw error;
    // With no reply, the client's words advise on CORS, which is never the cause here.
    return { ...call, error: error.code === "UNAVAILABLE" && !call.status ? unreachable() : error };
  }
}

/** Sends text that the client would correct or refuse, so that the service's answer is seen. */
export async function callWithText(path, text, { signal, apiKey }) {
  const { send, error } = await service;
  if (error) return { error };
  const options = { apiKey, timeoutMs: TIMEOUT_MS };
  return withoutClient((signal) => send(path, text, { ...options, signal }), signal);
}

/** The OpenAPI document is a file beside the page, wherever the rules run. */
export async function fetchDocument() {
  const { received, error } = await withoutClient(async (signal) => {
    const response = await fetch("openapi.json", { signal });
    return { status: response.status, body: await response.text() };
  });
  if (error) return { error };
  const detail = "openapi.json is not an OpenAPI document";
  return received?.paths ? { answer: received } : { error: new RummikubError("INTERNAL", detail) };
}

async function withoutClient(send, signal) {
  const late = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const { status, received } = read(await send(signal ? AbortSignal.any([signal, late]) : late));
    const detail = `the server answered with status ${status}`;
    return { status, received, error: status === 200 ? undefined : { status, detail } };
  } catch {
    const detail = `there was no answer within the timeout of ${TIMEOUT_MS} ms`;
    return { error: late.aborted ? new RummikubError("DEADLINE_EXCEEDED", detail) : unreachable() };
  }
}

const unreachable = () => new RummikubError("UNAVAILABLE", "the server cannot be reached");

function read({ status, body }) {
  try {
    return { status, received: JSON.parse(body) };
  } catch {
    return { status, received: body };
  }
}
