// The calls that make a game go on. Each gives the fields of the state that follows. The server
// stores nothing, so a call that was cut off is simply made again.

import { moveOf, setOut, takenTile } from "../state/board.js";
import { afterNextEvent, withOutcome } from "../state/events.js";
import { lay } from "../state/laying.js";
import { PLAYER, recordOf } from "../state/sitting.js";
import { byColor, newTile } from "../state/tiles.js";

// Long enough to follow each bot's turn, and for a double click to have ended.
const BOT_PAUSE_MS = 700;

/** A call that failed, or a move that was refused. */
export class Refusal extends Error {}

function starting(levels, game) {
  const seats = levels.map((bot) => (bot ? { bot } : {}));
  return { method: "startMatch", request: { seats, games: 1, ...game } };
}

function advancing({ match, turn }, move, language) {
  const request = { turn, play: { seat: PLAYER, move }, language, match };
  return { method: "advanceMatch", request };
}

/** The call that tells how a winning move would end the game. */
export function trying(sitting, move) {
  if (sitting.match) return advancing(sitting, move);
  const { deal, moves } = recordOf(sitting);
  return starting(sitting.levels, { record: { deal, moves: [...moves, move] } });
}

/** A game that an earlier release stored becomes a match when it first goes on. */
async function withMatch(ask, sitting) {
  if (sitting.match) return sitting;
  return withOutcome(sitting, await ask(starting(sitting.levels, { record: recordOf(sitting) })));
}

export async function deal(ask, _, { rules, rulesAside, levels }) {
  const outcome = await ask(starting(levels, { rules }));
  const id = outcome.updates[PLAYER].commitment;
  const sitting = withOutcome({ id, levels, moves: [], movedAt: Date.now() }, outcome);
  const { position } = sitting.view;
  const spare = position.rack.map((name) => ({ ...newTile(name), from: "pool" }));
  const board = setOut(position, { spare: spare.sort(byColor) });
  return { rules, rulesAside, board, shelved: undefined, sitting };
}

/** The player's move: the one on the board, unless the errand names a draw or a pass. */
export async function playerMove(ask, { board, sitting, language }, { action, takesBack }) {
  const move = action ? { [action]: {} } : moveOf(board);
  const outcome = await ask(advancing(await withMatch(ask, sitting), move, language));
  if (!outcome.legal)
    throw new Refusal(outcome.violations.map(({ message }) => message).join("; "));
  const next = afterNextEvent(
    { board, sitting: withOutcome({ ...sitting, movedAt: Date.now() }, outcome) },
    { drawnTiles: outcome.updates[PLAYER].drawnTiles, tookBack: takesBack },
  );
  // Under some rules a draw does not end the turn.
  const goesOn = move.draw && next.board.position.drawn && !takenTile(board);
  if (!goesOn) return next;
  // What was laid out before the draw stays so.
  const { table, discard } = moveOf(board).play ?? {};
  return { ...next, board: lay(next.board, { play: { table, discard } }) };
}

/** Shows the next of the moves that the bots have made. */
export async function botMove(ask, state) {
  const sitting = await withMatch(ask, state.sitting);
  const isNewTurn = sitting.view.currentSeat !== sitting.moves.at(-1)?.seat;
  if (isNewTurn) await new Promise((resolve) => setTimeout(resolve, BOT_PAUSE_MS));
  return afterNextEvent({ ...state, sitting });
}
