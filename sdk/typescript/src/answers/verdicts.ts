// The judgements of a meld or a move, in the app's tiles.

import type * as m from "../generated/messages.js";
import type { SentTile } from "../sent.js";
import {
  originalOf,
  UnusedTiles,
  present,
  sentTilesOf,
  tilesOn,
  without,
  type SentTiles,
} from "./lookup.js";
import { restoreClosedHand } from "./racks.js";
import { Turn, type SentTurn } from "./turn.js";
import { restoreViolations } from "./violations.js";

export function restoreMeldVerdict<T>(
  { meld, violations, ...rest }: m.ValidateMeldResponse,
  sent: m.ValidateMeldRequest<SentTile<T>>,
): m.ValidateMeldResponse<T> {
  const tiles = sentTilesOf(sent.meld);
  const turn = new Turn<T>({ move: { play: { table: [tiles] } } });
  // With one meld, the service gives no index.
  const faults = restoreViolations(
    violations.map((each) => ({ ...each, meldIndex: 0 })),
    turn,
  );
  for (const fault of faults) delete fault.meldIndex;
  const laid = meld && { meld: { ...meld, tiles: inOrder(tiles, rest.order).takeAll(meld.tiles) } };
  return { ...rest, ...laid, violations: faults };
}

export function restoreVerdict<T>(verdict: m.Verdict, sent: SentTurn<T>): m.Verdict<T> {
  const { position, closedHand, ...rest } = verdict;
  const turn = new Turn(sent);
  return {
    ...rest,
    violations: restoreViolations(verdict.violations, turn),
    played: new UnusedTiles(without(tilesOn(turn.after), tilesOn(turn.before))).takeAll(
      verdict.played,
    ),
    ...(position && { position: restorePosition(position, verdict.readings, turn) }),
    ...(closedHand && { closedHand: restoreClosedHand(closedHand, turn.undiscarded) }),
  };
}

export function restoreBatch<T>(
  answer: m.ValidateBatchResponse,
  { requests }: { requests?: readonly SentTurn<T>[] },
): m.ValidateBatchResponse<T> {
  const results = answer.results.map((result, index) =>
    restoreOutcome(result, requests?.[index] ?? {}),
  );
  return { ...answer, results };
}

export function restoreComparison<T>(
  answer: m.CompareMoveResponse,
  sent: SentTurn<T>,
): m.CompareMoveResponse<T> {
  const results = answer.results.map((result) => restoreOutcome(result, sent));
  return { ...restoreOutcome(answer, sent), results };
}

/** Something that has a verdict, or else an error. */
function restoreOutcome<T, R extends { verdict?: m.Verdict }>(
  { verdict, ...rest }: R,
  sent: SentTurn<T>,
): Omit<R, "verdict"> & { verdict?: m.Verdict<T> } {
  return { ...rest, ...(verdict && { verdict: restoreVerdict(verdict, sent) }) };
}

/** The position after a legal move, with each meld in the order of its reading. */
function restorePosition<T>(
  position: m.Position,
  readings: m.Reading[],
  turn: Turn<T>,
): m.Position<T> {
  const { table, rack, topDiscard, trump, ...rest } = position;
  // A timeout may clear the invalid melds, and those have no kind.
  const read = readings.flatMap(({ kind, order }, index) =>
    kind ? [inOrder(turn.after[index] ?? [], order)] : [],
  );
  const sources = read.length ? read : turn.melds.map((meld) => new UnusedTiles(meld));
  // A timeout after a draw discards the tile drawn.
  const discard = turn.timedOut && topDiscard ? turn.rack.at(-1) : turn.discard;
  const kept = without(
    [...tilesOn(turn.before), ...turn.hand].filter((tile) => tile !== discard),
    [...tilesOn(turn.after), ...present(turn.discard)],
  );
  return {
    ...rest,
    table: table.flatMap((meld, index) => (sources[index] ?? new UnusedTiles([])).melds([meld])),
    rack: restoreRack(rack, kept),
    ...(topDiscard && { topDiscard: originalOf(discard ?? turn.topDiscard, topDiscard) }),
    ...(trump && { trump: originalOf(turn.trump, trump) }),
  };
}

/** Of twins the service takes the first off the rack. The app's rack keeps its own order. */
function restoreRack<T>(names: readonly m.Tile[], kept: SentTiles<T>): T[] {
  const unused = new UnusedTiles(kept);
  const rack = unused.takeAll(names);
  const areTheSameTiles = kept.length === names.length && !unused.left.length;
  return areTheSameTiles ? kept.map(({ original }) => original) : rack;
}

function inOrder<T>(meld: SentTiles<T>, order: readonly number[]): UnusedTiles<T> {
  return new UnusedTiles(present(...order.map((index) => meld[index])));
}
