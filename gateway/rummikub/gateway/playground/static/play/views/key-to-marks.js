// Says what the marks that are now on the board mean.

import { byId, element, update } from "../../shared/dom.js";
import { tilesAt } from "../state/board.js";
import { markOf } from "./board.js";

const MEANINGS = {
  own: "laid by you",
  drawn: "just drawn",
  laid: "laid by a bot",
  hinted: "from another meld",
  shifted: "from another meld",
};

export function drawKeyToMarks({ board }) {
  const marks = [...board.melds.keys(), "rack"].flatMap((place) =>
    tilesAt(board, place).map((tile) => markOf(board, place, tile)),
  );
  const item = ([mark, meaning]) =>
    marks.includes(mark) &&
    element(
      "li",
      { class: mark },
      element("span", { class: "swatch", "data-mark": mark }),
      meaning,
    );
  update(byId("key-to-marks"), Object.entries(MEANINGS).map(item));
}
