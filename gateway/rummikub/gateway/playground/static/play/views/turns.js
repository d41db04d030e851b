// The list of a game's turns, the latest first. Once the game is over it has the review's remarks.

import { byId, element, update } from "../../shared/dom.js";
import { seatName, turnsOf } from "../state/sitting.js";
import { tileLabel } from "./tiles.js";
import { deeds, reasonFor } from "./words.js";

export const hadMore = ({ best, played }) => best.played.length > played.length;

export function drawTurns({ sitting, reviewed, schemas }) {
  if (!sitting) return;
  const items = turnsOf(sitting).map(({ seat, moves }, index) => {
    // Only a move that an earlier release stored has one.
    const { reason } = moves.at(-1);
    return element(
      "li",
      { value: index + 1 },
      element("b", {}, seatName(sitting, seat)),
      " ",
      deeds(moves, "past"),
      reason && element("p", { class: "reason" }, reasonFor(reason, schemas)),
      remark(reviewOf(moves, reviewed)),
    );
  });
  const list = element("ol", { reversed: true }, items.reverse());
  update(
    byId("turns"),
    items.length > 0 ? list : element("p", { class: "muted" }, "Nobody has moved yet."),
  );
}

/** The review of the move that ended a turn, unless the draw before it missed a win. */
export function reviewOf(moves, reviewed) {
  const reviews = moves.map(({ index }) => reviewed?.answer?.turns?.[index]);
  return reviews.at(-1)?.best.goesOut
    ? reviews.at(-1)
    : (reviews.find((each) => each?.missedWin) ?? reviews.at(-1));
}

function remark(review) {
  if (!review || !(review.missedWin || hadMore(review))) return undefined;
  const { missedWin, best } = review;
  const how = best.move.declare ? "a closed hand" : best.played.map(tileLabel);
  return element(
    "p",
    { class: missedWin ? "remark missed" : "remark" },
    missedWin ? "Missed a win: " : "Could have played ",
    how,
  );
}
