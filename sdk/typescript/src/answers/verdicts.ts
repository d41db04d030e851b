// The judgements of a meld or a move, in the app's tiles.

import type * as m from "../generated/messages.js";
import type { SentTile } from "../sent.js";
import { ownOf, Pile, present, rowOf, without, type Row } from "./pile.js";
import { ownClosedHand } from "./racks.js";
import { Turn, type SentTurn } from "./turn.js";
import { ownViolations } from "./violations.js";

export function ownMeldVerdict<T>(
  { meld, violations, ...rest }: m.ValidateMeldResponse,
  sent: m.ValidateMeldRequest<SentTile<T>>,
): m.ValidateMeldResponse<T> {
  const tiles = rowOf(sent.meld);
  const turn = new Turn<T>({ move: { play: { table: [tiles] } } });
  // With one meld, the service gives no index.
  const faults = ownViolations(
    violations.map((each) => ({ ...each, meldIndex: 0 })),
    turn,
  );
  for (const fault of faults) delete fault.meldIndex;
  const laid = meld && { meld: { ...meld, tiles: inOrder(tiles, rest.order).own(meld.tiles) } };
  return { ...rest, ...laid, violations: faults };
}

export function ownVerdict<T>(verdict: m.Verdict, sent: SentTurn<T>): m.Verdict<T> {
  const { position, closedHand, ...rest } = verdict;
  const turn = new Turn(sent);
  return {
    ...rest,
    violations: ownViolations(verdict.violations, turn),
    played: new Pile(without(turn.after.flat(), turn.before.flat())).own(verdict.played),
    ...(position && { position: ownPosition(position, verdict.readings, turn) }),
    ...(closedHand && { closedHand: ownClosedHand(closedHand, turn.undiscarded) }),
  };
}

export function ownBatch<T>(
  answer: m.ValidateBatchResponse,
  { requests }: { requests?: readonly SentTurn<T>[] },
): m.ValidateBatchResponse<T> {
  const results = answer.results.map((result, index) =>
    ownOutcome(result, requests?.[index] ?? {}),
  );
  return { ...answer, results };
}

export function ownComparison<T>(
  answer: m.CompareMoveResponse,
  sent: SentTurn<T>,
): m.CompareMoveResponse<T> {
  const results = answer.results.map((result) => ownOutcome(result, sent));
  return { ...ownOutcome(answer, sent), results };
}

/** Something that has a verdict, or else an error. */
function ownOutcome<T, R extends { verdict?: m.Verdict }>(
  { verdict, ...rest }: R,
  sent: SentTurn<T>,
): Omit<R, "verdict"> & { verdict?: m.Verdict<T> } {
  return { ...rest, ...(verdict && { verdict: ownVerdict(verdict, sent) }) };
}

/** The position after a legal move, with each meld in the order of its reading. */
function ownPosition<T>(position: m.Position, readings: m.Reading[], turn: Turn<T>): m.Position<T> {
  const { table, rack, topDiscard, trump, ...rest } = position;
  // A timeout may clear the invalid melds, and those have no kind.
  const read = readings.flatMap(({ kind, order }, index) =>
    kind ? [inOrder(turn.after[index] ?? [], order)] : [],
  );
  const sources = read.length ? read : turn.melds.map((meld) => new Pile(meld));
  // A timeout after a draw discards the tile drawn.
  const discard = turn.timedOut && topDiscard ? turn.rack.at(-1) : turn.discard;
  const kept = without(
    [...turn.before.flat(), ...turn.hand].filter((tile) => tile !== discard),
    [...turn.after.flat(), ...present(turn.discard)],
  );
  return {
    ...rest,
    table: table.flatMap((meld, index) => (sources[index] ?? new Pile([])).melds([meld])),
    rack: ownRack(rack, kept),
    ...(topDiscard && { topDiscard: ownOf(discard ?? turn.topDiscard, topDiscard) }),
    ...(trump && { trump: ownOf(turn.trump, trump) }),
  };
}

/** Of twins the service takes the first off the rack. The app's rack keeps its own order. */
function ownRack<T>(names: readonly m.Tile[], kept: Row<T>): T[] {
  const pile = new Pile(kept);
  const rack = pile.own(names);
  const areTheSameTiles = kept.length === names.length && !pile.left.length;
  return areTheSameTiles ? kept.map(({ own }) => own) : rack;
}

function inOrder<T>(meld: Row<T>, order: readonly number[] | undefined): Pile<T> {
  return new Pile(order ? present(...order.map((index) => meld[index])) : meld);
}
