// The answers that propose a move, in the app's tiles.

import type { Meld, Move, Origin, Repair, Suggestion, Tile } from "../generated/messages.js";
import type { SentTile } from "../sent.js";
import type { TilesInput } from "../tiles.js";
import { ownOf, paired, Pile, present, rowOf, type Row } from "./pile.js";
import { Turn, type SentTurn } from "./turn.js";
import { ownViolations } from "./violations.js";

type Proposal<T> = Pick<Suggestion<T>, "move" | "played" | "changes">;
type Named = Proposal<Tile>;
type Hinted = Omit<Suggestion, "alternatives"> & Partial<Pick<Suggestion, "alternatives">>;

interface SentHint<T> extends SentTurn<T> {
  keep?: TilesInput<SentTile<T>> | undefined;
  use?: TilesInput<SentTile<T>> | undefined;
}

/** The very tiles of the rack that the app said to keep and to use. */
interface Demands<T> {
  kept: Row<T>;
  used: Row<T>;
}

export function ownSuggestion<T>(answer: Suggestion, sent: SentHint<T>): Suggestion<T> {
  const turn = new Turn(sent);
  const [keep, use] = [rowOf(sent.keep), rowOf(sent.use)];
  const inRack = paired([...keep, ...use], turn.rack);
  const held = (row: Row<T>) => present(...row.map((tile) => inRack.get(tile)));
  const demands = { kept: held(keep), used: held(use) };
  // An older server has no `alternatives`.
  const own = ({ alternatives = [], ...named }: Hinted): Suggestion<T> => ({
    ...named,
    ...ownProposal(named, turn, demands).proposal,
    alternatives: alternatives.map(own),
  });
  return own(answer);
}

export function ownRepair<T>(answer: Repair, sent: SentTurn<T>): Repair<T> {
  const turn = new Turn(sent);
  const { proposal, unplayed } = ownProposal(answer, turn);
  return {
    ...answer,
    ...proposal,
    returned: new Pile(unplayed).own(answer.returned),
    violations: ownViolations(answer.violations, turn),
  };
}

/**
 * The service's origins choose between twins by the position alone. In a repair, and with `keep`
 * or `use`, the app has chosen already. Its choice stands wherever it can, and the origins are made
 * to agree.
 */
function ownProposal<T>(
  answer: Named,
  turn: Turn<T>,
  { kept, used }: Demands<T> = { kept: [], used: [] },
): { proposal: Proposal<T>; unplayed: Row<T> } {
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
  const held = (row: Row<T>) => present(...row.map((tile) => inPosition.get(tile)));
  const models = likeliest(table, tried.map(held));
  const wished = [...used, ...models.flat(), ...held(tried.flat()), ...present(...proposed.flat())];
  const hand = [...turn.rack.filter((tile) => !kept.includes(tile)), ...present(taken)];
  const unplayed = new Pile(firstOf(hand, wished));
  const played = answer.played.map((name) => ({ name, tile: unplayed.take(name) }));

  const pile = new Pile([...old, ...present(...played.map(({ tile }) => tile))]);
  const laid = place(table, pile, [models, proposed.map((row) => present(...row))]);
  const melds = table.map((meld, i) => ({
    ...meld,
    tiles: meld.tiles.map((name, j) => ownOf(laid[i]?.[j], name)),
  }));
  const discards = new Pile(firstOf(unplayed.left, held(present(turn.discard))));
  const proposal = {
    move: ownMove(answer.move, melds, discards),
    played: played.map(({ name, tile }) => ownOf(tile, name)),
    changes: answer.changes.map((change, i) => ({
      ...change,
      origins: change.origins.map((origin, j) => origins.get(laid[i]?.[j]) ?? origin),
    })),
  };
  // A tile that the player took may go back too, where the repair does not take it.
  const untaken = turn.taken === taken ? [] : present(turn.taken);
  return { proposal, unplayed: firstOf([...unplayed.left, ...untaken], wished) };
}

function ownMove<T>({ play, declare, timeout, ...rest }: Move, table: Meld<T>[], hand: Pile<T>) {
  const ending = ({ take, discard }: NonNullable<Move["declare"]>) => ({
    ...(take && { take }),
    ...(discard && { discard: ownOf(hand.take(discard), discard) }),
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
function firstOf<T>(tiles: Row<T>, wished: Row<T>): Row<T> {
  return [...new Set([...wished.filter((tile) => tiles.includes(tile)), ...tiles])];
}

/** For each meld of a table, the row that is most like it. No row serves twice. */
function likeliest<T>(table: readonly Meld[], rows: Row<T>[]): Row<T>[] {
  const matches = table.flatMap(({ tiles }, meld) =>
    rows.map((row) => {
      const pile = new Pile(row);
      const shared = tiles.filter((name) => pile.take(name)).length;
      return { meld, row, share: shared / Math.max(tiles.length, row.length) };
    }),
  );
  const found = new Map<number, Row<T>>();
  const used = new Set<Row<T>>();
  for (const { meld, row, share } of matches.sort((one, other) => other.share - one.share)) {
    if (!share || found.has(meld) || used.has(row)) continue;
    found.set(meld, row);
    used.add(row);
  }
  return table.map((_, meld) => found.get(meld) ?? []);
}

/** Deals a pile onto a table. Each wish says, for each meld, the tiles that it should have. */
function place<T>(table: readonly Meld[], pile: Pile<T>, wishes: Row<T>[][]) {
  const laid = table.map(({ tiles }) => tiles.map((): SentTile<T> | undefined => undefined));
  for (const wish of [...wishes, table.map(() => [...pile.left])]) {
    laid.forEach((row, meld) => {
      const wanted = new Pile((wish[meld] ?? []).filter((tile) => pile.left.includes(tile)));
      table[meld]?.tiles.forEach((name, index) => {
        const tile = row[index] ? undefined : wanted.take(name);
        if (tile) row[index] = pile.take(name, tile);
      });
    });
  }
  return laid;
}
