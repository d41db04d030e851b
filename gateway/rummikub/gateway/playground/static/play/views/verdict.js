// The verdict's card. Every judgement on it is a field of an answer.

import { byId, element, keepingFocus, update } from "../../shared/dom.js";
import { PLAYER, awaitsBot, seatName } from "../state/sitting.js";
import { names } from "../state/tiles.js";
import { opening } from "./opening.js";
import {
  codeLink,
  handInWords,
  handName,
  joined,
  meaningOf,
  scoreItems,
  signed,
  tilesInWords,
} from "./words.js";
import { wouldAllow } from "./would-allow.js";

// An answer that comes sooner than this replaces the last with no blank card between.
const BLINK_MS = 120;
const MOST_TILES = 10;

const card = byId("verdict");
let blink;

export function drawVerdict(scene, actions) {
  const isPending = !scene.over && !scene.judged;
  const lacksMore = (scene.isRefused && !scene.compared) || (scene.over && !scene.replayed);
  const isBusy = isPending || scene.errand || lacksMore;
  card.setAttribute("aria-busy", String(Boolean(isBusy)));
  if (isPending && !scene.locked && !scene.trouble) {
    blink ??= setTimeout(() => keepingFocus(card, () => show("waiting", "Judging…")), BLINK_MS);
    return;
  }
  blink = clearTimeout(blink);
  show(...wording(scene, actions));
}

function show(state, headline, ...details) {
  card.dataset.state = state;
  update(card, element("h2", {}, headline), details);
}

function wording(scene, actions) {
  const { sitting, judged, errand, trouble } = scene;
  if (errand?.kind === "deal") return ["waiting", "Dealing…"];
  if (scene.over) return ending(sitting);
  if (errand?.kind === "move") return ["waiting", "Making your move…"];
  if (awaitsBot(sitting))
    return ["waiting", `${seatName(sitting, sitting.view.currentSeat)} is on turn`];
  if (!judged)
    return ["waiting", trouble.needsKey ? "Waiting for an API key" : "Waiting for an answer"];
  if (!judged.error) return judgement(scene, actions);
  const { detail, code } = judged.error;
  return ["error", "Cannot be judged", element("p", {}, detail, " ", code && codeLink(code))];
}

function ending(sitting) {
  const { winners, scores } = sitting.view.result;
  const score = element("p", {}, `You score ${signed(scores[PLAYER])}.`);
  if (winners.length === 0) return ["over", "Nobody wins", score];
  if (winners.includes(PLAYER))
    return ["legal", winners.length > 1 ? "You share the win" : "You win", score];
  const who = winners.map((seat) => seatName(sitting, seat)).join(" and ");
  return ["over", `${who} ${winners.length > 1 ? "win" : "wins"}`, score];
}

// Before a tile has moved, the violations are what to do next, and no cause for alarm.
function judgement(scene, actions) {
  const { verdict, board, untouched, language, winning } = scene;
  const { legal, goesOut, violations, played } = verdict;
  const state = legal ? "legal" : untouched ? "turn" : "illegal";
  const allowed = board.action === "play" ? "Legal" : `Legal to ${board.action}`;
  const headlines = {
    legal: goesOut ? "Legal, and it wins" : allowed,
    turn: "Your move",
    illegal: "Illegal",
  };
  const violationItem = ({ code, message }) =>
    element(
      "li",
      {},
      element("p", {}, element("span", { lang: language }, message), " ", codeLink(code)),
    );
  const tiles = tilesInWords(names(played), MOST_TILES);
  return [
    state,
    headlines[state],
    violations.length > 0 && element("ul", {}, violations.map(violationItem)),
    legal && played.length > 0 && element("p", { class: "plays" }, "Plays ", tiles),
    legal &&
      !goesOut &&
      board.action === "play" &&
      played.length === 0 &&
      element("p", {}, "It lays no tile."),
    state === "turn" && wayOut(scene),
    verdict.winType && win(scene),
    winning &&
      element(
        "p",
        {},
        `You would score ${signed(winning.scores[PLAYER])}: `,
        joined(scoreItems(winning.breakdown[PLAYER]), ", "),
      ),
    opening(scene),
    scene.isRefused && wouldAllow(scene, actions),
  ];
}

function win({ verdict: { winType, closedHand: hand }, options, schemas }) {
  const type = hand && options.closedHands?.find(({ name }) => name === hand.name);
  return element(
    "p",
    {},
    meaningOf(schemas?.WinType, winType),
    hand && [
      ` It is ${handName(hand)}`,
      type && ` (${handInWords(type, schemas)})`,
      `, worth ${hand.points} before any bonus.`,
    ],
  );
}

/** The violations of an untouched board ask for a play, though the turn may also be passed. */
function wayOut({ sitting, board, canPass }) {
  const why = board.position.poolSize === 0 ? "The pool is empty. " : "";
  return canPass && element("p", {}, why, sitting ? "Play, or press Pass." : "You may also pass.");
}
