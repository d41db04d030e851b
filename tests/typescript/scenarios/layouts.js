// Whole games in which the app keeps its rack, its melds and their tiles in any order.

import { Client, layOut } from "rummikub-client";

import { dice, faces, make, ok, same, sameSet, tilesOf } from "./checks.js";

const present = (...values) => values.filter(Boolean);

/** `table` is in the order that the answer's origins count in. */
function checkEveryObject(after, answer, table, hand) {
  const { play, declare } = answer.move;
  const melds = answer.table ?? play?.table ?? [];
  if (melds.length) same(faces(after.table), faces(tilesOf(melds)));
  const all = [...after.table.flat(), ...after.rack, ...present(after.discarded)];
  sameSet(all, [...table.flat(), ...hand]);
  same(faces(after.played).sort(), faces(answer.played).sort());
  const isFromHand = after.played.every((piece) => hand.includes(piece));
  ok(isFromHand, "what is played comes from the hand");
  same(faces([after.discarded]), faces([answer.discarded ?? (play ?? declare)?.discard]));
  // Each old meld's tiles come from one row, its own or a twin of it.
  const sources = new Map();
  answer.changes.forEach(({ origins }, meld) => {
    origins.forEach(({ oldMeldIndex: old }, index) => {
      if (old === undefined) return;
      const row = table.find((each) => each.includes(after.table[meld][index]));
      same(row, sources.get(old) ?? row);
      same(faces(row).sort(), faces(table[old]).sort());
      sources.set(old, row);
    });
  });
}

/** Gives the number of answers that it laid out. */
export async function play(url, rules, seed) {
  const [client, roll] = [new Client(url, { rules }), dice(seed)];
  const shuffled = (row) => {
    const left = [...row];
    return row.map(() => left.splice(roll(left.length), 1)[0]);
  };
  let { game } = await client.dealGame({ playerCount: 3, seed: String(seed) });
  let [table, count] = [[], 0];
  while (!game.result) {
    const view = await client.viewGame({ game, seat: game.currentSeat });
    const named = view.position;
    const rack = named.rack.map(make);
    const [topDiscard, trump] = [named.topDiscard, named.trump].map((face) => face && make(face));
    const melds = table.map((tiles, index) => ({ tiles, kind: named.table[index].kind }));
    const position = { ...named, table: melds, rack, topDiscard, trump };

    const alternatives = game.rules.game === "SABRA" ? 2 : undefined;
    const hint = await client.suggestMove({ view, alternatives });
    const own = await client.suggestMove({ position });
    const move = { play: { table: [...(hint.move.play?.table ?? named.table), [named.rack[0]]] } };
    const repair = await client.repairMove({ position: named, move });
    const made = roll(10) ? hint.move : { timeout: {} };
    const { event, drawnTiles, ...outcome } = await client.applyMove({ game, move: made });
    let after;
    for (const answer of [hint, ...hint.alternatives, own, repair, event]) {
      const { take } = answer.move.play ?? answer.move.declare ?? {};
      const taken = { DISCARD: topDiscard, TRUMP: trump }[take];
      const held = [...rack, ...(answer === event ? drawnTiles.map(make) : [])];
      const given = [shuffled([...table, [], []].map(shuffled)), shuffled(held), { taken }];
      after = count++ % 2 ? layOut(answer, ...given) : await client.layOut(answer, ...given);
      checkEveryObject(after, answer, table, [...held, ...present(taken)]);
      if (answer === own && own.move.play?.table.length) {
        same(after.table, tilesOf(own.move.play.table));
      }
    }
    [game, table] = [outcome.game, after.table];
  }
  return count;
}
