// A game against bots. The page plays the backend's part and holds the `match`, which a real app
// must keep from its players.
//
//   id, levels   what tells this game from any other, and each seat's bot
//   match, turn  as the latest call gave them. See upgrade.js for a game that has none yet
//   view, moves  the player's view and the moves, as far as they have been shown
//   coming       the bots' moves that have yet to be shown: see events.js
//   deal         once the game has ended
//   movedAt      when it was dealt, or the player last moved

export const PLAYER = 0;

export const isOver = (sitting) => Boolean(sitting?.view.result);

export const isUnfinished = (sitting) => Boolean(sitting) && !isOver(sitting);

export const awaitsBot = (sitting) => isUnfinished(sitting) && sitting.view.currentSeat !== PLAYER;

export const recordOf = ({ deal, moves }) => ({ deal, moves: moves.map(({ move }) => move) });

/** Whether one is the same game as the other, as it stood at a later time. */
export function isAhead(one, other) {
  return one !== undefined && one.id === other?.id && one.movedAt > other.movedAt;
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
