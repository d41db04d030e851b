// Which tile some text or an object is. A test holds this equal to the service's reader, which
// alone says why something is no tile.

import type { Tile } from "./generated/messages.js";
import * as words from "./generated/spellings.js";
import { isName } from "./tiles.js";
import { isObject } from "./values.js";

const COLORS = new Map<string, string>(Object.entries(words.COLORS));
const FLAGS = new Map<string, boolean>(Object.entries(words.FLAGS));
const PART_OF_KEY = new Map<string, string>(Object.entries(words.PART_OF_KEY));

/** What an object says of one part of a tile, under one key. */
interface Said {
  key: string;
  part: string;
  value: unknown;
}

export function nameOf(spelling: unknown): Tile | undefined {
  if (isName(spelling)) return spelling;
  const name = isObject(spelling) ? ofObject(partsOf(spelling)) : ofText(folded(spelling));
  return isName(name) ? name : undefined;
}

/** A class has its getters on its prototypes, and a proxy may list no key at all. */
export function partsOf(tile: Record<string, unknown>): Said[] {
  const keys = new Set<string>(words.TILE_KEYS);
  let each: unknown = tile;
  for (; each && each !== Object.prototype; each = Object.getPrototypeOf(each)) {
    for (const key of Object.getOwnPropertyNames(each)) keys.add(key);
  }
  return [...keys].flatMap((key) => {
    const part = PART_OF_KEY.get(squashed(key));
    const value = part && tile[key];
    return part && value !== undefined && value !== null ? [{ key, part, value }] : [];
  });
}

function ofText(text: string): string | undefined {
  if (words.JOKER_TEXT.test(text)) return "J";
  const [, word = "", number] = /^([a-z]+)[ _-]?(\d{1,9})$/.exec(text) ?? [];
  if (word === "j" && Number(number) <= words.MOST_JOKERS) return "J";
  const [, digits = number, color = word] = /^(\d{1,9})[ _-]?([a-z]+)$/.exec(text) ?? [];
  return `${COLORS.get(color)}${Number(digits)}`;
}

function ofObject(said: Said[]): string | undefined {
  const under = (part: string) => said.filter((each) => each.part === part);
  const kinds = under("kind").map(({ value }) => squashed(folded(value)));
  const flags = under("flag").map(({ value }) => FLAGS.get(folded(value)));
  for (const kind of kinds) {
    if (words.JOKER_KIND.test(kind)) flags.push(true);
    else if (words.DOUBTFUL_KIND.test(kind)) return undefined;
  }
  if (flags.length && agreed(flags) !== false) return agreed(flags) ? "J" : undefined;

  const color = agreed(exact(under("color")).map((w) => (w === "joker" ? "J" : COLORS.get(w))));
  if (color === "J") return flags.length ? undefined : "J";
  const number = agreed(exact(under("number")).map((text) => /^0*(\d+)$/.exec(text)?.[1]));
  return `${color}${number}`;
}

/** Beside a `color`, a `_color` or a `Color` is the app's own. */
function exact(said: Said[]): string[] {
  const exactly = said.filter(({ key }) => PART_OF_KEY.has(key));
  return (exactly.length ? exactly : said).map(({ value }) => folded(value));
}

function agreed<V>(values: V[]): V | undefined {
  return new Set(values).size === 1 ? values[0] : undefined;
}

/** `toLowerCase` alone would make the Kelvin sign a black tile. */
function folded(value: unknown): string {
  const isScalar = ["string", "number", "bigint", "boolean"].includes(typeof value);
  const text = isScalar ? String(value) : "";
  return text.replaceAll("\u212a", "?").trim().replace(/\s+/g, " ").toLowerCase();
}

function squashed(text: string): string {
  return text.toLowerCase().replace(/[ ._-]/g, "");
}
