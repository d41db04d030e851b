// Everything that the package offers.

export type { CallOptions } from "./attempts.js";
export { checkMeld, rackPenalty, type CheckOptions, type MeldCheck } from "./checks/checks.js";
export { Client, type ClientOptions } from "./client.js";
export type { Engine } from "./engine.js";
export { RummikubError } from "./errors.js";
export type * from "./generated/messages.js";
export { layOut, type Hint, type LayOutOptions, type Layout, type TableInput } from "./lay-out.js";
export type { MeldInput, TileLike, TilesInput } from "./tiles.js";
