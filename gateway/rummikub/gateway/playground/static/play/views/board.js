// Draws the table, the piles and the rack.

import { byId, element, fill } from "../../shared/dom.js";
import { tilesAt } from "../state/board.js";
import { fitTiles } from "./fitting.js";
import { markBoard } from "./marks.js";
import { animate, measure, noteOwnTiles, revealLatest } from "./motion.js";
import { showOverflow } from "./overflow.js";
import { tileNode } from "./tiles.js";

const PLACE_NAMES = {
  new: "a new meld",
  rack: "the rack",
  topDiscard: "the top discard",
  trump: "the trump",
  discard: "your discard",
};

const [root, felt, piles, rack] = ["board", "felt", "piles", "rack"].map(byId);
let drawn = {};

// The table's room changes with the window, and on a phone with the length of the verdict.
new ResizeObserver(() =>
  requestAnimationFrame(() => {
    fitTiles();
    revealLatest();
    showOverflow();
  }),
).observe(felt.parentElement);

export const placeName = (place) => PLACE_NAMES[place] ?? `meld ${place + 1}`;

export function placeOf(node) {
  const { place } = node.closest("[data-place]").dataset;
  return place in PLACE_NAMES ? place : Number(place);
}

export function drawBoard(scene) {
  const { board, fields, locked, over } = scene;
  const hasPiles =
    fields.discards || [board.found.topDiscard, board.found.trump, board.discard].flat().length > 0;
  root.classList.toggle("locked", locked);
  // An answer may come while a tile is being dragged, so the tiles are made only when they change.
  if (board !== drawn.board || hasPiles !== drawn.hasPiles || over !== drawn.over) {
    const before = drawn.board && measure();
    const isNewTurn = board.found !== drawn.board?.found;
    drawn = { board, hasPiles, over };
    drawTiles(board, hasPiles);
    fitTiles();
    if (isNewTurn) noteOwnTiles();
    if (before) animate(before, isNewTurn);
    showOverflow();
  }
  markBoard(scene);
}

function drawTiles(board, hasPiles) {
  const focusedId = root.contains(document.activeElement) && document.activeElement.dataset.id;
  const area = (place, className, caption) => areaNode(board, place, className, caption);
  fill(
    felt,
    board.melds.map((_, index) => area(index, "meld", "")),
    area("new", "meld empty", "new meld"),
  );
  piles.hidden = !hasPiles;
  fill(
    piles,
    hasPiles && [
      area("topDiscard", "pile", "top discard"),
      area("trump", "pile", "trump"),
      area("discard", "pile own", "your discard"),
    ],
  );
  fill(rack, tilesNode(board, "rack"));

  const focused = focusedId && root.querySelector(`[data-id="${focusedId}"]`);
  const entry = focused || rack.querySelector(".tile") || root.querySelector(".tile");
  if (entry) entry.tabIndex = 0;
  if (focused) focused.focus({ preventScroll: true });
}

function areaNode(board, place, className, caption) {
  return element(
    "div",
    { class: className, role: "group", "aria-label": placeName(place), "data-place": place },
    tilesNode(board, place),
    element("span", { class: "caption" }, caption),
  );
}

export function markOf(board, place, tile) {
  if (typeof place === "number" && typeof tile.home !== "number") return "own";
  return board.shifted?.includes(tile.id) ? "hinted" : tile.mark;
}

function tilesNode(board, place) {
  const button = { type: "button", tabindex: -1 };
  const tiles = tilesAt(board, place).map((tile) =>
    tileNode(tile.name, "button", {
      ...button,
      "data-id": tile.id,
      "data-mark": markOf(board, place, tile),
      "data-from": tile.from,
    }),
  );
  const label = `Put at the end of ${placeName(place)}`;
  return element(
    "div",
    { class: "tiles" },
    tiles,
    element("button", { ...button, class: "end", "aria-label": label }),
  );
}
