// A request as it is sent: a copy, in which each of the app's tiles is wrapped in a SentTile.

import { invalid, reasonOf, RummikubError } from "./errors.js";
import type { Tile } from "./generated/messages.js";
import { FIELDS } from "./generated/tables.js";
import { nameOf, partsOf } from "./spellings.js";
import { isName, type TileLike } from "./tiles.js";
import { isArray, isObject, kindOf } from "./values.js";

/** One of the app's tiles, in one place of a request. */
export class SentTile<T> {
  /** The service's name for it. One that has none is sent as spelled, for the service to refuse. */
  readonly name: Tile | undefined;

  constructor(
    readonly original: T,
    readonly spelling: unknown,
  ) {
    this.name = nameOf(spelling);
  }

  toJSON(): unknown {
    return this.name ?? this.spelling;
  }
}

const TYPES: Partial<Record<string, Record<string, string>>> = FIELDS;
const JSON_KINDS = ["Object", "Array", "String", "Number", "Boolean"];

/**
 * Copies requests. It refuses what JSON would lose or change. Anything else that does not fit the
 * contract is the service's to refuse.
 */
export class Wrapper<T> {
  readonly #name: ((tile: T) => TileLike) | undefined;

  constructor(name: ((tile: T) => TileLike) | undefined) {
    this.#name = name;
  }

  wrap(value: unknown, type: string, path = ""): unknown {
    if (value === undefined || value === null) return value;
    try {
      return type === "Tile" ? this.#tile(value as T, path) : this.#part(value, type, path);
    } catch (cause) {
      if (cause instanceof RummikubError) throw cause;
      throw invalid(path || "request", `cannot be read: ${reasonOf(cause)}`, cause);
    }
  }

  #tile(original: T, field: string): SentTile<T> {
    return new SentTile(
      original,
      spellingOf(this.#name ? named(original, this.#name, field) : original),
    );
  }

  #part(value: unknown, type: string, path: string): unknown {
    if (!JSON_KINDS.includes(kindOf(value))) {
      throw invalid(path, `is of the type ${kindOf(value)}, which JSON does not have`);
    }
    if (typeof value === "number" && !Number.isFinite(value)) throw invalid(path, `is ${value}`);
    if (type.endsWith("[]")) return this.#list(value, type.slice(0, -2), path);
    if (type === "Meld") return this.#meld(value, path);
    if (type === "Rules" && typeof value === "string") return { preset: value };
    if (type === "scalar" || !isObject(value)) return flat(value);
    if (type === "View") {
      // The rest of a view goes back as it came. Its position may hold the app's tiles.
      return { ...value, position: this.wrap(value.position, "Position", `${path}.position`) };
    }
    const fields = TYPES[type];
    if (!fields) return value;
    return (value.view ? this.#besideAView() : this).#message(value, fields, path);
  }

  /** A view comes with the service's own names, so beside one those are not the app's to name. */
  #besideAView(): Wrapper<T> {
    const name = this.#name;
    return new Wrapper(name && ((tile: T) => (isName(tile) ? tile : name(tile))));
  }

  #list(list: unknown, type: string, path: string): unknown {
    if (isArray(list)) return [...list].map((item, i) => this.wrap(item, type, `${path}[${i}]`));
    if (this.#name && type === "Tile") throw invalid(path, "must be an array of tiles to `name`");
    return flat(list);
  }

  #meld(meld: unknown, path: string): unknown {
    if (!isObject(meld)) return { tiles: this.wrap(meld, "Tile[]", `${path}.tiles`) };
    // With its tiles under another key, the service says which key it does not know.
    const given = "tiles" in meld ? { tiles: meld.tiles, kind: meld.kind } : meld;
    return this.#message(given, { tiles: "Tile[]", kind: "scalar" }, path);
  }

  /** Fields are read by name, so a getter serves as well as a key. */
  #message(given: Record<string, unknown>, fields: Record<string, string>, path: string): object {
    const others = new Set(Object.keys(given));
    const known = Object.entries(fields).map(([field, type]): [string, unknown] => {
      const key = field in given ? field : snakeCase(field);
      others.delete(key);
      return [field, this.wrap(given[key], type, path ? `${path}.${field}` : field)];
    });
    const unknown = [...others].map((key): [string, unknown] => [key, flat(given[key])]);
    return Object.fromEntries([...known, ...unknown]);
  }
}

function snakeCase(field: string): string {
  return field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

/** What the app's `name` calls a tile. */
function named<T>(tile: T, name: (tile: T) => unknown, field: string): unknown {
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
  return Object.fromEntries(partsOf(tile).map(({ key, value }) => [key, flat(value)]));
}

/** A value with no depth. An empty object stands for any other, and is refused as that would be. */
function flat(value: unknown): unknown {
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value === "bigint") return String(value);
  if (value === null || ["string", "boolean", "undefined"].includes(typeof value)) return value;
  return isArray(value) ? [] : {};
}
