// The latest news: what led to this board, and whether the page is waiting for the server.

import { byId, element, sentence, update } from "../../shared/dom.js";
import { caseOf } from "../state/arriving.js";
import { PLAYER, awaitsBot, isUnfinished, seatName, turnsOf } from "../state/sitting.js";
import { deeds, reasonFor, tabButton, tilesInWords } from "./words.js";

// More would push the table off a phone. They are marked there, and listed with the turns.
const MOST_TILES = 6;

const line = (...words) => element("p", {}, words);

const SENTENCES = {
  hint: ({ level, rank, made, reason, goesOut, optimal }, { schemas }) => {
    const said = [deeds([made], "present", MOST_TILES), ". "];
    if (level) return ["The expert would ", said, reason && reasonFor(reason, schemas)];
    if (rank > 0) return [`Hint ${rank + 1}: `, said];
    if (goesOut) return ["Hint: ", said, "It goes out."];
    if (!optimal) return ["Hint: ", said, "It is the best found in time."];
    return ["Hint: ", said, made.played.length > 0 && "No move plays more."];
  },
  noMoreHints: ({ proved }) =>
    proved ? "There is no other play." : "No other play was found in time.",
  repair: ({ made, returned, restored = [] }) => {
    const back = tilesInWords(returned, MOST_TILES);
    return [
      "Repair: ",
      deeds([made], "present", MOST_TILES),
      ". ",
      returned.length > 0 && ["The rack takes back ", back, ". "],
      restored.length > 0 && ["The table gets back ", tilesInWords(restored, MOST_TILES), "."],
    ];
  },
  nothingToRepair: () => "Repair: the play is legal as it is.",
  leftOut: ({ leftOut, of = "link" }) =>
    `Left out of this ${of}, as not understood: ${leftOut.join(", ")}.`,
  houseRules: ({ left, back }) => [
    left && `Your house rules for ${left} are set aside until you choose it again. `,
    back && `Your house rules for ${back} are back.`,
  ],
  wouldTakeBack: ({ action }, _, actions) => [
    element("b", {}, `If you ${action}, your play is taken back. `),
    "To keep it, press End turn. ",
    element(
      "button",
      { type: "button", class: "link", onclick: () => actions.takeBackAnd(action) },
      `Take it back and ${action}`,
    ),
  ],
  left: () => "You left the game. This is its last position, to try things on.",
  failure: ({ detail }, { sitting }, actions) => [
    element("span", { class: "error" }, `That could not be done: ${detail} `),
    awaitsBot(sitting) &&
      element("button", { type: "button", onclick: actions.tryAgain }, "Try again"),
  ],
};

export function drawNews(scene, actions) {
  const { news, sitting } = scene;
  const note = caseOf(scene)?.note;
  update(
    byId("news"),
    news
      ? line(SENTENCES[news.kind](news, scene, actions))
      : sitting
        ? latestTurns(scene)
        : note && element("p", { class: "example" }, note),
    isUnfinished(sitting) &&
      !news &&
      !turnsOf(sitting).some(({ seat }) => seat === PLAYER) &&
      line("New to this game? ", tabButton("help", "How to play and score", actions)),
    sitting &&
      !scene.isSaved &&
      line("This browser's storage is blocked or full, so a reload would end the game."),
  );
  update(byId("waiting"), waiting(scene.trouble));
}

/** The turns since the player's own, and that too if it changed the rack. */
function latestTurns({ sitting }) {
  const turns = turnsOf(sitting);
  const since = turns.slice(
    Math.max(
      0,
      turns.findLastIndex(({ seat }) => seat === PLAYER),
    ),
  );
  return since
    .filter(({ seat, moves }) => seat !== PLAYER || moves.at(-1).move.draw || moves.at(-1).tookBack)
    .map(({ seat, moves }) =>
      line(element("b", {}, seatName(sitting, seat)), " ", deeds(moves, "past", MOST_TILES), "."),
    );
}

function waiting(trouble) {
  if (!trouble || trouble.needsKey) return undefined;
  return trouble.slow
    ? "Waiting for an answer…"
    : `${sentence(trouble.call.error.detail)} Trying again; nothing is lost.`;
}
