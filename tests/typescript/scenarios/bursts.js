// Many calls at once on one client.

import { Client } from "rummikub-client";

import { failure } from "./checks.js";

const TILES = { tiles: "R4 R5 R6" };

export async function penalties(url, count) {
  let [atOnce, mostAtOnce] = [0, 0];
  const send = (address, init) => {
    mostAtOnce = Math.max(mostAtOnce, ++atOnce);
    return fetch(address, init).finally(() => atOnce--);
  };
  const client = new Client(url, { fetch: send, retries: 0, timeoutMs: 60_000 });
  const racks = Array.from({ length: count }, (_, n) => `K${1 + (n % 13)}`);
  const scores = await Promise.all(racks.map((rack) => client.scoreHand({ rack })));
  return { penalties: scores.map(({ penalty }) => penalty), mostAtOnce };
}

/** Until they are aborted, the searches meet a `fetch` that never settles. */
export async function behindSearches(url) {
  const controller = new AbortController();
  let held = 0;
  const send = (address, init) => {
    if (controller.signal.aborted || !address.endsWith("/arrange")) return fetch(address, init);
    held += 1;
    return new Promise(() => {});
  };
  const client = new Client(url, { fetch: send, timeoutMs: 60_000 });
  const searches = Array.from({ length: 200 }, () =>
    failure(() => client.arrangeMelds(TILES, { signal: controller.signal })),
  );
  const { penalty } = await client.scoreHand({ rack: "J" });
  const late = await failure(() => client.arrangeMelds(TILES, { timeoutMs: 50 }));
  const sent = held;
  controller.abort();
  await Promise.all(searches);
  const { complete } = await client.arrangeMelds(TILES);
  return { penalty, late: late.code, sent, completeAfterwards: complete };
}

/** Node's warnings about many calls that share a signal, and the listeners that they leave. */
export async function sharedSignal(url) {
  const { default: process } = await import("node:process");
  const { getEventListeners } = await import("node:events");
  const warnings = [];
  process.on("warning", ({ name }) => warnings.push(name));
  const [client, { signal }] = [new Client(url), new AbortController()];
  await Promise.all(Array.from({ length: 30 }, () => client.scoreHand({ rack: "J" }, { signal })));
  return { warnings, listeners: getEventListeners(signal, "abort").length };
}

let busy;

/** Starts searches that the server will hold, and leaves them running. */
export function startSearches(url, count) {
  const [client, controller] = [new Client(url, { timeoutMs: 60_000 }), new AbortController()];
  const search = () => failure(() => client.arrangeMelds(TILES, { signal: controller.signal }));
  busy = { client, controller, searches: Array.from({ length: count }, search) };
}

/** Scores a hand on the client of `startSearches`, and then aborts the searches. */
export async function penaltyBesideSearches() {
  const { penalty } = await busy.client.scoreHand({ rack: "J" }, { timeoutMs: 10_000 });
  busy.controller.abort();
  return { penalty, codes: (await Promise.all(busy.searches)).map(({ code }) => code) };
}
