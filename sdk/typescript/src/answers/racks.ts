// The answers about a rack or a bag of tiles, in the app's tiles.

import type * as m from "../generated/messages.js";
import type { SentTile } from "../sent.js";
import { UnusedTiles, sentTilesOf, type SentTiles } from "./lookup.js";

export function restoreHandScore<T>(
  { closedHand, ...answer }: m.ScoreHandResponse,
  sent: m.ScoreHandRequest<SentTile<T>>,
): m.ScoreHandResponse<T> {
  const rack = sentTilesOf(sent.rack);
  return {
    ...answer,
    items: answer.items.map((item) => ({
      ...item,
      tiles: new UnusedTiles(rack).takeAll(item.tiles),
    })),
    ...(closedHand && { closedHand: restoreClosedHand(closedHand, rack) }),
  };
}

export function restoreClosedHand<T>(hand: m.ClosedHand, tiles: SentTiles<T>): m.ClosedHand<T> {
  return { ...hand, melds: new UnusedTiles(tiles).melds(hand.melds) };
}

export function restoreArrangement<T>(
  answer: m.Arrangement,
  sent: m.ArrangeMeldsRequest<SentTile<T>>,
): m.Arrangement<T> {
  const unused = new UnusedTiles(sentTilesOf(sent.tiles));
  return {
    ...answer,
    melds: unused.melds(answer.melds),
    leftover: unused.takeAll(answer.leftover),
  };
}
