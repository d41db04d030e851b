// Marks the board with what the server says of it: each meld's reading, and the tiles at fault.

import { byId, fill } from "../../shared/dom.js";
import { JOKER, ids } from "../state/tiles.js";
import { meaningLabel, spoken } from "./tiles.js";

const root = byId("board");

export const nodeOf = (tile) => root.querySelector(`[data-id="${tile.id}"]`);

const meldNode = (index) => root.querySelector(`[data-place="${index}"]`);

export function markBoard({ board, verdict, oldReadings }) {
  const standing = (meld) =>
    board.found.melds.findIndex((old) => ids(old.tiles) === ids(meld.tiles));
  // A draw has no table, so its verdict reads none.
  board.melds.forEach((meld, index) =>
    markMeld(meldNode(index), meld, verdict?.readings[index] ?? oldReadings[standing(meld)]),
  );

  for (const node of root.querySelectorAll(".bad")) {
    node.classList.remove("bad");
    node.removeAttribute("aria-description");
  }
  for (const violation of verdict?.violations ?? []) {
    meldNode(violation.meldIndex)?.classList.add("bad");
    for (const node of violation.highlight.map(nodeOf)) {
      node?.classList.add("bad");
      node?.setAttribute("aria-description", violation.message);
    }
  }
}

function markMeld(node, meld, reading) {
  const caption = reading?.kind ? `${reading.kind.toLowerCase()} · ${reading.value}` : "";
  node.querySelector(".caption").textContent = caption;
  meld.tiles.forEach((tile, index) => {
    if (tile.name !== JOKER) return;
    const meanings = reading?.jokers.find((joker) => joker.index === index)?.standsFor;
    const label = meanings ? `joker for ${meanings.map(spoken).join(" or ")}` : spoken(JOKER);
    const joker = nodeOf(tile);
    if (joker.getAttribute("aria-label") === label) return;
    fill(joker, meanings && meaningLabel(meanings)).setAttribute("aria-label", label);
  });
}
