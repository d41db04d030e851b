// The calls that lay a move out for the player. Each gives the fields of the state that follows.

import { requestOf, takenTile } from "../state/board.js";
import { lay } from "../state/laying.js";
import { forPosition } from "../state/rules.js";
import { names, takeFirst } from "../state/tiles.js";

/** `rank` 0 is the hint, and 1 the first of its alternatives. */
export async function hint(ask, state, { level, rank = 0 }) {
  const { rules, board, sitting } = state;
  const subject = sitting
    ? { view: sitting.view }
    : { rules: forPosition(rules), position: requestOf(board).position };
  const body = { level, alternatives: rank || undefined, ...subject };
  const answer = await ask({ path: "/v1/moves/suggest", body });
  const suggestion = rank ? answer.alternatives[rank - 1] : answer;
  if (!suggestion) return { news: { kind: "noMoreHints", proved: answer.alternativesProved } };
  const { optimal, goesOut, reason } = suggestion;
  return laidOut(board, suggestion, { kind: "hint", level, rank, optimal, goesOut, reason });
}

export async function repair(ask, { rules, board }) {
  const body = { rules: forPosition(rules), ...requestOf(board) };
  const answer = await ask({ path: "/v1/moves/repair", body });
  if (answer.violations.length === 0) return { news: { kind: "nothingToRepair" } };
  const next = laidOut(board, answer, { kind: "repair" });
  // The answer's list also has a tile that left the table to be discarded, or for its pile.
  const gained = names(next.board.rack);
  for (const held of names(board.rack)) takeFirst(gained, (name) => name === held);
  const returned = answer.returned.filter((back) => takeFirst(gained, (name) => name === back));
  return { ...next, news: { ...next.news, returned } };
}

function laidOut(before, { move, changes, played }, news) {
  const board = lay(before, move, changes);
  const made = { move, played, taken: takenTile(board)?.name, discarded: board.discard[0]?.name };
  return { board, news: { ...news, made } };
}
