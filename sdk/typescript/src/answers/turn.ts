// Where the app's tiles lie in one request about a move.

import type { MoveInput, PositionInput } from "../generated/messages.js";
import type { SentTile } from "../sent.js";
import type { MeldInput } from "../tiles.js";
import { isObject } from "../values.js";
import { present, sentTilesOf, without, type SentTiles } from "./lookup.js";

/** The part of a request that a turn is read from. */
export interface SentTurn<T> {
  position?: PositionInput<SentTile<T>> | undefined;
  view?: Pick<SentTurn<T>, "position"> | undefined;
  move?: MoveInput<SentTile<T>> | undefined;
}

/** The app's tiles in a position and a move, as they were sent. */
export class Turn<T> {
  readonly before: SentTiles<T>[];
  /** The table as the move leaves it. */
  readonly after: SentTiles<T>[];
  /** `after` as an answer's table has it: with no empty rows. */
  readonly melds: SentTiles<T>[];
  readonly rack: SentTiles<T>;
  readonly topDiscard: SentTile<T> | undefined;
  readonly trump: SentTile<T> | undefined;
  readonly taken: SentTile<T> | undefined;
  readonly discard: SentTile<T> | undefined;
  readonly timedOut: boolean;

  constructor(sent: SentTurn<T>) {
    const [position, move] = [(sent.view ?? sent).position ?? { opened: false }, sent.move ?? {}];
    const table = (move.play ?? move.timeout)?.table;
    const { take, discard } = move.play ?? move.declare ?? {};
    this.before = (position.table ?? []).map(sentTilesOf);
    const changed = table?.some(hasTiles) ? table : undefined;
    this.after = changed?.map(sentTilesOf) ?? this.before;
    this.melds = (changed ?? position.table ?? []).filter(hasTiles).map(sentTilesOf);
    this.rack = sentTilesOf(position.rack);
    this.topDiscard = position.topDiscard;
    this.trump = position.trump;
    this.taken = this.faceUp(take);
    this.discard = discard;
    this.timedOut = Boolean(move.timeout);
  }

  /** The rack, and the tile that the move takes. */
  get hand(): SentTiles<T> {
    return [...this.rack, ...present(this.taken)];
  }

  /** The hand less the move's discard, as it is shown for a closed hand. */
  get undiscarded(): SentTiles<T> {
    return without(this.hand, present(this.discard));
  }

  /** The service also reads an enum in any case, and by its number: DISCARD is 1. */
  faceUp(take: unknown): SentTile<T> | undefined {
    if (take === undefined || take === null) return undefined;
    const isDiscard = take === 1 || (typeof take === "string" && /discard|1/i.test(take));
    return isDiscard ? this.topDiscard : this.trump;
  }
}

/** A meld in one string has tiles too, though `sentTilesOf` finds none. */
function hasTiles<T>(meld: MeldInput<SentTile<T>>): boolean {
  const tiles: unknown = isObject(meld) ? meld.tiles : meld;
  return typeof tiles === "string" ? /[^\s,]/.test(tiles) : sentTilesOf(meld).length > 0;
}
