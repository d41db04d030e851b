// Signs at the table's edges, where it is scrolled past some of its tiles.

import { byId, update } from "../../shared/dom.js";
import { count } from "./words.js";

const felt = byId("felt");

felt.addEventListener("scroll", showOverflow);

export function showOverflow() {
  const { top, bottom } = felt.getBoundingClientRect();
  const tiles = [...felt.querySelectorAll(".tile")].map((node) => {
    const { y, height } = node.getBoundingClientRect();
    return { middle: y + height / 2, isNew: ["own", "laid"].includes(node.dataset.mark) };
  });
  sign(
    "above",
    tiles.filter(({ middle }) => middle < top),
  );
  sign(
    "below",
    tiles.filter(({ middle }) => middle > bottom),
  );
}

function sign(side, unseen) {
  const fresh = unseen.filter(({ isNew }) => isNew).length;
  const what = fresh > 0 ? count(fresh, "new tile") : "More";
  update(byId(side), unseen.length > 0 && `${what} ${side}`).classList.toggle("new", fresh > 0);
}
