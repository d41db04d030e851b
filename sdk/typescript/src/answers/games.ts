// The answers about a game's moves. A game holds only names, so the app's tiles are the move's.

import type * as m from "../generated/messages.js";
import type { SentTile } from "../sent.js";
import { UnusedTiles, present } from "./lookup.js";
import { Turn, type SentTurn } from "./turn.js";
import { restoreViolations } from "./violations.js";

export function restoreAppliedMove<T>(
  answer: m.ApplyMoveResponse,
  sent: SentTurn<T>,
): m.ApplyMoveResponse<T> {
  const turn = new Turn(sent);
  const melds = turn.melds.map((meld) => new UnusedTiles(meld));
  const { table = [], changes = [] } = answer.event ?? {};
  // The event says which of two twins is new. Its table lacks any meld that a timeout cleared.
  const source = table.length === melds.length ? melds : [];
  const fresh = table.flatMap(({ tiles }, meld) => {
    const laid = tiles.map((name) => source[meld]?.take(name));
    return laid.filter((_, index) => changes[meld]?.origins[index]?.oldMeldIndex === undefined);
  });
  const candidates = [...present(...fresh), ...melds.flatMap(({ left }) => left)];
  return {
    ...answer,
    violations: restoreViolations(answer.violations, turn),
    played: new UnusedTiles(candidates).takeAll(answer.played),
  };
}

export function restoreMatchStep<T>(
  answer: m.MatchOutcome,
  { play, timeout }: m.AdvanceMatchRequest<SentTile<T>>,
): m.MatchOutcome<T> {
  const turn = new Turn<T>({ move: play?.move ?? { timeout } });
  return { ...answer, violations: restoreViolations(answer.violations, turn) };
}

export function restoreReplay<T>(
  answer: m.ReplayGameResponse,
  { moves }: m.ReplayGameRequest<SentTile<T>>,
): m.ReplayGameResponse<T> {
  const turn = new Turn<T>({ move: answer.legal ? {} : moves?.[answer.moveIndex ?? 0] });
  return { ...answer, violations: restoreViolations(answer.violations, turn) };
}

export function restoreReview<T>(
  answer: m.ReviewGameResponse,
  sent: m.ReviewGameRequest<SentTile<T>>,
): m.ReviewGameResponse<T> {
  return { ...answer, violations: restoreReplay(answer, sent).violations };
}
