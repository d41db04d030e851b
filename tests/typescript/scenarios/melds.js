// `checkMeld` and `rackPenalty`, whose answers the Python tests compare with the engine's.

import { readFileSync } from "node:fs";

import { checkMeld, Client, rackPenalty, RummikubError } from "rummikub-client";

import { failure, ok, pieces, same } from "./checks.js";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));

function outcome(check) {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof RummikubError)) throw error;
    return { code: error.code, field: error.field };
  }
}

/** For each edition, what each meld is as each kind, in a word such as "RUN15". */
export function verdicts(path) {
  const { editions, melds, kinds } = read(path);
  const word = ({ code, valid, kind, value }) => code ?? (valid ? kind + value : "");
  const words = (rules) => (tiles) =>
    kinds.map((kind) => word(outcome(() => checkMeld({ tiles, kind }, rules))));
  return editions.map((rules) => melds.flatMap(words(rules)));
}

/** The answers to requests that are written for `validateMeld` or for `scoreHand`. */
export function answers(path) {
  return read(path).map(({ meld, rack, rules }) =>
    outcome(() => (rack === undefined ? checkMeld(meld, rules) : rackPenalty(rack, rules))),
  );
}

/** For what JSON cannot hold, the client's own calls are the judge. */
export async function agreeWithTheCalls(url) {
  const throwing = (key) => Object.defineProperty({}, key, { get: () => ok(false, "no") });
  class HouseRules {
    get oneHigh() {
      return true;
    }
  }
  const faces = ["R12", "R13", "R1", "J", "G7"];
  const clients = [
    {},
    { rules: "international" },
    { rules: { preset: "tournament", one_high: true } },
    { name: (id) => faces[id] },
    { name: (id) => ({ color: faces[id][0], number: faces[id].slice(1) }), rules: "american" },
  ].map((options) => new Client(url, options));
  const rows = [
    pieces("R12 R13 R1"),
    pieces("J B8 J"),
    [4n, 5n, 6n].map((number) => ({ color: "red", number })),
    ...[[0, 1, 2], [0, 1, 3], [0, 4], [0, 9], [0, undefined], [null], [], Array(3)],
    ...["R4 R5 R6", "", 7, undefined, new Set(["R7"]), [throwing("color")], [Symbol()], [() => 1]],
  ];
  const run = { tiles: faces.slice(0, 3), kind: undefined, id: 1, mine: new Map() };
  const editions = [new HouseRules(), { oneHigh: undefined, typo: undefined }, new Map(), null];
  editions.push("xp", { copies: NaN }, { oneHigh: undefined, one_high: true });

  const agree = async (check, call) =>
    same(outcome(check), await call.catch(({ code, field }) => ({ code, field })));
  const compare = async (client, meld, rack, rules) => {
    const brief = ({ valid, meld, value }) => ({ valid, kind: meld?.kind, value });
    const verdict = client.validateMeld({ meld, rules }).then(brief);
    await agree(() => client.checkMeld(meld, rules), verdict);
    const penalty = client.scoreHand({ rack, rules }).then((score) => score.penalty);
    await agree(() => client.rackPenalty(rack, rules), penalty);
  };
  for (const client of clients) for (const row of rows) await compare(client, row, row);
  for (const rules of editions) await compare(clients[1], run, run.tiles, rules);
}

export async function takeAName() {
  const name = (id) => ["R4", "R5", "J"][id];
  same(checkMeld([0, 1, 2], undefined, { name }), { valid: true, kind: "RUN", value: 15 });
  same(rackPenalty([0, 2], "tournament", { name }), 54);
  for (const [options, field] of [
    [{ nmae: name }, "nmae"],
    [{ name: "id" }, "name"],
    [name, "options"],
  ]) {
    same((await failure(() => checkMeld([], undefined, options))).field, field);
  }
}
