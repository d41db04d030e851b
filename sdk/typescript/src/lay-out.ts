// The app's table and rack after a hint, a repair or an event.

import { invalid, reasonOf } from "./errors.js";
import type { GameEvent, Origin, Repair, Suggestion, Tile } from "./generated/messages.js";
import { checkFunctions, checkOptions } from "./options.js";
import { named } from "./sent.js";
import { isName } from "./tiles.js";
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
  /** The service's own name for a tile, such as "R7". It finds an event's tiles in the rack. */
  name?: ((tile: T) => string) | undefined;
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

const AS_IT_WAS = "give the tiles as they lay before the move";

/** Moves the tiles of the position that a hint or a repair was for, into new arrays. */
export function layOut<T>(
  hint: Hint<NoInfer<T>>,
  table: TableInput<T>,
  rack: readonly T[],
  options?: LayOutOptions<NoInfer<T>>,
): Layout<T>;
/**
 * Moves tiles as an event says, into new arrays. `table` is the game's before it, tile for tile.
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
  const before = new Before(rowsOf(table), rack && tilesAt("rack", rack), options, !event);
  if (take) before.take(event?.taken);

  const melds = event?.table ?? (play ?? timeout)?.table ?? [];
  if (!isTable(melds)) throw invalid("answer", "must have its table as the service gave it");
  const after = melds.map(({ tiles }, meld) =>
    tiles.map((tile, index) => before.lay(tile, answer.changes[meld]?.origins[index])),
  );
  const replacesTable = Boolean(event) || after.length > 0;
  if (replacesTable && !timeout?.table?.length) before.checkNoneIsLeft();
  // In a timeout, tiles may leave the rack and go into the pool with their invalid melds.
  const laid = [...before.laid];
  for (const tile of timeout ? answer.played : []) {
    if (laid.includes(tile)) laid.splice(laid.indexOf(tile), 1);
    else before.lay(tile, {});
  }
  const dropped = event ? event.discarded : discard;
  const discarded = dropped === undefined ? undefined : before.discard(dropped);
  return {
    table: replacesTable ? after : before.table,
    rack: before.held(),
    played: before.played,
    discarded,
  };
}

export function rowsOf<T>(table: TableInput<T>): T[][] {
  if (!isArray(table)) throw invalid("table", "must be an array of melds");
  return Array.from(table, (meld, index) => {
    const tiles = isObject(meld) ? meld.tiles : meld;
    if (!isArray(tiles)) throw invalid(`table[${index}]`, "must be an array, or have `tiles`");
    return tilesAt(`table[${index}]`, tiles);
  });
}

function tilesAt<T>(field: string, tiles: readonly T[]): T[] {
  const gap = tiles.findIndex((tile) => tile === undefined || tile === null);
  if (gap >= 0) throw invalid(`${field}[${gap}]`, "must be a tile");
  return [...tiles];
}

function isTable(melds: unknown): boolean {
  return isArray(melds) && melds.every((meld) => isObject(meld) && isArray(meld.tiles));
}

function hasOrigins(answer: unknown): boolean {
  const { move, changes } = isObject(answer) ? answer : ({} as Record<string, unknown>);
  return isObject(move) && isArray(changes) && changes.every((c) => isObject(c) && c.origins);
}

/** One of the app's tiles, and where it was given. */
interface Given<T> {
  tile: T;
  field: string;
  name?: Tile | undefined;
}

/** The app's tiles as they lay. Those in the hand are given out once each. */
class Before<T, New> {
  readonly played: (T | New)[] = [];
  /** What the answer calls each of `played`. */
  readonly laid: (T | Tile)[] = [];
  readonly #isSecret: boolean;
  /** A hint may hold the app's own strings, which need not mean what the service's do. */
  readonly #isHint: boolean;
  readonly #rack: Given<T>[];
  readonly #hand: Set<Given<T>>;
  /** The fields of the table's tiles that the move has not used yet. */
  readonly #unused: Set<string>;
  /** Every tile that the app gave, wherever it lies. */
  readonly #all: Set<unknown>;
  readonly #options: LayOutOptions<T, New>;
  #taken: Given<T> | undefined;

