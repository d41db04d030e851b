// Single calls, whose outcomes the Python tests judge.

import { Client } from "rummikub-client";

import { failure } from "./checks.js";

const RACK = { rack: "R7 K2" };

export async function penalty(url, options) {
  return (await new Client(url, options).scoreHand(RACK)).penalty;
}

export function refusal(url, options, callOptions) {
  return failure(() => new Client(url, options).scoreHand(RACK, callOptions));
}

/** The client must be made without an error, and only its call fail. */
export function refusalOfTheCall(url) {
  const client = new Client(url);
  return failure(() => client.scoreHand(RACK));
}

/** Aborts a call before it starts, or that many milliseconds after its first request. */
export function aborted(url, ms) {
  const controller = new AbortController();
  const abort = () => controller.abort("the player left");
  if (ms === null) abort();
  const send = (address, init) => (setTimeout(abort, ms), fetch(address, init));
  return refusal(url, { fetch: send, timeoutMs: 150_000 }, { signal: controller.signal });
}

export function send(url, options, method, request) {
  return new Client(url, options)[method](request);
}

export function methods() {
  return Object.getOwnPropertyNames(Client.prototype);
}

/** What the package sends for each of the tiles in a JSON file. */
export async function sentTiles(path) {
  const { readFileSync } = await import("node:fs");
  let sent;
  const answer = (_, { body }) => {
    sent = JSON.parse(body).rack;
    return Response.json({ penalty: 0, items: [] });
  };
  const rack = JSON.parse(readFileSync(path, "utf8"));
  await new Client("http://localhost", { fetch: answer }).scoreHand({ rack });
  return sent;
}
