// What is wrong with a meld or a move, in the app's tiles.

import type { TriedOpening, Violation } from "../generated/messages.js";
import { ownOf, Pile, present, without, type Row } from "./pile.js";
import type { Turn } from "./turn.js";

/** The violations with the app's tiles, each with the tiles to `highlight` added. */
export function ownViolations<T>(violations: readonly Violation[], turn: Turn<T>): Violation<T>[] {
  if (!violations.length) return [];
  const [before, after] = [turn.before.flat(), turn.after.flat()];
  const played = without(after, before);
  // The service cannot tell twins apart, and may point at the one that did nothing wrong.
  const culprits: Partial<Record<Violation["code"], Pile<T>>> = {
    TABLE_TILE_REMOVED: new Pile(without(before, after)),
    TILE_NOT_IN_RACK: new Pile(without(after, [...before, ...turn.hand])),
    JOKER_IN_OPENING: new Pile(played),
  };
  return violations.map(({ opening, ...violation }) => {
    const meld = meldOf(violation, turn);
    const pointedAt = present(...violation.tileIndexes.map((index) => meld?.[index])).map(
      (tile) => culprits[violation.code]?.take(tile.name, tile) ?? tile,
    );
    const inOpening = opening && meldAtFault(opening, played);
    const source = meld ?? inOpening ?? offTheTable(violation, turn);
    const pile = new Pile([...new Set([...pointedAt, ...source])]);
    const named = violation.tiles.map((name) => ({ name, tile: pile.take(name) }));
    const highlight = meld ? pointedAt : present(...named.map(({ tile }) => tile));
    return {
      ...violation,
      ...(opening && { opening: { ...opening, melds: new Pile(played).melds(opening.melds) } }),
      tiles: named.map(({ name, tile }) => ownOf(tile, name)),
      highlight: highlight.map(({ own }) => own),
    };
  });
}

function meldOf<T>({ meldIndex, oldMeldIndex }: Violation, turn: Turn<T>): Row<T> | undefined {
  if (meldIndex !== undefined) return turn.after[meldIndex];
  return oldMeldIndex === undefined ? undefined : turn.before[oldMeldIndex];
}

function meldAtFault<T>({ melds, meldIndex }: TriedOpening, played: Row<T>): Row<T> | undefined {
  const pile = new Pile(played);
  const rows = melds.map(({ tiles }) => present(...tiles.map((name) => pile.take(name))));
  return meldIndex === undefined ? undefined : rows[meldIndex];
}

/** Where the tiles lie that a violation names when it points at no meld. */
function offTheTable<T>({ code }: Violation, turn: Turn<T>): Row<T> {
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