  constructor(
    readonly table: T[][],
    rack: readonly T[] | null,
    options: LayOutOptions<T, New>,
    isHint: boolean,
  ) {
    this.#isHint = isHint;
    this.#isSecret = rack === null;
    this.#rack = (rack ?? []).map((tile, index) => ({ tile, field: `rack[${index}]` }));
    this.#hand = new Set(this.#rack);
    this.#unused = new Set(table.flatMap((row, i) => row.map((_, j) => `table[${i}][${j}]`)));
    this.#all = new Set([...table.flat(), ...(rack ?? []), options.taken]);
    this.#options = options;
  }

  take(name: Tile | undefined): void {
    const tile = this.#options.taken ?? undefined;
    if (tile !== undefined) this.#hand.add((this.#taken = { tile, field: "taken", name }));
    else if (!this.#isSecret) throw invalid("taken", "is required: the move takes a face-up tile");
  }

  lay(wanted: T | Tile, origin: Origin | undefined): T | New {
    if (!origin) throw invalid("answer", "must have an origin for each tile of its table");
    const { oldMeldIndex, index = 0, rackIndex, taken } = origin;
    if (oldMeldIndex !== undefined) {
      const [tile, field] = [this.table[oldMeldIndex]?.[index], `table[${oldMeldIndex}][${index}]`];
      this.#unused.delete(field);
      if (tile !== undefined && this.#mayBe({ tile, field }, wanted)) return tile;
      throw invalid(field, `is not the tile that the move found there: ${AS_IT_WAS}`);
    }
    let found;
    if (taken) found = this.#taken;
    else if (rackIndex !== undefined) found = this.#rack[rackIndex];
    else found = this.#rack.find((given) => this.#hand.has(given) && this.#is(given, wanted));
    const tile = this.#giveOut(found, wanted);
    this.played.push(tile);
    this.laid.push(wanted);
    return tile;
  }

  /** A client's hint holds the very object. Of twins the latest goes, as it does in a timeout. */
  discard(wanted: T | Tile): T | New {
    const hand = [...this.#hand].reverse();
    const found =
      hand.find(({ tile }) => this.#isHint && tile === wanted) ??
      hand.find((given) => this.#is(given, wanted));
    return this.#giveOut(found, wanted);
  }

  checkNoneIsLeft(): void {
    const [field] = this.#unused;
    if (field) throw invalid(field, `is a tile that the move did not find there: ${AS_IT_WAS}`);
  }

  held(): T[] {
    return [...this.#hand].map(({ tile }) => tile);
  }

  #giveOut(found: Given<T> | undefined, wanted: T | Tile): T | New {
    if (found && this.#mayBe(found, wanted) && this.#hand.delete(found)) return found.tile;
    if (!found && this.#isSecret) return this.#made(wanted as Tile);
    const tile = isName(wanted) ? wanted : "tile";
    throw invalid(found?.field ?? "rack", `lacks the ${tile} that the move uses: ${AS_IT_WAS}`);
  }

  #made(name: Tile): New {
    const { make } = this.#options;
    let tile;
    try {
      tile = make ? make(name) : (name as New);
    } catch (cause) {
      throw invalid("make", `threw for ${name}: ${reasonOf(cause)}`, cause);
    }
    if (tile === undefined || tile === null) throw invalid("make", `gave nothing for ${name}`);
    return tile;
  }

  /** Without a `name`, an origin is trusted, unless a hint holds a tile that lies elsewhere. */
  #mayBe(given: Given<T>, wanted: T | Tile): boolean {
    if (this.#isHint && given.tile === wanted) return true;
    if (this.#options.name && isName(wanted)) return this.#is(given, wanted);
    return !(this.#isHint && this.#all.has(wanted));
  }

  #is({ tile, field, name: known }: Given<T>, wanted: T | Tile): boolean {
    const { name } = this.#options;
    if (!isName(wanted)) return tile === wanted;
    const found = known ?? (name ? named(tile, name, field) : tile);
    if (isName(found)) return found === wanted;
    throw invalid(field, "needs a `name` that gives such as R7 or J, or else a client's `layOut`");
  }
}
