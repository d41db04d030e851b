// The forms that tiles take in a request.

import type { MeldKind, Tile, TileObject } from "./generated/messages.js";
import { TILES } from "./generated/tables.js";
import { isObject } from "./values.js";

/** A tile that the service reads as it is: text such as "R7" or "red 7", or an object. */
export type TileLike = string | TileObject;

/** An array of tiles. Where tiles are strings it may be one string, such as "R7 B9 J". */
export type TilesInput<T = TileLike> = readonly T[] | NoInfer<string extends T ? string : never>;

/** A meld: its tiles, or an object that has them. Its `id` and other keys stay with the app. */
export type MeldInput<T = TileLike> =
  | TilesInput<T>
  | { readonly tiles: TilesInput<T>; readonly kind?: MeldKind | undefined; readonly id?: unknown };

const NAMES: ReadonlySet<unknown> = new Set(TILES);

/** Whether this is a tile as the service itself writes it. */
export function isName(value: unknown): value is Tile {
  return NAMES.has(value);
}

/** An app that copies its tiles, as through JSON, still tells twins apart by `id`. */
export function shareAnId(one: unknown, other: unknown): boolean {
  return isObject(one) && isObject(other) && one.id !== undefined && one.id === other.id;
}
