// The answers that propose a move, in the app's tiles.

import type { Meld, Move, Origin, Repair, Suggestion, Tile } from "../generated/messages.js";
import type { SentTile } from "../sent.js";
import type { TilesInput } from "../tiles.js";
import { originalOf, paired, UnusedTiles, present, sentTilesOf, type SentTiles } from "./lookup.js";
import { Turn, type SentTurn } from "./turn.js";
import { restoreViolations } from "./violations.js";

type Proposal<T> = Pick<Suggestion<T>, "move" | "played" | "changes">;
type Named = Proposal<Tile>;

interface SentHint<T> extends SentTurn<T> {
  keep?: TilesInput<SentTile<T>> | undefined;
  use?: TilesInput<SentTile<T>> | undefined;
}

/** The very tiles of the rack that the app said to keep and to use. */
interface Demands<T> {
  kept: SentTiles<T>;
  used: SentTiles<T>;
}

export function restoreSuggestion<T>(answer: Suggestion, sent: SentHint<T>): Suggestion<T> {
  const turn = new Turn(sent);
  const [keep, use] = [sentTilesOf(sent.keep), sentTilesOf(sent.use)];
  const inRack = paired([...keep, ...use], turn.rack);
  const held = (list: SentTiles<T>) => present(...list.map((tile) => inRack.get(tile)));
  const demands = { kept: held(keep), used: held(use) };
  const restore = (named: Suggestion): Suggestion<T> => ({
    ...named,
    ...restoreProposal(named, turn, demands).proposal,
    alternatives: named.alternatives.map(restore),
  });
  return restore(answer);
}

export function restoreRepair<T>(answer: Repair, sent: SentTurn<T>): Repair<T> {
  const turn = new Turn(sent);
  const { proposal, unplayed } = restoreProposal(answer, turn);
  return {
    ...answer,
    ...proposal,
    returned: new UnusedTiles(unplayed).takeAll(answer.returned),
    violations: restoreViolations(answer.violations, turn),
  };
}

/**
 * The service's origins choose between twins by the position alone. In a repair, and with `keep`
 * or `use`, the app has chosen already. Its choice stands wherever it can, and the origins are made
 * to agree.
 */
function restoreProposal<T>(
  answer: Named,
  turn: Turn<T>,
  { kept, used }: Demands<T> = { kept: [], used: [] },
): { proposal: Proposal<T>; unplayed: SentTiles<T> } {
  const { take } = answer.move.play ?? answer.move.declare ?? {};
  const table = (answer.move.play ?? answer.move.timeout)?.table ?? [];
  const old = turn.before.flat();
  const taken = turn.faceUp(take);
  const origins = originsOf(turn, taken);
  const proposed = answer.changes.map((change) =>
    change.origins.map((origin) => tileAt(origin, turn, taken)),
  );

  const tried = turn.after === turn.before ? [] : turn.after;
  const inPosition = paired([...tried.flat(), ...present(turn.discard)], [...old, ...turn.hand]);
  const held = (list: SentTiles<T>) => present(...list.map((tile) => inPosition.get(tile)));
  const models = likeliest(table, tried.map(held));
  const wished = [...used, ...models.flat(), ...held(tried.flat()), ...present(...proposed.flat())];
  const hand = [...turn.rack.filter((tile) => !kept.includes(tile)), ...present(taken)];
  const unplayed = new UnusedTiles(firstOf(hand, wished));
  const played = answer.played.map((name) => ({ name, tile: unplayed.take(name) }));

  const unused = new UnusedTiles([...old, ...present(...played.map(({ tile }) => tile))]);
  const laid = place(table, unused, [models, proposed.map((list) => present(...list))]);
  const melds = table.map((meld, i) => ({
    ...meld,
    tiles: meld.tiles.map((name, j) => originalOf(laid[i]?.[j], name)),
  }));
  const discards = new UnusedTiles(firstOf(unplayed.left, held(present(turn.discard))));
  const proposal = {
    move: restoreMove(answer.move, melds, discards),
    played: played.map(({ name, tile }) => originalOf(tile, name)),
    changes: answer.changes.map((change, i) => ({
      ...change,
      origins: change.origins.map((origin, j) => origins.get(laid[i]?.[j]) ?? origin),
    })),
  };
  // A tile that the player took may go back too, where the repair does not take it.
  const untaken = turn.taken === taken ? [] : present(turn.taken);
  return { proposal, unplayed: firstOf([...unplayed.left, ...untaken], wished) };
}

