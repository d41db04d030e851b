// The end of a game: each rack, each score itemised, and what the review found.

import { byId, element, update } from "../../shared/dom.js";
import { seatName, turnsOf } from "../state/sitting.js";
import { byColor } from "../state/tiles.js";
import { tileNode } from "./tiles.js";
import { hadMore, reviewOf } from "./turns.js";
import { count, handName, meaningOf, scoreItems, signed } from "./words.js";

export function drawResult(scene) {
  const { sitting, over, showsTable, reviewed } = scene;
  const root = byId("result");
  root.hidden = !over || showsTable;
  // The scores fade in when the game ends, but not when the player comes back from the table.
  root.classList.toggle("at-once", over && (showsTable || root.classList.contains("at-once")));
  if (!over) return;
  const { scores } = sitting.view.result;
  const seats = [...scores.keys()].sort((one, other) => scores[other] - scores[one]);
  update(
    root,
    element("h2", {}, howItEnded(sitting)),
    whyItEnded(scene),
    element(
      "ul",
      {},
      seats.map((seat) => seatItem(scene, seat)),
    ),
    element("p", { class: "muted" }, aboutReview(reviewed)),
  );
}

function howItEnded(sitting) {
  const { ending, winners, closedHand } = sitting.view.result;
  const turns = count(turnsOf(sitting).length, "turn");
  if (ending !== "OUT") return `Nobody had gone out after ${turns}`;
  const how = closedHand ? `won with ${handName(closedHand)}` : "went out";
  return `${seatName(sitting, winners[0])} ${how} after ${turns}`;
}

function whyItEnded({ sitting, schemas }) {
  const { ending, winType } = sitting.view.result;
  const why =
    meaningOf(schemas?.WinType, winType) ??
    (ending !== "OUT" && meaningOf(schemas?.ResultEnding, ending));
  return why && element("p", { class: "why" }, why);
}

function seatItem({ sitting, finalGame, reviewed }, seat) {
  const { result } = sitting.view;
  const rack = (finalGame?.players[seat].rack ?? []).map((name) => ({ name })).sort(byColor);
  return element(
    "li",
    { class: result.winners.includes(seat) && "winner" },
    element(
      "h3",
      {},
      seatName(sitting, seat),
      element("small", {}, " ", sitting.levels[seat]?.toLowerCase()),
    ),
    element("p", { class: "items" }, scoreItems(result.breakdown[seat])),
    element("b", { class: "score" }, signed(result.scores[seat])),
    rack.length > 0 &&
      element(
        "div",
        { class: "tiles" },
        rack.map(({ name }) => tileNode(name, "span", { role: "img" })),
      ),
    reviewed?.answer?.turns && element("p", { class: "review" }, findings(sitting, seat, reviewed)),
  );
}

function findings(sitting, seat, reviewed) {
  const reviews = turnsOf(sitting)
    .map((turn, index) => ({
      seat: turn.seat,
      number: index + 1,
      ...reviewOf(turn.moves, reviewed),
    }))
    .filter((review) => review.seat === seat && review.best);
  const missed = reviews.filter((review) => review.missedWin).map((review) => review.number);
  const smaller = reviews.filter(hadMore).length;
  return [
    missed.length > 0 &&
      element("b", { class: "missed" }, `Missed a win in turn ${missed.join(", ")}. `),
    smaller > 0
      ? `Could have laid more in ${smaller} of ${count(reviews.length, "turn")}.`
      : "Always laid as much as could be laid.",
  ];
}

function aboutReview(reviewed) {
  if (!reviewed) return "Reviewing the game…";
  if (reviewed.error) return `The game could not be reviewed: ${reviewed.error.detail}`;
  const { turns, unprovedTurns } = reviewed.answer;
  return [
    turns.some(hadMore) && "Turns lists each bigger play, which is not always the wiser one. ",
    unprovedTurns.length > 0 &&
      `For ${count(unprovedTurns.length, "move")} the search ran out of time.`,
  ];
}
