// What is wrong with a meld or a move, in the app's tiles.

import type { TriedOpening, Violation } from "../generated/messages.js";
import { originalOf, UnusedTiles, present, without, type SentTiles } from "./lookup.js";
import type { Turn } from "./turn.js";

/** The violations with the app's tiles, each with the tiles to `highlight` added. */
export function restoreViolations<T>(
  violations: readonly Violation[],
  turn: Turn<T>,
): Violation<T>[] {
  if (!violations.length) return [];
  const [before, after] = [turn.before.flat(), turn.after.flat()];
  const played = without(after, before);
  // The service cannot tell twins apart, and may point at the one that did nothing wrong.
  const culprits: Partial<Record<Violation["code"], UnusedTiles<T>>> = {
    TABLE_TILE_REMOVED: new UnusedTiles(without(before, after)),
    TILE_NOT_IN_RACK: new UnusedTiles(without(after, [...before, ...turn.hand])),
    JOKER_IN_OPENING: new UnusedTiles(played),
  };
  return violations.map(({ opening, ...violation }) => {
    const meld = meldOf(violation, turn);
    const pointedAt = present(...violation.tileIndexes.map((index) => meld?.[index])).map(
      (tile) => culprits[violation.code]?.take(tile.name, tile) ?? tile,
    );
    const inOpening = opening && meldAtFault(opening, played);
    const source = meld ?? inOpening ?? offTheTable(violation, turn);
    const unused = new UnusedTiles([...new Set([...pointedAt, ...source])]);
    const named = violation.tiles.map((name) => ({ name, tile: unused.take(name) }));
    const highlight = meld ? pointedAt : present(...named.map(({ tile }) => tile));
    return {
      ...violation,
      ...(opening && {
        opening: { ...opening, melds: new UnusedTiles(played).melds(opening.melds) },
      }),
      tiles: named.map(({ name, tile }) => originalOf(tile, name)),
      highlight: highlight.map(({ original }) => original),
    };
  });
}

function meldOf<T>(
  { meldIndex, oldMeldIndex }: Violation,
  turn: Turn<T>,
): SentTiles<T> | undefined {
  if (meldIndex !== undefined) return turn.after[meldIndex];
  return oldMeldIndex === undefined ? undefined : turn.before[oldMeldIndex];
}

function meldAtFault<T>(
  { melds, meldIndex }: TriedOpening,
  played: SentTiles<T>,
): SentTiles<T> | undefined {
  const unused = new UnusedTiles(played);
  const lists = melds.map(({ tiles }) => present(...tiles.map((name) => unused.take(name))));
  return meldIndex === undefined ? undefined : lists[meldIndex];
}

/** Where the tiles lie that a violation names when it points at no meld. */
function offTheTable<T>({ code }: Violation, turn: Turn<T>): SentTiles<T> {
  switch (code) {
    case "DISCARD_NOT_AVAILABLE":
      return present(turn.topDiscard);
    case "TRUMP_NOT_AVAILABLE":
      return present(turn.trump);
    case "TILE_NOT_IN_RACK":
      return present(turn.discard);
    case "NOT_A_CLOSED_HAND":
      return turn.undiscarded;
    default:
      return [];
  }
}