function restoreMove<T>(
  { play, declare, timeout, ...rest }: Move,
  table: Meld<T>[],
  hand: UnusedTiles<T>,
) {
  const ending = ({ take, discard }: NonNullable<Move["declare"]>) => ({
    ...(take && { take }),
    ...(discard && { discard: originalOf(hand.take(discard), discard) }),
  });
  return {
    ...rest,
    ...(play && { play: { table, ...ending(play) } }),
    ...(declare && { declare: ending(declare) }),
    ...(timeout && { timeout: { table } }),
  };
}

/** The tile that an origin points to. */
function tileAt<T>(origin: Origin, turn: Turn<T>, taken: SentTile<T> | undefined) {
  if (origin.rackIndex !== undefined) return turn.rack[origin.rackIndex];
  if (origin.oldMeldIndex === undefined) return taken;
  return turn.before[origin.oldMeldIndex]?.[origin.index ?? 0];
}

/** The origin of each tile that the move could use. */
function originsOf<T>(turn: Turn<T>, taken: SentTile<T> | undefined) {
  const origins = new Map<SentTile<T> | undefined, Origin>();
  turn.before.forEach((meld, oldMeldIndex) => {
    meld.forEach((tile, index) => origins.set(tile, { oldMeldIndex, index }));
  });
  turn.rack.forEach((tile, rackIndex) => origins.set(tile, { rackIndex }));
  return taken ? origins.set(taken, { taken: true }) : origins;
}

/** The tiles, with any that are wished for first. */
function firstOf<T>(tiles: SentTiles<T>, wished: SentTiles<T>): SentTiles<T> {
  return [...new Set([...wished.filter((tile) => tiles.includes(tile)), ...tiles])];
}

/** For each meld of a table, the list that is most like it. No list serves twice. */
function likeliest<T>(table: readonly Meld[], lists: SentTiles<T>[]): SentTiles<T>[] {
  const matches = table.flatMap(({ tiles }, meld) =>
    lists.map((list) => {
      const unused = new UnusedTiles(list);
      const shared = tiles.filter((name) => unused.take(name)).length;
      return { meld, list, share: shared / Math.max(tiles.length, list.length) };
    }),
  );
  const found = new Map<number, SentTiles<T>>();
  const used = new Set<SentTiles<T>>();
  for (const { meld, list, share } of matches.sort((one, other) => other.share - one.share)) {
    if (!share || found.has(meld) || used.has(list)) continue;
    found.set(meld, list);
    used.add(list);
  }
  return table.map((_, meld) => found.get(meld) ?? []);
}

/** Deals tiles onto a table. Each wish says, for each meld, the tiles that it should have. */
function place<T>(table: readonly Meld[], unused: UnusedTiles<T>, wishes: SentTiles<T>[][]) {
  const laid = table.map(({ tiles }) => tiles.map((): SentTile<T> | undefined => undefined));
  for (const wish of [...wishes, table.map(() => [...unused.left])]) {
    laid.forEach((list, meld) => {
      const wanted = new UnusedTiles(
        (wish[meld] ?? []).filter((tile) => unused.left.includes(tile)),
      );
      table[meld]?.tiles.forEach((name, index) => {
        const tile = list[index] ? undefined : wanted.take(name);
        if (tile) list[index] = unused.take(name, tile);
      });
    });
  }
  return laid;
}
