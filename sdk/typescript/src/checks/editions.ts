// From the `rules` that an app gives to the values that the tables depend on.

import { invalid } from "../errors.js";
import type { Tile } from "../generated/messages.js";
import { DEFAULT_PRESET, OPTIONS, PRESETS, USUAL_PRESET } from "../generated/rules.js";
import { TILES } from "../generated/tables.js";
import { isArray, kindOf } from "../values.js";
import { checkKeys, oneOf, reading, refuse } from "./refusals.js";
import type { Amount, Edition, Option } from "./shapes.js";

const SPELLINGS = Object.keys(OPTIONS).map((name): [string, string] => [
  name,
  name.replace(/[A-Z]/g, "_$&").toLowerCase(),
]);
const KEYS = SPELLINGS.flat();

export function editionOf(rules: unknown): Edition {
  const given =
    typeof rules === "string" ? { preset: rules } : reading("rules", () => optionsIn(rules ?? {}));
  const name = (given.preset ?? USUAL_PRESET[given.game as string] ?? DEFAULT_PRESET) as string;
  const key = name.toLowerCase();
  if (!Object.hasOwn(PRESETS, key)) {
    refuse("UNKNOWN_PRESET", "rules.preset", `must be one of ${Object.keys(PRESETS).join(", ")}`);
  }
  const preset = PRESETS[key]!;
  const game = preset.game as string;
  for (const [option, value] of Object.entries(given)) {
    const fits = option === "game" ? value === game : OPTIONS[option]!.games?.includes(game);
    if (fits === false) refuse("WRONG_GAME", `rules.${option}`, `does not go with ${key}`);
  }
  return { ...preset, ...given };
}

/** A tile's entry in a table that has one for each of TILES. */
export function amountOf(table: Amount[], tile: Tile, edition: Edition): number {
  const amount = table[TILES.indexOf(tile)]!;
  return typeof amount === "number" ? amount : (edition[amount] as number);
}

/** Those that are set, each checked by itself. They are read by name, so a getter serves too. */
function optionsIn(rules: unknown): Edition {
  if (kindOf(rules) !== "Object") throw invalid("rules", "must be a preset's name, or options");
  const given = rules as Edition;
  checkKeys(given, KEYS, "rules");
  const options: Edition = {};
  for (const [name, snakeCase] of SPELLINGS) {
    const [one, other] = [given[name], name === snakeCase ? undefined : given[snakeCase]];
    if (one !== undefined && other !== undefined) {
      refuse("DUPLICATE_FIELD", `rules.${name}`, "is given twice");
    }
    const value = one ?? other ?? null;
    if (value === null) continue;
    const read = checked(OPTIONS[name]!, value, `rules.${name}`);
    // An answer's rules have an empty `closedHands` in every game.
    if (!isArray(read) || read.length) options[name] = read;
  }
  return options;
}

function checked({ names, range, type }: Option, value: unknown, field: string): unknown {
  if (names) return oneOf(names, value, field);
  if (!range) {
    if (kindOf(value) !== type) throw invalid(field, `must be of the type ${type}`);
    return value;
  }
  const number = typeof value === "string" && /^-?\d{1,18}$/.test(value) ? Number(value) : value;
  if (!Number.isInteger(number)) throw invalid(field, "must be a whole number");
  if ((number as number) < range[0] || (number as number) > range[1]) {
    refuse("OUT_OF_RANGE", field, `must be from ${range.join(" to ")}`);
  }
  return number;
}
