// Finds a meld in the engine's lists, with a joker for any tile. What a run or a group is, what it
// is worth, and how it may be written are all in the lists.

import type { MeldKind, Tile } from "../generated/messages.js";
import { BOOKS, KINDS, MELD_OPTIONS, MELDS } from "../generated/rules.js";
import { TILES } from "../generated/tables.js";
import type { Edition } from "./shapes.js";

const JOKER = "J";
const COLORS = [...new Set(TILES.map((tile) => tile[0]))];
const LISTS = MELDS.map((rows) => rows.map(([text, value]) => ({ row: text.split(" "), value })));

type Fits = (tiles: string[], row: string[]) => boolean;

const forwards: Fits = (tiles, row) => tiles.every((tile, i) => tile === JOKER || tile === row[i]);
const backwards: Fits = (tiles, row) => forwards([...tiles].reverse(), row);
const jumbled: Fits = (tiles, row) => {
  const left = [...row];
  const take = (at: number) => at >= 0 && left.splice(at, 1);
  return tiles.every((tile) => tile === JOKER || take(left.indexOf(tile)));
};
const ORDERS = [forwards, backwards, jumbled];

/** The dearest of the kinds that these tiles can be, if any. */
export function lookUp(
  meld: Tile[],
  wanted: MeldKind | undefined,
  edition: Edition,
): { kind: MeldKind; value: number } | undefined {
  const { lists, jokers } = BOOKS[MELD_OPTIONS.map((option) => edition[option]).join()]!;
  if (meld.filter((tile) => tile === JOKER).length > (jokers[meld.length] ?? 0)) return undefined;
  const tiles = recolored(meld);
  let best;
  for (const kind of wanted ? [wanted] : KINDS) {
    const value = valueIn(lists[kind], tiles);
    if (value > (best?.value ?? 0)) best = { kind, value };
  }
  return best;
}

/** The value of the first row that fits, or else 0. */
function valueIn(lists: number[], tiles: string[]): number {
  for (const [order, fits] of ORDERS.entries()) {
    for (const { row, value } of LISTS[lists[order]!]!) {
      if (row.length === tiles.length && fits(tiles, row)) return value;
    }
  }
  return 0;
}

/** In the colours that the lists use, which come in the order of TILES. */
function recolored(tiles: Tile[]): string[] {
  const seen = [...new Set(tiles.filter((tile) => tile !== JOKER).map((tile) => tile[0]))];
  return tiles.map((tile) =>
    tile === JOKER ? tile : COLORS[seen.indexOf(tile[0])] + tile.slice(1),
  );
}
