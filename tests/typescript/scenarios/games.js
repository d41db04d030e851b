// Whole games, in which every answer must hold the very pieces that were sent, each once.

import { Client, layOut } from "rummikub-client";

import { dice, faces, make, ok, Piece, same, sameSet, tilesOf } from "./checks.js";

const name = ({ face }) => face;
const less = (row, others) => row.filter((piece) => !others.includes(piece));
const present = (...values) => values.filter(Boolean);

/** A hint's move with a few pieces moved about, twins swapped, or lost. */
function spoilt({ table, rack, topDiscard }, { play }, roll, discards) {
  const melds = tilesOf(play?.table.length ? play.table : table).map((meld) => [...meld]);
  const take = play?.take ?? (discards && topDiscard && !roll(3) ? "DISCARD" : undefined);
  const hand = less([...rack, ...(take === "DISCARD" ? [topDiscard] : [])], melds.flat());
  melds.push([]);
  for (let steps = roll(4); steps > 0; steps--) {
    const [from, to] = [roll(2) ? hand : melds[roll(melds.length)], melds[roll(melds.length)]];
    const moved = from.splice(roll(from.length || 1), 1);
    if (roll(6)) to.splice(roll(to.length + 1), 0, ...moved);
  }
  for (const meld of melds) {
    meld.forEach((piece, index) => {
      const twin = hand.findIndex(({ face }) => face === piece.face);
      if (twin >= 0 && rack.includes(piece)) [meld[index], hand[twin]] = [hand[twin], piece];
    });
  }
  const discard = discards ? hand[roll(hand.length || 1)] : undefined;
  const laid = melds.filter((meld) => meld.length).map((meld) => (roll(4) ? meld : meld.reverse()));
  return { play: { table: laid, take, discard } };
}

function takenBy(move, { topDiscard, trump }) {
  return { DISCARD: topDiscard, TRUMP: trump }[(move.play ?? move.declare)?.take];
}

function checkVerdict(verdict, position, move) {
  const before = tilesOf(position.table).flat();
  const melds = move.play?.table.length ? move.play.table : position.table;
  const sent = melds.map((meld) => meld.tiles ?? meld);
  const { discard } = move.play ?? move.declare ?? {};
  for (const { code, highlight, tiles, meldIndex } of verdict.violations) {
    ok(
      highlight.every((piece) => piece instanceof Piece) &&
        new Set(highlight).size === highlight.length,
      code,
    );
    if (code === "TABLE_TILE_REMOVED") same(less(highlight, less(before, sent.flat())), []);
    if (code === "RUN_HAS_GAP") same(tiles, faces(tiles));
    else if (code.startsWith("MELD_")) same(less(tiles, sent[meldIndex]), []);
  }
  same(less(verdict.played, less(sent.flat(), before)), []);
  if (!verdict.legal) return;
  const after = verdict.position;
  tilesOf(after.table).forEach((meld, index) => sameSet(meld, sent[index]));
  const hand = [...position.rack, ...present(takenBy(move, position))];
  same(after.rack, less([...before, ...hand], [...sent.flat(), discard]));
  if (discard) same(after.topDiscard, discard);
}

function checkProposal(answer, position, options) {
  const taken = takenBy(answer.move, position);
  const after = layOut(answer, position.table, position.rack, { ...options, taken });
  const before = tilesOf(position.table);
  same(after.table, answer.move.play?.table.length ? tilesOf(answer.move.play.table) : before);
  same(after.discarded, (answer.move.play ?? answer.move.declare)?.discard);
  sameSet(after.played, answer.played);
  sameSet(after.table.flat(), [...before.flat(), ...answer.played]);
  sameSet(
    [...after.rack, ...after.played, ...present(after.discarded)],
    [...position.rack, ...present(taken)],
  );
}

/** What is left of an answer when twins are not told apart. */
function blurred(answer) {
  return JSON.parse(JSON.stringify(faces(answer)), (key, value) => {
    if (key === "highlight" || key === "origins") return undefined;
    return key === "rack" ? value.sort() : value;
  });
}

