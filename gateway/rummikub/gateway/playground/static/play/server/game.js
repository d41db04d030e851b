// The calls that make a game go on. Each gives the fields of the state that follows. The server
// stores nothing, so a call that was cut off is simply made again.

import { moveOf, setOut, takenTile } from "../state/board.js";
import { afterEvent, lay, shiftedIn } from "../state/laying.js";
import { PLAYER } from "../state/sitting.js";
import { byColor, newTile } from "../state/tiles.js";

// Long enough to follow each bot's turn, and for a double click to have ended.
const BOT_PAUSE_MS = 700;

/** A call that failed, or a move that was refused. */
export class Refusal extends Error {}

export function applying(game, move, language) {
  const { currentSeat: seat, moveNumber } = game;
  return { method: "applyMove", request: { seat, moveNumber, move, language, game } };
}

const viewing = (game, seat) => ({ method: "viewGame", request: { seat, game } });

export async function deal(ask, _, { rules, rulesAside, levels }) {
  const request = { rules, playerCount: levels.length };
  const dealt = await ask({ method: "dealGame", request });
  const view = await ask(viewing(dealt.game, PLAYER));
  const spare = view.position.rack.map((name) => ({ ...newTile(name), from: "pool" }));
  return {
    rules,
    rulesAside,
    board: setOut(view.position, { spare: spare.sort(byColor) }),
    shelved: undefined,
    sitting: { deal: dealt.deal, levels, game: dealt.game, view, moves: [], movedAt: Date.now() },
  };
}

/** The player's move: the one on the board, unless the errand names a draw or a pass. */
export async function playerMove(ask, state, { action, takesBack }) {
  const move = action ? { [action]: {} } : moveOf(state.board);
  const next = await makeMove(ask, state, move, { tookBack: takesBack });
  // Under some rules a draw does not end the turn.
  const goesOn = move.draw && next.sitting.game.drawn && !takenTile(state.board);
  if (!goesOn) return next;
  // What was laid out before the draw stays so.
  const { table, discard } = moveOf(state.board).play ?? {};
  return { ...next, board: lay(next.board, { play: { table, discard } }) };
}

/** The bot is given only its own seat's view. */
export async function botMove(ask, state) {
  const { game, levels } = state.sitting;
  const pause = new Promise((resolve) => setTimeout(resolve, game.drawn ? 0 : BOT_PAUSE_MS));
  const view = await ask(viewing(game, game.currentSeat));
  const request = { level: levels[game.currentSeat], view };
  const { move, reason } = await ask({ method: "suggestMove", request });
  const next = await makeMove(ask, state, move, { reason });
  await pause;
  return next;
}

/** `notes` are kept with the move, for the list of turns. */
async function makeMove(ask, { board, sitting, language }, move, notes) {
  const outcome = await ask(applying(sitting.game, move, language));
  if (!outcome.legal)
    throw new Refusal(outcome.violations.map(({ message }) => message).join("; "));
  const { game, event } = outcome;
  const view = await ask(viewing(game, PLAYER));
  const isOwn = event.seat === PLAYER;
  const drawnTiles = isOwn ? outcome.drawnTiles : [];
  const { seat, played, drawCount, taken, discarded } = event;
  const moved = shiftedIn(
    event.table.map(({ tiles }) => tiles),
    event.changes,
  );
  const made = { seat, move, played, moved, drawCount, drawnTiles, taken, discarded, ...notes };
  return {
    board: afterEvent(board, event, view.position, { isOwn, drawnTiles }),
    sitting: { ...sitting, game, view, moves: [...sitting.moves, made], movedAt: Date.now() },
  };
}
