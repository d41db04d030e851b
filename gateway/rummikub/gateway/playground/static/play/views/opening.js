// How near a first play comes to the opening.

import { element } from "../../shared/dom.js";
import { optionInWords } from "./words.js";

export function opening(scene) {
  const { legal, openingValue: value } = scene.verdict;
  const needed = scene.options.openingPoints;
  // A legal move that falls short, such as a bare discard, needed no opening.
  if (value === undefined || !needed || (legal && value < needed)) return undefined;
  return [
    element(
      "label",
      { class: value < needed ? "opening" : "opening reached" },
      element("span", {}, "Opening"),
      element("progress", { value, max: needed }),
      element("b", {}, `${value} of ${needed}`),
    ),
    whyItDiffers(scene),
  ];
}

/** Some options count an opening otherwise than its melds' captions add up. */
function whyItDiffers({ board, verdict: { readings, openingValue }, options, presets, schemas }) {
  const isNew = ({ tiles }) => tiles.every(({ home }) => typeof home !== "number");
  const own = readings.filter((_, index) => board.melds[index] && isNew(board.melds[index]));
  const shown = own.reduce((sum, { value }) => sum + value, 0);
  const unusual = Object.keys(options).filter(
    (name) => /opening(?!Points)/i.test(name) && options[name] !== presets[0]?.rules[name],
  );
  if (shown === openingValue || unusual.length === 0 || own.some(({ kind }) => !kind)) return;
  return element(
    "p",
    { class: "reason" },
    `As they lie, your new melds are worth ${shown}. `,
    openingValue > shown && `Your tiles could first be laid as ${openingValue}, and then moved. `,
    unusual.map((name) => [optionInWords(name, options[name], schemas), " "]),
  );
}
