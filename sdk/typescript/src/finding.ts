// Which of the app's tiles each tile of an answer is. An origin only chooses between twins.

import { invalid, RummikubError } from "./errors.js";
import type { Origin, Tile } from "./generated/messages.js";
import { Wrapper, type SentTile } from "./sent.js";
import { isName, shareAnId, type TileLike } from "./tiles.js";
import { isObject } from "./values.js";

/** One of the app's tiles, which is given out once. */
export interface Given<T> {
  original: T;
  field: string;
  /** What it has in common with any Wanted that it may be. */
  key?: unknown;
  used?: boolean;
}

/** A tile of the answer: a name, or in a hint one of the app's or a copy of that. */
export interface Wanted<T> {
  tile: T | Tile;
  origin: Origin;
  key?: unknown;
  found?: Given<T>;
}

const AS_IT_WAS = "give the tiles as they were before the move";

export function absent(field: string, key: unknown): RummikubError {
  return invalid(field, `lacks the ${isName(key) ? key : "tile"} that the move uses: ${AS_IT_WAS}`);
}

/** Sets the keys: the very tiles if a hint holds the app's, and otherwise their names. */
export function identify<T>(
  wanted: Wanted<T>[],
  given: Given<T>[],
  name: ((tile: T) => TileLike) | undefined,
  isHint: boolean,
): void {
  const originals = new Set<unknown>(given.map(({ original }) => original));
  const mayHoldOriginals = isHint && wanted.every(({ tile }) => originals.has(tile));
  const atOrigins = (of: (each: Given<T>) => unknown) =>
    wanted.every(({ tile, origin }) => {
      const there = given.find(({ field }) => field === fieldOf(origin));
      return !there || of(there) === tile;
    });
  if (
    mayHoldOriginals &&
    (!wanted.every(({ tile }) => isName(tile)) || atOrigins(({ original }) => original))
  ) {
    for (const each of given) each.key = each.original;
    for (const each of wanted) each.key = each.tile;
    return;
  }
  const wrapper = new Wrapper(name);
  const read = (tile: T, field: string) => {
    const found = (wrapper.wrap(tile, "Tile", field) as SentTile<T> | undefined)?.name;
    if (found) return found;
    const detail = name
      ? "`name` does not give a tile for it"
      : "cannot be read as a tile: give `name`, to say which tile an object is";
    throw new RummikubError("UNKNOWN_TILE", `${field}: ${detail}`, { field });
  };
  for (const each of given) each.key = read(each.original, each.field);
  for (const each of wanted) each.key = isName(each.tile) ? each.tile : read(each.tile, "answer");
  // The app's own "B4" may be black. Then only the origins show whose "B4" a hint holds.
  const clashes = ({ original, key }: Given<T>) =>
    original !== key && wanted.some((w) => w.tile === original);
  if (mayHoldOriginals && given.some(clashes) && !atOrigins(({ key }) => key)) {
    throw invalid("answer", "may hold your text or the service's: keep the order that you sent");
  }
}

function fieldOf({ oldMeldIndex, index = 0, rackIndex, taken }: Origin): string | undefined {
  if (oldMeldIndex !== undefined) return `table[${oldMeldIndex}][${index}]`;
  if (rackIndex !== undefined) return `rack[${rackIndex}]`;
  return taken ? "taken" : undefined;
}

/** No row is empty. `gone` are the names of the old tiles that a timeout sent into the pool. */
export function findOnTable<T>(wanted: Wanted<T>[], rows: Given<T>[][], gone: unknown[]): void {
  const table = rows.flat();
  const old = wanted.filter(({ origin }) => origin.oldMeldIndex !== undefined);
  for (const want of old) takeItself(want, table);
  const indexes = [...new Set(old.map(({ origin }) => origin.oldMeldIndex ?? 0))];
  const melds = indexes
    .sort((one, other) => one - other)
    .map((index, rank) => ({
      tiles: old.filter(({ origin, found }) => origin.oldMeldIndex === index && !found),
      // An index may count empty rows. Only a timeout loses whole melds, and its indexes count none.
      place: gone.length ? index : rank,
    }));
  // The longest go first, or R4 R5 R6 might be taken out of R4 R5 R6 R7.
  for (const { tiles, place } of melds.sort((a, b) => b.tiles.length - a.tiles.length)) {
    const home = [rows[place] ?? [], ...rows].find((row) => holds(row, tiles)) ?? [];
    for (const want of tiles) take(want, [home[want.origin.index ?? 0]]);
    for (const want of tiles) take(want, home);
  }
  for (const want of old) if (!take(want, table)) throw absent("table", want.key);
  for (const key of gone) take({ key }, table);
  const extra = table.find(({ used }) => !used);
  if (extra) throw invalid(extra.field, `has no place in the answer: ${AS_IT_WAS}`);
}

/** `rack` is `null` if it is another player's, whose tiles are then not found. */
export function findInHand<T>(
  played: Wanted<T>[],
  discards: Wanted<T>[],
  rack: Given<T>[] | null,
  taken: Given<T>[],
): void {
  const hand = [...(rack ?? []), ...taken];
  for (const want of played.filter(({ origin }) => origin.taken)) {
    if (taken.length && !take(want, taken)) throw absent("taken", want.key);
  }
  for (const want of [...played, ...discards]) takeItself(want, hand);
  for (const want of played) take(want, [rack?.[want.origin.rackIndex ?? -1]]);
  for (const want of played) take(want, rack ?? []);
  // Of twins the latest is discarded, as when a timeout discards the tile drawn.
  for (const want of discards) take(want, [...hand].reverse());
  const missing = [...played, ...discards].find(({ found }) => !found);
  if (rack && missing) throw absent("rack", missing.key);
}

function take<T>(want: Partial<Wanted<T>>, candidates: (Given<T> | undefined)[]): boolean {
  const given = candidates.find((each) => each && !each.used && each.key === want.key);
  if (given && !want.found) [want.found, given.used] = [given, true];
  return Boolean(want.found);
}

/** A hint that holds an object, or a copy of it, has chosen between twins already. */
function takeItself<T>(want: Wanted<T>, candidates: Given<T>[]): void {
  if (!isObject(want.tile)) return;
  const itself = candidates.filter(({ original }) => original === want.tile);
  const copies = candidates.filter(({ original }) => shareAnId(original, want.tile));
  // Twins that share an id, such as "red-7", are left to the origins.
  take(want, itself.length || copies.length > 1 ? itself : copies);
}

function holds<T>(row: Given<T>[], wanted: Wanted<T>[]): boolean {
  const left = row.map((each) => ({ ...each }));
  return wanted.every(({ key }) => take({ key }, left));
}
