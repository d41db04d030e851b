// Where a tile would land if it were put down at a point.

import { byId } from "../../shared/dom.js";

const root = byId("board");

/** The area under the point, and the gap between its tiles that is nearest. */
export function targetAt({ x, y }) {
  const under = document.elementFromPoint(x, y);
  const bareFelt = under?.id === "felt" && root.querySelector('[data-place="new"]');
  const area = bareFelt || under?.closest("[data-place]");
  if (!area) return null;
  const tiles = [...area.querySelectorAll(".tile")];
  const boxes = tiles.map((tile) => tile.getBoundingClientRect());
  const offRow = (box) => Math.abs((box.top + box.bottom) / 2 - y);
  const nearest = Math.min(...boxes.map(offRow));
  const row = boxes.filter((box) => offRow(box) < nearest + box.height / 2);
  const passed = row.filter((box) => (box.left + box.right) / 2 < x).length;
  return { area, tiles, index: row.length ? boxes.indexOf(row[0]) + passed : 0 };
}

export function showTarget(target) {
  for (const node of root.querySelectorAll(".target, .gap-before, .gap-after")) {
    node.classList.remove("target", "gap-before", "gap-after");
  }
  if (!target) return;
  const { area, tiles, index } = target;
  area.classList.add("target");
  if (index < tiles.length) tiles[index].classList.add("gap-before");
  else tiles.at(-1)?.classList.add("gap-after");
}
