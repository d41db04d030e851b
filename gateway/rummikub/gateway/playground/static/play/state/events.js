// A call answers for the player's move and for every bot's after it. The sitting keeps those events
// as `coming`, and takes them one at a time, so that each turn is seen.

import { TAKES } from "./board.js";
import { afterEvent, shiftedIn } from "./laying.js";
import { PLAYER } from "./sitting.js";

/** The sitting with a call's match, and none of its events seen yet. */
export function withOutcome(sitting, { match, updates }) {
  const { turn, view, events, record } = updates[PLAYER];
  return {
    ...sitting,
    match,
    turn,
    deal: record?.deal,
    view: sitting.view ?? viewBefore({ events, view }),
    coming: stillToCome(events, view),
  };
}

/** The board and the sitting after the next event. `own` is what only its player knows of a move. */
export function afterNextEvent({ board, sitting }, own) {
  const [event, ...events] = sitting.coming.events;
  const { seat, move, played, drawCount, taken, discarded, table, changes } = event;
  const topDiscard = discarded ?? sitting.view.position.topDiscard;
  const seen = { table, topDiscard, players: sitting.view.players };
  const view = viewBefore({ events, view: sitting.coming.view }, seen);
  const moved = shiftedIn(
    table.map(({ tiles }) => tiles),
    changes,
  );
  const made = { seat, move, played, moved, drawCount, taken, discarded, ...own };
  const arrival = { isOwn: seat === PLAYER, drawnTiles: own?.drawnTiles ?? [] };
  return {
    board: afterEvent(board, event, view.position, arrival),
    sitting: {
      ...sitting,
      view,
      moves: [...sitting.moves, made],
      coming: stillToCome(events, sitting.coming.view),
    },
  };
}

const stillToCome = (events, view) => (events.length > 0 ? { events, view } : undefined);

const total = (events, count) => events.reduce((sum, event) => sum + count(event), 0);

const tilesGained = ({ drawCount, taken, played, discarded }) =>
  drawCount + Boolean(taken) - played.length - Boolean(discarded);

const takesTrump = ({ move }) => Object.values(move)[0].take === TAKES.trump;

/**
 * As much as is drawn of the view before some of the bots' `events`, counted back from the `view`
 * after them. What they cover up is as it was last `seen`, and at the deal there is none of that.
 */
function viewBefore({ events, view }, seen = { table: [] }) {
  if (events.length === 0) return view;
  const players = view.players.map(({ rackSize, opened }, seat) => {
    const own = events.filter((event) => event.seat === seat);
    return {
      rackSize: rackSize - total(own, tilesGained),
      opened: own.length > 0 ? Boolean(seen.players?.[seat].opened) : opened,
    };
  });
  const position = {
    ...view.position,
    table: seen.table,
    poolSize: view.position.poolSize + total(events, ({ drawCount }) => drawCount),
    topDiscard: seen.topDiscard,
    trump: view.position.trump ?? events.find(takesTrump)?.taken,
  };
  return { currentSeat: events[0].seat, players, position };
}
