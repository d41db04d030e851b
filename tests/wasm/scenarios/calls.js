// What an app does with an engine, alike in Node and in a page. The tests judge the results.

import { Client, RummikubError } from "rummikub-client";
import { startEngine } from "rummikub-engine";

const RUN = { meld: "R4 R5 R6" };

/** The code and the detail of the RummikubError that a promise rejects with. */
export async function refusal(promise) {
  try {
    await promise;
  } catch (error) {
    if (error instanceof RummikubError) return [error.code, error.detail];
    throw error;
  }
  throw new Error("it was not refused");
}

export async function ordinaryUse(longHint) {
  const progress = [];
  const engine = await startEngine({ onProgress: (each) => progress.push(each) });
  const client = new Client(engine, { language: "de" });
  const rack = [7, 8, 9, 2].map((number, id) => ({ id, color: "red", number }));
  const hint = await client.suggestMove({ position: { table: [], rack, opened: true } });
  const seed = async () => (await client.dealGame({ playerCount: 2 })).deal.seed;

  const order = [];
  const search = () => new Client(engine).suggestMove({ ...longHint, timeLimitMs: 300 });
  const calls = [search(), search(), client.validateMeld(RUN), new Promise((r) => setTimeout(r))];
  const names = ["search", "search", "verdict", "timer"];
  await Promise.all(calls.map((call, index) => call.then(() => order.push(names[index]))));

  const result = {
    progress,
    order,
    keepsObjects: hint.played.length === 3 && hint.played.every((tile) => rack.includes(tile)),
    message: (await client.validateMeld({ meld: "R4 R5 R7" })).violations[0].message,
    unknownTile: await refusal(client.scoreHand({ rack: "G7" })),
    notText: await refusal(engine.send("/v1/melds/validate", RUN)),
    seeds: [await seed(), await seed()],
    hurried: await client.suggestMove(longHint, { timeoutMs: 500 }).then(
      ({ optimal }) => ({ optimal }),
      ({ code }) => ({ code }),
    ),
    afterTheTimeout: (await client.validateMeld(RUN, { timeoutMs: 9000 })).valid,
  };
  const cutShort = [client.suggestMove(longHint), client.validateMeld(RUN)].map(refusal);
  await engine.close();
  await engine.close();
  return { ...result, closed: await Promise.all([...cutShort, refusal(client.listPresets())]) };
}

// Its engine is left open, which must not keep Node from ending.
let client;

/** Aborts a hint in hand and one that waits, and then asks for a verdict. */
export async function abort(longHint, timeoutMs) {
  client ??= new Client(await startEngine());
  const signal = AbortSignal.timeout(100);
  const hints = [1, 2].map(() => refusal(client.suggestMove(longHint, { signal })));
  const codes = (await Promise.all(hints)).map(([code]) => code);
  return [codes, (await client.validateMeld(RUN, { timeoutMs })).valid];
}

export async function rigged(entry) {
  const engine = await (await import(entry)).startEngine();
  const client = new Client(engine, { timeoutMs: 60_000 });
  const { seed } = (await client.dealGame({ playerCount: 2 })).deal;
  const [crash, next] = await Promise.all([
    refusal(client.listPresets()),
    client.validateMeld(RUN),
  ]);
  await engine.close();
  return { seed, crash, next: next.valid };
}

export async function failedStart(entry = "rummikub-engine") {
  return refusal((await import(entry)).startEngine());
}

export async function misuse() {
  const fail = () => {
    throw new Error("no bar");
  };
  const starting = startEngine({ signal: AbortSignal.timeout(1) });
  return Promise.all(
    [
      starting,
      (async () => new Client(starting))(),
      startEngine({ onprogress() {} }),
      startEngine({ onProgress: true }),
      startEngine({ onProgress: fail }),
      startEngine({ signal: new AbortController() }),
    ].map(refusal),
  );
}

/** The status and the text of the answer to each request in a file. */
export async function answers(file) {
  const { default: requests } = await import(file);
  const engine = await startEngine();
  const answers = await Promise.all(requests.map(([path, body]) => engine.send(path, body)));
  await engine.close();
  return answers.map(({ status, body }) => `${status} ${body}`).join("\n");
}
