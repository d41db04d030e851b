// A request as it is sent: a copy, in which each of the app's tiles is wrapped in a SentTile.

import { reasonOf, RummikubError } from "./errors.js";
import type { Tile } from "./generated/messages.js";
import { TILE_FIELDS, TILE_KEYS } from "./generated/tables.js";
import type { TileLike } from "./tiles.js";
import { isArray, isObject } from "./values.js";

/** One of the app's tiles, in one place of a request. */
export class SentTile<T> {
  /** The service's name for it, once that is known. */
  name: Tile | undefined;

  constructor(
    readonly own: T,
    readonly spelling: unknown,
  ) {}

  toJSON(): unknown {
    return this.spelling;
  }
}

const FIELDS: Partial<Record<string, Partial<Record<string, string>>>> = TILE_FIELDS;

/** Copies requests. What does not fit the contract goes as it is, for the service to refuse. */
export class Wrapper<T> {
  readonly tiles: SentTile<T>[] = [];
  readonly #name: ((tile: T) => TileLike) | undefined;

  constructor(name: ((tile: T) => TileLike) | undefined) {
    this.#name = name;
  }

  wrap(value: unknown, type: string, path = ""): unknown {
    if (value === undefined || value === null) return value;
    if (type.endsWith("[]")) {
      if (!isArray(value)) return value;
      return value.map((item, index) => this.wrap(item, type.slice(0, -2), `${path}[${index}]`));
    }
    if (type === "Tile") return this.tile(value as T, path);
    if (type === "Meld") return this.#meld(value, path);
    if (!isObject(value)) return value;
    const copy = { ...value };
    for (const [key, inner = ""] of Object.entries(FIELDS[type] ?? {})) {
      copy[key] = this.wrap(value[key], inner, path ? `${path}.${key}` : key);
    }
    return copy;
  }

  tile(own: T, field: string): SentTile<T> {
    const tile = new SentTile(own, spellingOf(this.#name ? named(own, this.#name, field) : own));
    this.tiles.push(tile);
    return tile;
  }

  #meld(meld: unknown, path: string): unknown {
    if (isObject(meld) && !("tiles" in meld)) return meld;
    const { tiles, kind } = isObject(meld) ? meld : { tiles: meld, kind: undefined };
    return { tiles: this.wrap(tiles, "Tile[]", `${path}.tiles`), kind };
  }
}

/** What the app's `name` calls a tile. */
export function named<T>(tile: T, name: (tile: T) => unknown, field: string): unknown {
  let spelling;
  try {
    spelling = name(tile);
  } catch (cause) {
    const detail = `${field}: \`name\` threw: ${reasonOf(cause)}`;
    throw new RummikubError("UNKNOWN_TILE", detail, { field, cause });
  }
  if (spelling !== undefined && spelling !== null) return spelling;
  throw new RummikubError("UNKNOWN_TILE", `${field}: \`name\` gave nothing for it`, { field });
}

/** Only what the service reads of a tile: the rest may be private, large or circular. */
function spellingOf(tile: unknown): unknown {
  if (!isObject(tile)) return flat(tile);
  return Object.fromEntries(TILE_KEYS.map((key) => [key, flat(tile[key])]));
}

/** A value with no depth. An empty object stands for any other, and is refused as that would be. */
function flat(value: unknown): unknown {
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (value === null || ["string", "boolean", "undefined"].includes(typeof value)) return value;
  return isArray(value) ? [] : {};
}
