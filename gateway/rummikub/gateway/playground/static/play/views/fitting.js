// Shrinks the tiles until they need no scrolling, as far as the styles let them.

import { byId } from "../../shared/dom.js";

const SMALLEST_FIT = 0.5;
const FIT_STEP = 0.04;

const [felt, rack] = ["felt", "rack"].map(byId);

export function fitTiles() {
  fitRack();
  shrink(felt, () => felt.scrollHeight <= felt.clientHeight);
}

function shrink(box, isEnough) {
  const { scrollTop } = box;
  for (let fit = 1; fit >= SMALLEST_FIT; fit -= FIT_STEP) {
    box.style.setProperty("--fit", fit);
    if (isEnough()) break;
  }
  box.scrollTop = scrollTop;
}

/** One row if its tiles can stay large enough, and otherwise rows of about one length. */
function fitRack() {
  const holder = rack.firstChild;
  const tiles = [...holder.querySelectorAll(".tile")];
  if (tiles.length === 0) return;
  const pixels = (name) => parseFloat(getComputedStyle(rack).getPropertyValue(name));
  const rows = () => new Set(tiles.map((tile) => tile.offsetTop)).size;
  const isTooSmall = () => tiles[0].offsetWidth < pixels("--least-in-one-row");
  // Tiles that spill into the padding touch the rack's edge before they make it scroll.
  const room = () => rack.clientHeight - pixels("padding-top") - pixels("padding-bottom");

  holder.style.removeProperty("--in-a-row");
  shrink(rack, () => rows() === 1 || isTooSmall());
  if (rows() === 1 && !isTooSmall()) return;
  shrink(rack, () => holder.offsetHeight <= room() + 1);
  holder.style.setProperty("--in-a-row", Math.ceil(tiles.length / rows()));
}
