// The calls that lay a move out for the player. Each gives the fields of the state that follows.

import { moveOf, requestOf, takenTile } from "../state/board.js";
import { layHint } from "../state/laying.js";
import { forPosition } from "../state/rules.js";
import { has, nameOf, names } from "../state/tiles.js";

/** `rank` 0 is the hint, and 1 the first of its alternatives. */
export async function hint(ask, state, { level, rank = 0 }) {
  const { rules, board, sitting } = state;
  const { position } = requestOf(board);
  const subject = sitting
    ? { view: { ...sitting.view, position } }
    : { rules: forPosition(rules), position };
  const request = { level, alternatives: rank || undefined, ...subject };
  const answer = await ask({ method: "suggestMove", request, name: nameOf });
  const suggestion = rank ? answer.alternatives[rank - 1] : answer;
  if (!suggestion) return { news: { kind: "noMoreHints", proved: answer.alternativesProved } };
  const { optimal, goesOut, reason } = suggestion;
  return laidOut(board, suggestion, { kind: "hint", level, rank, optimal, goesOut, reason });
}

export async function repair(ask, { rules, board }) {
  const request = { rules: forPosition(rules), ...requestOf(board) };
  const answer = await ask({ method: "repairMove", request, name: nameOf });
  if (answer.violations.length === 0) return { news: { kind: "nothingToRepair" } };
  const next = laidOut(board, answer, { kind: "repair" });
  // The answer's list also has a tile that left the table to be discarded, or for its pile.
  const returned = answer.returned.filter(
    (tile) => has(next.board.rack, tile) && !has(board.rack, tile),
  );
  // A tile of the table that the player had kept goes back, which the answer does not count as played.
  const restored = board.rack.filter(
    (tile) => typeof tile.home === "number" && !has(next.board.rack, tile),
  );
  const news = { ...next.news, returned: names(returned), restored: names(restored) };
  return { ...next, news };
}

function laidOut(before, answer, news) {
  const board = layHint(before, answer);
  const [taken, discarded] = [takenTile(board)?.name, board.discard[0]?.name];
  const shifted = board.melds
    .flatMap(({ tiles }) => tiles)
    .filter(({ id }) => board.shifted.includes(id));
  const [played, moved] = [answer.played, shifted].map(names);
  const made = { move: moveOf(board), played, moved, taken, discarded };
  return { board, news: { ...news, made } };
}
