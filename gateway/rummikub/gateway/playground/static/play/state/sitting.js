// A game against bots: {deal, levels, game, view, moves, movedAt}. The page plays the backend's part and
// holds the whole `game`, which a real app must keep from its players. `view` is the player's, and
// `levels` are by seat.

export const PLAYER = 0;

export const isOver = (sitting) => Boolean(sitting?.game.result);

export const isUnfinished = (sitting) => Boolean(sitting) && !isOver(sitting);

export const awaitsBot = (sitting) => isUnfinished(sitting) && sitting.game.currentSeat !== PLAYER;

/** Whether one is the same game as the other, as it stood at a later time. */
export function isAhead(one, other) {
  return one !== undefined && one.deal.seed === other.deal.seed && one.movedAt > other.movedAt;
}

export function seatName({ levels }, seat) {
  if (seat === PLAYER) return "You";
  return levels.length === 2 ? "The bot" : `Bot ${seat}`;
}

/** The moves by turn, since a draw and the play after it are two moves. Each gains its `index`. */
export function turnsOf({ moves }) {
  const turns = [];
  moves.forEach((move, index) => {
    if (turns.at(-1)?.seat !== move.seat) turns.push({ seat: move.seat, moves: [] });
    turns.at(-1).moves.push({ ...move, index });
  });
  return turns;
}
