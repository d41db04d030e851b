// A game against a bot. The page plays the backend's part and holds the whole Game, which a real
// app must keep from its players. The bot is given only its own seat's view.

export const PLAYER = 0;
const BOT = 1;

/** A call that failed, or a move that was refused. */
export class CallError extends Error {
  constructor(error) {
    super(error.detail);
    this.error = error;
  }
}

async function answerTo(call, path, body) {
  const { answer, error } = await call(path, body);
  if (error) throw new CallError(error);
  return answer;
}

/** Deals, lets the bot start if it won the draw, and gives the table as `takeTurn` does. */
export async function deal(call, preset, level) {
  const { game } = await answerTo(call, "/v1/games/deal", { rules: { preset }, playerCount: 2 });
  return untilPlayersTurn(call, game, level);
}

/** Makes the player's move and the bot's reply. Gives the new game, and the player's view of it. */
export async function takeTurn(call, game, move, level) {
  return untilPlayersTurn(call, await apply(call, game, PLAYER, move), level);
}

async function untilPlayersTurn(call, game, level) {
  const botMoves = [];
  while (!game.result && game.currentSeat === BOT) {
    const view = await answerTo(call, "/v1/games/view", { game, seat: BOT });
    const { move } = await answerTo(call, "/v1/moves/suggest", { view, level });
    game = await apply(call, game, BOT, move);
    botMoves.push(game.lastMove);
  }
  const view = await answerTo(call, "/v1/games/view", { game, seat: PLAYER });
  return { game, view, bot: view.players[BOT], botMoves };
}

async function apply(call, game, seat, move) {
  const outcome = await answerTo(call, "/v1/games/apply", { seat, moveNumber: game.moveNumber, move, game });
  if (outcome.legal) return outcome.game;
  throw new CallError({ detail: outcome.violations.map((violation) => violation.message).join(" ") });
}
