// Finding the app's tiles by their names.

import type { Meld, Tile } from "../generated/messages.js";
import type { SentTile } from "../sent.js";
import { shareAnId, type MeldInput, type TilesInput } from "../tiles.js";

/** The app's tiles of one rack or meld, in the order that they were sent. */
export type SentTiles<T> = readonly SentTile<T>[];

/** Tiles that are each given out once, the earlier of two twins first. */
export class UnusedTiles<T> {
  readonly left: SentTile<T>[];

  constructor(tiles: SentTiles<T>) {
    this.left = [...tiles];
  }

  take(name: Tile | undefined, preferred?: SentTile<T>): SentTile<T> | undefined {
    const exact = this.left.findIndex((tile) => tile === preferred && tile.name === name);
    const index = exact >= 0 ? exact : this.left.findIndex((tile) => tile.name === name);
    return index < 0 ? undefined : this.left.splice(index, 1)[0];
  }

  /** The app's tiles of these names. */
  takeAll(names: readonly Tile[]): T[] {
    return names.map((name) => originalOf(this.take(name), name));
  }

  melds(melds: readonly Meld[]): Meld<T>[] {
    return melds.map((meld) => ({ ...meld, tiles: this.takeAll(meld.tiles) }));
  }
}

/** The app's object for a tile. One that was sent in a string has none, and keeps its name. */
export function originalOf<T>(tile: SentTile<T> | undefined, name: Tile): T {
  return tile ? tile.original : (name as T);
}

/** The tiles of a rack or a meld as it was sent. Those in one string are none. */
export function sentTilesOf<T>(sent: MeldInput<SentTile<T>> | null | undefined): SentTiles<T> {
  const tiles = sent && typeof sent === "object" && "tiles" in sent ? sent.tiles : sent;
  return Array.isArray(tiles) ? (tiles as TilesInput<SentTile<T>>) : [];
}

/** The tiles of a table. `flat` would take a tenth of a verdict's time. */
export function tilesOn<T>(table: SentTiles<T>[]): SentTiles<T> {
  return ([] as SentTile<T>[]).concat(...table);
}

export function present<V>(...values: (V | null | undefined)[]): V[] {
  return values.filter((value) => value !== undefined && value !== null);
}

type Likeness = (one: unknown, other: unknown) => boolean;

const LIKENESSES: Likeness[] = [(one, other) => one === other, shareAnId, () => true];

/** For each of some tiles, the same tile among others: the very object, or else a twin. */
export function paired<T>(some: SentTiles<T>, others: SentTiles<T>): Map<SentTile<T>, SentTile<T>> {
  const pairs = new Map<SentTile<T>, SentTile<T>>();
  const free = new Map<Tile | undefined, SentTile<T>[]>();
  for (const other of others) if (!free.get(other.name)?.push(other)) free.set(other.name, [other]);
  for (const isLike of LIKENESSES) {
    for (const tile of some.filter((each) => !pairs.has(each))) {
      const twins = free.get(tile.name) ?? [];
      const at = twins.findIndex((each) => isLike(each.original, tile.original));
      if (at >= 0) pairs.set(tile, twins.splice(at, 1)[0]!);
    }
  }
  return pairs;
}

/** The tiles that `paired` finds no partner for. */
export function without<T>(some: SentTiles<T>, others: SentTiles<T>): SentTiles<T> {
  const pairs = paired(some, others);
  return some.filter((tile) => !pairs.has(tile));
}
