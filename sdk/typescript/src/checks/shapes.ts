// The shapes of the tables that `make protos` fills by asking the engine.

import type { MeldKind } from "../generated/messages.js";

/** An enum's `names`, a number's `range`, or any other `type`; and its `games`, unless all. */
export interface Option {
  names?: string[];
  range?: [number, number];
  type?: string;
  games?: string[];
}

/** The values of options, by their names. */
export type Edition = Record<string, unknown>;

/** A number, or the name of the option that gives it. */
export type Amount = number | string;

/** A meld with no joker, and its value. It stands for the same meld in any other colours too. */
export type Row = [tiles: string, value: number];

/** The melds of one edition. */
export interface Book {
  /** For each kind, which lists hold the melds that may be written forwards, backwards, jumbled. */
  lists: Record<MeldKind, [number, number, number]>;
  /** The most jokers in a meld, by its length. */
  jokers: number[];
}
