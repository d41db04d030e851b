// The app's table and rack after a hint, a repair or an event.

import { invalid, reasonOf } from "./errors.js";
import { absent, findInHand, findOnTable, identify, type Given, type Wanted } from "./finding.js";
import type { GameEvent, Origin, Repair, Suggestion, Tile } from "./generated/messages.js";
import { checkFunctions, checkOptions } from "./options.js";
import type { TileLike } from "./tiles.js";
import { isArray, isObject } from "./values.js";

/** Melds of the app's tiles: arrays, or objects that have `tiles`. */
export type TableInput<T> = readonly (
  readonly T[] | { readonly tiles: readonly T[]; readonly id?: unknown }
)[];

/** A hint or a repair: in the app's tiles, or in names as another server passed it on. */
export type Hint<T> = Suggestion<T | Tile> | Repair<T | Tile>;

export interface LayOutOptions<T, New = Tile> {
  /** The app's object for the top discard or the trump, if the move takes one. */
  taken?: T | undefined;
  /** Says which tile one of the app's is, where the service could not read it as it is. */
  name?: ((tile: T) => TileLike) | undefined;
  /** Makes an object for a tile out of another player's rack. Without it that tile is its name. */
  make?: ((name: Tile) => New) | undefined;
}

/** The app's tiles after a move. `New` is the type of one out of another player's rack. */
export interface Layout<T, New = never> {
  /** The whole table. */
  table: (T | New)[][];
  /** What is left of the rack, in its order, and then any tile that was taken and kept. */
  rack: T[];
  /** The tiles that the move laid, in the order of the table. */
  played: (T | New)[];
  /** The tile that the move discarded. */
  discarded: T | New | undefined;
}

/** Moves the tiles of the position that a hint or a repair was for, in any order, into new arrays. */
export function layOut<T>(
  hint: Hint<NoInfer<T>>,
  table: TableInput<T>,
  rack: readonly T[],
  options?: LayOutOptions<NoInfer<T>>,
): Layout<T>;
/**
 * Moves tiles as an event says, into new arrays. `table` is the game's before it, in any order.
 * `rack` is `null` unless the move was your own, and ends with any tiles that it drew.
 */
export function layOut<T, New = Tile>(
  event: GameEvent,
  table: TableInput<T>,
  rack: readonly T[] | null,
  options?: LayOutOptions<NoInfer<T>, New>,
): Layout<T, New>;
export function layOut<T, New>(
  answer: Hint<T> | GameEvent,
  table: TableInput<T>,
  rack: readonly T[] | null,
  options: LayOutOptions<T, New> = {},
): Layout<T, New> {
  checkOptions(options, ["taken", "name", "make"]);
  checkFunctions({ name: options.name, make: options.make });
  if (!hasOrigins(answer)) throw invalid("answer", "must be a hint, a repair or an event");
  const event = "moveNumber" in answer ? answer : undefined;
  if (!(isArray(rack) || (event && rack === null))) {
    throw invalid("rack", "must be an array, or null for another player's event");
  }
  const { play, declare, timeout } = answer.move;
  const { take, discard } = play ?? declare ?? {};
  const sent = (play ?? timeout)?.table ?? [];
  const melds = event?.table ?? sent;
  if (![sent, melds].every(isTable)) {
    throw invalid("answer", "must have its table as the service gave it");
  }
  const rows = rowsOf(table).filter((row) => row.length);
  const held = givenAt("rack", rack ?? []);
  const original = options.taken ?? undefined;
  if (take && original === undefined && rack) {
    throw invalid("taken", "is required: the move takes a face-up tile");
  }
  const taken: Given<T>[] = take && original !== undefined ? [{ original, field: "taken" }] : [];

  const wanted = (tile: T | Tile, origin: Origin | undefined): Wanted<T> => {
    if (!origin) throw invalid("answer", "must have an origin for each tile of its table");
    return { tile, origin };
  };
  const after = melds.map(({ tiles }, meld) =>
    tiles.map((tile, index) => wanted(tile, answer.changes[meld]?.origins[index])),
  );
  const laid = after.flat().filter(({ origin }) => origin.oldMeldIndex === undefined);
  // A timeout sends its invalid melds into the pool, with tiles of the rack and of the table.
  const cleared = event && timeout ? event : undefined;
  const lost = less(
    cleared?.played ?? [],
    laid.map(({ tile }) => tile),
  );
  const gone = cleared ? less(tilesOf(sent), [...tilesOf(melds), ...lost]) : [];
  const played = [...laid, ...lost.map((tile) => wanted(tile, {}))];
  const dropped = event ? event.discarded : discard;
  const discards = dropped === undefined ? [] : [wanted(dropped, {})];

  const replacesTable = Boolean(event) || after.length > 0;
  const all = [...new Set([...after.flat(), ...played, ...discards])];
  const given = [...rows.flat(), ...held, ...taken];
  if (replacesTable || all.length) identify(all, given, options.name, !event);
  if (event?.taken && taken.some(({ key }) => key !== event.taken)) {
    throw absent("taken", event.taken);
  }
  if (replacesTable) findOnTable(after.flat(), rows, gone);
  findInHand(played, discards, rack && held, taken);

  // Each is made once, though it is both on the table and in `played`.
  const objects = new Map<Wanted<T>, T | New>();
  for (const want of all) {
    objects.set(want, want.found ? want.found.original : made(want.tile as Tile, options.make));
  }
  const originalOf = (want: Wanted<T>) => objects.get(want) as T | New;
  return {
    table: replacesTable
      ? after.map((meld) => meld.map(originalOf))
      : rows.map((row) => row.map(({ original }) => original)),
    rack: [...held, ...taken].filter(({ used }) => !used).map(({ original }) => original),
    played: played.map(originalOf),
    discarded: discards.map(originalOf)[0],
  };
}

function rowsOf<T>(table: TableInput<T>): Given<T>[][] {
  if (!isArray(table)) throw invalid("table", "must be an array of melds");
  return Array.from(table, (meld, index) => {
    const tiles = isObject(meld) ? meld.tiles : meld;
    if (!isArray(tiles)) throw invalid(`table[${index}]`, "must be an array, or have `tiles`");
    return givenAt(`table[${index}]`, tiles);
  });
}

function givenAt<T>(row: string, tiles: readonly T[]): Given<T>[] {
  return Array.from(tiles, (original, index) => {
    const field = `${row}[${index}]`;
    if (original === undefined || original === null) throw invalid(field, "must be a tile");
    return { original, field };
  });
}

function tilesOf(melds: readonly { tiles: unknown[] }[]): unknown[] {
  return melds.flatMap(({ tiles }) => tiles);
}

function less<V>(some: readonly V[], others: readonly unknown[]): V[] {
  const left = [...some];
  for (const other of others) {
    const at = left.indexOf(other as V);
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}

function made<New>(name: Tile, make: ((name: Tile) => New) | undefined): New {
  let tile;
  try {
    tile = make ? make(name) : (name as New);
  } catch (cause) {
    throw invalid("make", `threw for ${name}: ${reasonOf(cause)}`, cause);
  }
  if (tile === undefined || tile === null) throw invalid("make", `gave nothing for ${name}`);
  return tile;
}

function isTable(melds: unknown): boolean {
  return isArray(melds) && melds.every((meld) => isObject(meld) && isArray(meld.tiles));
}

function hasOrigins(answer: unknown): boolean {
  const { move, changes } = isObject(answer) ? answer : ({} as Record<string, unknown>);
  return isObject(move) && isArray(changes) && changes.every((c) => isObject(c) && c.origins);
}
