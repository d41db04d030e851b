// Answers that an app needs while it renders, looked up with no call.

import type { MeldKind, RulesInput } from "../generated/messages.js";
import { PENALTIES } from "../generated/rules.js";
import { checkFunctions, checkOptions } from "../options.js";
import type { MeldInput, TileLike, TilesInput } from "../tiles.js";
import { amountOf, editionOf } from "./editions.js";
import { lookUp } from "./melds.js";
import { checkCopies, readMeld, readTiles } from "./reading.js";

/** What `validateMeld` would say of a meld. */
export interface MeldCheck {
  /** Whether it is a run or a group. */
  valid: boolean;
  /** When valid: which of the two. */
  kind?: MeldKind;
  /** The sum of its numbers under its best reading; 0 when invalid. */
  value: number;
}

export interface CheckOptions<T> {
  /** Says which tile one of the app's is, where the service could not read it as it is. */
  name?: ((tile: T) => TileLike) | undefined;
}

/** Says at once whether some tiles are a run or a group, and what they are worth. */
export function checkMeld<T extends TileLike = string>(
  meld: MeldInput<T>,
  rules?: RulesInput | string,
): MeldCheck;
/** Says the same of tiles of any shape, given their `name`. */
export function checkMeld<T>(
  meld: MeldInput<T>,
  rules: RulesInput | string | undefined,
  options: CheckOptions<T>,
): MeldCheck;
export function checkMeld<T>(meld: unknown, rules?: unknown, options?: CheckOptions<T>): MeldCheck {
  const edition = editionOf(rules);
  const [tiles, kind] = readMeld(meld, nameIn(options));
  checkCopies(tiles, edition, "meld");
  const found = lookUp(tiles, kind, edition);
  return found ? { valid: true, ...found } : { valid: false, value: 0 };
}

/** Gives at once the `penalty` of `scoreHand`: what a rack costs a player who has opened. */
export function rackPenalty<T extends TileLike = string>(
  tiles: TilesInput<T>,
  rules?: RulesInput | string,
): number;
/** Gives the same for tiles of any shape, given their `name`. */
export function rackPenalty<T>(
  tiles: TilesInput<T>,
  rules: RulesInput | string | undefined,
  options: CheckOptions<T>,
): number;
export function rackPenalty<T>(tiles: unknown, rules?: unknown, options?: CheckOptions<T>): number {
  const edition = editionOf(rules);
  const rack = readTiles(tiles, nameIn(options), "rack");
  checkCopies(rack, edition, "rack");
  const costs = PENALTIES[edition.game as string]!;
  return rack.reduce((sum, tile) => sum + amountOf(costs, tile, edition), 0);
}

function nameIn<T>(options: CheckOptions<T> = {}): CheckOptions<T>["name"] {
  checkOptions(options, ["name"]);
  checkFunctions({ name: options.name });
  return options.name;
}