/** Plays a game with three seats, and counts what it met on the way. */
export async function play(url, rules, seed, byName) {
  const client = new Client(url, { rules, name: byName ? name : undefined });
  const roll = dice(seed);
  const seen = { moves: 0, twins: 0, repairs: 0, codes: new Set() };

  /** A call in pieces, which must agree with the bare service's answer in names. */
  async function checked(method, path, request) {
    const body = JSON.stringify({ ...faces(request), rules });
    const [answer, plain] = await Promise.all([
      client[method](request),
      fetch(`${url}/v1/${path}`, { method: "POST", body }).then((reply) => reply.json()),
    ]);
    if (answer.optimal !== false && plain.optimal !== false) same(blurred(answer), blurred(plain));
    return answer;
  }

  const dealt = await client.dealGame({ playerCount: 3, seed: String(seed) });
  let { game } = dealt;
  const discards = game.rules.game !== "SABRA";
  const racks = game.players.map(({ rack }) => rack.map(make));
  const trump = game.trump && make(game.trump);
  const [moves, events] = [[], []];
  let [table, watched, topDiscard] = [[], [], undefined];

  while (!game.result) {
    const seat = game.currentSeat;
    const view = (await client.viewGame({ game, seat })).position;
    const rack = racks[seat];
    const position = {
      ...view,
      table: table.map((tiles, index) => ({ tiles, kind: view.table[index].kind })),
      rack,
      topDiscard: view.topDiscard && topDiscard,
      trump: view.trump && trump,
    };
    const hint = await checked("suggestMove", "moves/suggest", { position });
    checkProposal(hint, position, {});
    seen.twins += hint.played.filter((piece) =>
      [...rack, ...table.flat()].some((other) => other !== piece && other.face === piece.face),
    ).length;

    const tried = { position, move: spoilt(position, hint.move, roll, discards) };
    const verdict = await checked("validateMove", "moves/validate", tried);
    checkVerdict(verdict, position, tried.move);
    for (const { code } of verdict.violations) seen.codes.add(code);
    const batch = await client.validateBatch({ requests: [tried, { position, move: hint.move }] });
    same(batch.results[0].verdict, verdict);
    ok(batch.results[1].verdict.legal, "a hint is legal");
    checkVerdict(batch.results[1].verdict, position, hint.move);

    const repair = await checked("repairMove", "moves/repair", tried);
    checkProposal(repair, position, {});
    same(repair.violations, verdict.violations);
    const lost = less(table.flat(), tried.move.play.table.flat());
    if (!lost.length) {
      sameSet(
        [...repair.played, ...repair.returned],
        less(tried.move.play.table.flat(), table.flat()),
      );
      if (verdict.legal) same(tilesOf(repair.move.play.table), tried.move.play.table);
    }
    seen.repairs += Boolean(repair.played.length && repair.returned.length);

    const { melds, leftover } = await checked("arrangeMelds", "melds/arrange", { tiles: rack });
    sameSet([...tilesOf(melds).flat(), ...leftover], rack);

    const move = roll(12) ? hint.move : { timeout: {} };
    const { event, played, drawnTiles, ...outcome } = await client.applyMove({ game, move });
    if (move === hint.move) sameSet(played, hint.played);
    const taken = takenBy(move, position);
    const held = [...rack, ...drawnTiles.map(make)];
    const after = byName
      ? layOut(event, table, held, { taken, name })
      : await client.layOut(event, table, held, { taken });
    sameSet(
      [...after.table.flat(), ...after.rack, ...present(after.discarded)],
      [...table.flat(), ...held, ...present(taken)],
    );
    const spectator = layOut(event, watched, null, { make });
    sameSet(spectator.table.flat(), [...watched.flat(), ...spectator.played]);

    [game, table, watched, racks[seat]] = [outcome.game, after.table, spectator.table, after.rack];
    topDiscard = after.discarded ?? topDiscard;
    same(faces([table, watched]), [tilesOf(game.table), tilesOf(game.table)]);
    same(faces(after.rack).sort(), [...game.players[seat].rack].sort());
    moves.push(move);
    events.push(event);
    seen.moves += 1;
  }
  const replay = await client.replayGame({ deal: dealt.deal, moves, events: true });
  same([replay.game, replay.events, replay.commitment], [game, events, dealt.commitment]);
  return { ...seen, codes: [...seen.codes] };
}
