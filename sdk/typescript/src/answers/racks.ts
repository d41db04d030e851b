// The answers about a rack or a bag of tiles, in the app's tiles.

import type * as m from "../generated/messages.js";
import type { SentTile } from "../sent.js";
import { Pile, rowOf, type Row } from "./pile.js";

export function ownHandScore<T>(
  { closedHand, ...answer }: m.ScoreHandResponse,
  sent: m.ScoreHandRequest<SentTile<T>>,
): m.ScoreHandResponse<T> {
  const rack = rowOf(sent.rack);
  return {
    ...answer,
    items: answer.items.map((item) => ({ ...item, tiles: new Pile(rack).own(item.tiles) })),
    ...(closedHand && { closedHand: ownClosedHand(closedHand, rack) }),
  };
}

export function ownClosedHand<T>(hand: m.ClosedHand, tiles: Row<T>): m.ClosedHand<T> {
  return { ...hand, melds: new Pile(tiles).melds(hand.melds) };
}

export function ownArrangement<T>(
  answer: m.Arrangement,
  sent: m.ArrangeMeldsRequest<SentTile<T>>,
): m.Arrangement<T> {
  const pile = new Pile(rowOf(sent.tiles));
  return { ...answer, melds: pile.melds(answer.melds), leftover: pile.own(answer.leftover) };
}
