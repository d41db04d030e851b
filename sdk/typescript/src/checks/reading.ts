// From a meld or a rack, in any form that the service reads, to the names of its tiles.

import { invalid, reasonOf } from "../errors.js";
import type { MeldKind, Tile } from "../generated/messages.js";
import { BOX, KINDS, MOST_TILES } from "../generated/rules.js";
import { TILE_IN_TEXT } from "../generated/spellings.js";
import { nameOf } from "../spellings.js";
import { isArray, isObject, kindOf } from "../values.js";
import { amountOf } from "./editions.js";
import { checkKeys, oneOf, reading, refuse } from "./refusals.js";
import type { Edition } from "./shapes.js";

type Name = ((tile: never) => unknown) | undefined;

export function readMeld(meld: unknown, name: Name): [Tile[], MeldKind | undefined] {
  if (meld === undefined || meld === null) refuse("MISSING_FIELD", "meld", "is required");
  if (!isObject(meld)) return [readTiles(meld, name, "meld.tiles"), undefined];
  if (kindOf(meld) !== "Object") throw invalid("meld", "must be tiles, or have `tiles`");
  return reading("meld", () => {
    // Beside `tiles`, any other key is the app's own.
    if (!("tiles" in meld)) checkKeys(meld, ["kind", "id"], "meld");
    const kind = meld.kind ?? null;
    return [
      readTiles(meld.tiles, name, "meld.tiles"),
      kind === null ? undefined : oneOf(KINDS, kind, "meld.kind"),
    ];
  });
}

export function readTiles(given: unknown, name: Name, path: string): Tile[] {
  const tiles = typeof given === "string" && !name ? given.match(TILE_IN_TEXT) : given;
  if (tiles === undefined || tiles === null) return [];
  if (!isArray(tiles)) throw invalid(path, `must be an array of tiles${name ? " to `name`" : ""}`);
  if (tiles.length > MOST_TILES) refuse("LIMIT_EXCEEDED", path, `has over ${MOST_TILES} tiles`);
  return Array.from(tiles, (tile, index) => readTile(tile, name, `${path}[${index}]`));
}

function readTile(tile: unknown, name: Name, field: string): Tile {
  let spelling = tile;
  try {
    if (name && tile !== undefined && tile !== null) spelling = name(tile as never);
  } catch (cause) {
    refuse("UNKNOWN_TILE", field, `\`name\` threw: ${reasonOf(cause)}`, cause);
  }
  const found = reading(field, () => nameOf(spelling));
  if (found) return found;
  if (typeof spelling === "string") refuse("UNKNOWN_TILE", field, `"${spelling}" is not a tile`);
  refuse("UNKNOWN_TILE", field, "is not a tile, unless `name` says which");
}

export function checkCopies(tiles: Tile[], edition: Edition, field: string): void {
  for (const tile of tiles) {
    const most = amountOf(BOX, tile, edition);
    if (tiles.filter((other) => other === tile).length > most) {
      refuse("TOO_MANY_COPIES", field, `the box holds only ${most} of ${tile}`);
    }
  }
}
