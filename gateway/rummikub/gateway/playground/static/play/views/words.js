// Phrases that several views share.

import { byId, element, prose } from "../../shared/dom.js";
import { tileLabel } from "./tiles.js";

export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const signed = (points) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

export const joined = (parts, between) => parts.map((part, index) => [index > 0 && between, part]);

/** A code as a link to its line of the reference. It may wrap only after an underscore. */
export function codeLink(code) {
  const pieces = code.split(/(?<=_)/).map((piece) => [piece, element("wbr")]);
  const href = `${byId("to-reference").getAttribute("href")}#${encodeURIComponent(code)}`;
  return element("a", { class: "code", href }, pieces);
}

/** What the API's own description says of an enum's value. */
export function meaningOf(schema, value) {
  return schema?.["x-enum-descriptions"]?.[schema.enum.indexOf(value)];
}

export const firstSentence = (text) => text?.split(/(?<=\.) /)[0];

/** An option's schema. One that is an enum has the option's description, and the enum's values. */
export function optionSchema(name, schemas) {
  const field = schemas?.RulesInput.properties[name];
  return field?.$ref
    ? { ...schemas[field.$ref.split("/").at(-1)], description: field.description }
    : field;
}

/** An option at some value, as the API describes it. Nothing until that description has come. */
export function optionInWords(name, value, schemas) {
  const schema = optionSchema(name, schemas);
  if (!schema) return undefined;
  const about = firstSentence(schema.description).replace(/\.$/, "");
  const meaning = meaningOf(schema, value);
  if (meaning) return prose(`${about} – ${meaning}`);
  return prose(`${about}: ${{ true: "yes", false: "no" }[value] ?? value}.`);
}

export const handName = ({ name }) => `“${name.replaceAll("-", " ")}”`;

/** What a row of the rules' table of closed hands asks for. */
export function handInWords({ shape, meldCount, colorCount, numbers, maxTotal }, schemas) {
  const parts = [
    meaningOf(schemas?.ClosedHandTypeShape, shape)?.toLowerCase().replace(/\.$/, ""),
    meldCount && count(meldCount, "meld"),
    colorCount && `in ${count(colorCount, "colour")}`,
    numbers?.length > 0 && `of the numbers ${numbers.join(" ")}`,
    maxTotal && `adding up to at most ${maxTotal}`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** A button that opens one of the tabs. */
export function tabButton(name, label, actions) {
  const onclick = () => actions.showTab(name);
  return element("button", { type: "button", class: "link", "data-key": name, onclick }, label);
}

export const reasonFor = (reason, schemas) =>
  meaningOf(schemas?.SuggestionReason, reason) ?? reason;

const VERBS = {
  present: {
    draw: "draw",
    take: "take",
    play: "play",
    move: "move",
    declare: "declare",
    discard: "discard",
    pass: "pass",
  },
  past: {
    draw: "drew",
    take: "took",
    play: "played",
    move: "moved",
    declare: "declared",
    discard: "discarded",
    pass: "passed",
  },
};

/** Each tile by name, or only their number if there are more than `most`. */
export function tilesInWords(names, most) {
  return names.length > most ? count(names.length, "tile") : names.map(tileLabel);
}

/** What some moves do, as "took R4, played R4 R5 R6". More than `mostTiles` are only counted. */
export function deeds(moves, tense, mostTiles = Infinity) {
  const verb = VERBS[tense];
  const tiles = (names) => tilesInWords(names, mostTiles);
  const drawn = ({ drawnTiles, drawCount }) =>
    drawnTiles?.length > 0 ? [" ", tiles(drawnTiles)] : drawCount > 1 && ` ${drawCount} tiles`;
  const each = moves.flatMap((made) => [
    made.tookBack && "took back the tiles laid",
    made.move.draw && [verb.draw, drawn(made)],
    made.taken && [verb.take, " ", tileLabel(made.taken)],
    made.played.length > 0 && [verb.play, " ", tiles(made.played)],
    made.moved?.length > 0 && [verb.move, " ", tiles(made.moved)],
    made.move.declare && [verb.declare, " a closed hand"],
    made.discarded && [verb.discard, " ", tileLabel(made.discarded)],
    made.move.pass && verb.pass,
  ]);
  return joined(each.filter(Boolean), ", ");
}

/** The lines of one player's score. */
export function scoreItems({ items }) {
  return items.map(({ reason, points }) =>
    element(
      "span",
      { class: "item" },
      reason.toLowerCase().replaceAll("_", " "),
      " ",
      element("b", {}, signed(points)),
    ),
  );
}
