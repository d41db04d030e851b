// How the edition is played and scored, for a newcomer. Each figure and option is the service's.

import { byId, element, update } from "../../shared/dom.js";
import { handInWords, handName, optionInWords } from "./words.js";

const TURNS = {
  SABRA:
    "Be the first to empty your rack. In each turn, lay tiles in runs and groups and press End " +
    "turn, or else press Draw. Once you have opened, you may rearrange the table.",
  AMERICAN:
    "Win by discarding your last tile. In each turn, press Draw or take the top discard, lay any " +
    "runs and groups, move one tile to your discard, and press End turn. Melds are never split.",
  INTERNATIONAL:
    "In each turn, press Draw or take the top discard, lay any runs and groups, move one tile to " +
    "your discard, and press End turn. To win with a closed hand, tick Declare and discard.",
};
const SCORING = "Tiles that are left on a rack count against their holder. ";
// In Sabra an option says this.
const WINNINGS = {
  AMERICAN: "The winner gains what the others lose.",
  INTERNATIONAL: "The winner's points depend on the way that they went out.",
};

const PLAY_OPTIONS = ["openingPoints", "openingTurn", "oneHigh"];
const SCORE_OPTIONS = ["gameScoring", "jokerPenalty", "blockedScoring", "trumpTwinBonus"];

const list = (items) =>
  element(
    "ul",
    {},
    items.map((item) => element("li", {}, item)),
  );

export function drawHowToPlay({ preset, options, fields, schemas }) {
  if (!preset || !schemas) return update(byId("how-to-play"));
  const inWords = (names) =>
    list(
      names
        .filter((name) => options[name])
        .map((name) => optionInWords(name, options[name], schemas)),
    );
  const hand = (type) => [
    element("b", {}, handName(type)),
    ` ${type.points[0]}: ${handInWords(type, schemas)}`,
  ];
  update(
    byId("how-to-play"),
    element("h3", {}, `How to play ${preset.name}`),
    element("p", {}, TURNS[options.game]),
    inWords(PLAY_OPTIONS),
    fields.declare && [
      element("h3", {}, "The ways to go out"),
      list(schemas.WinType["x-enum-descriptions"]),
    ],
    element("h3", {}, "Scoring"),
    element("p", {}, SCORING, WINNINGS[options.game]),
    inWords(SCORE_OPTIONS),
    preset.rules.closedHands.length > 0 && [
      element("h3", {}, "The closed hands, and their points with no joker"),
      list(preset.rules.closedHands.map(hand)),
    ],
  );
}
