// Moves tiles with a mouse, a pen or a finger: by dragging, or with one tap each to lift and lay.
// Where the table scrolls, a finger's swipe scrolls it, and a tile is dragged after a short hold.

import { byId, element } from "../../shared/dom.js";
import { placeOf } from "../views/board.js";
import { tileNode } from "../views/tiles.js";
import { showTarget, targetAt } from "./targets.js";

const DRAG_AFTER_PX = 6;
const HOLD_MS = 250;
const SCROLL_WITHIN_PX = 36;
const HEADS_AFTER_PX = 20;
const SCROLL_PX_A_FRAME = 7;

const felt = byId("felt");

const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

export function listenToPointer(root, hand) {
  // {pointerId, tile, start, at, maySwipe, timer, ghost, hasMoved, heading, turnY}, from down to up.
  // The ghost is the copy of the held tiles that follows the pointer in a drag.
  let press = null;

  const finish = () => {
    clearTimeout(press?.timer);
    press?.ghost?.remove();
    press = null;
    showTarget(null);
  };

  const startDrag = (withRest) => {
    if (!press.tile.isConnected || press.ghost) return;
    if (!hand.holds(press.tile)) hand.pickUp(press.tile, withRest);
    if (hand.isEmpty) return;
    const tiles = hand.tiles.map(({ name, id }) => tileNode(name, "span", { "data-id": id }));
    press.ghost = element("div", { class: "ghost" }, tiles);
    press.ghost.style.setProperty("--tile", `${press.tile.offsetWidth}px`);
    byId("air").append(press.ghost);
    follow(press);
  };

  // On every frame, so that the table goes on scrolling under a pointer that rests at its edge.
  const follow = (dragging) => {
    if (press !== dragging) return;
    if (hand.isEmpty) return finish();
    press.ghost.style.translate = `${press.at.x}px ${press.at.y}px`;
    // On a low table most tiles lie near an edge, so only a drag toward that edge scrolls.
    if (edgeAt(press.at) === press.heading) felt.scrollTop += SCROLL_PX_A_FRAME * press.heading;
    const target = targetAt(press.at);
    showTarget(target && hand.fits(placeOf(target.area)) ? target : null);
    requestAnimationFrame(() => follow(dragging));
  };

  root.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    finish();
    const tile = event.target.closest("[data-id]");
    const scrolls = felt.contains(tile) && felt.scrollHeight > felt.clientHeight;
    const maySwipe = scrolls && event.pointerType !== "mouse";
    press = {
      pointerId: event.pointerId,
      tile,
      start: pointOf(event),
      at: pointOf(event),
      turnY: event.clientY,
      maySwipe,
    };
    if (maySwipe && hand.isEmpty) press.timer = setTimeout(startDrag, HOLD_MS);
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.pointerId || !press.tile) return;
    press.at = pointOf(event);
    steer(press);
    const [across, down] = ["x", "y"].map((axis) => Math.abs(press.at[axis] - press.start[axis]));
    if (press.hasMoved || Math.hypot(across, down) < DRAG_AFTER_PX) return;
    press.hasMoved = true;
    clearTimeout(press.timer);
    if (!press.maySwipe || across > down || hand.holds(press.tile)) startDrag(event.shiftKey);
  });

  addEventListener("pointerup", (event) => {
    if (event.pointerId !== press?.pointerId) return;
    const { tile, ghost, hasMoved } = press;
    const target = targetAt(pointOf(event));
    // A hold that went nowhere leaves its tile picked up, as a tap does.
    if (ghost ? hasMoved : !hasMoved) {
      if (!ghost && tile?.isConnected && (hand.isEmpty || hand.holds(tile)))
        hand.touch(tile, event.shiftKey);
      else if (target) hand.putDown(placeOf(target.area), target.index);
      else hand.letGo();
    }
    finish();
  });

  addEventListener("pointercancel", () => {
    if (press?.ghost) hand.letGo();
    finish();
  });

  // The browser would take a drag for a swipe, and a hold for a wish to see its menu.
  const keepFromBrowser = (event) => press?.ghost && event.cancelable && event.preventDefault();
  root.addEventListener("touchmove", keepFromBrowser, { passive: false });
  root.addEventListener("contextmenu", keepFromBrowser);
}

/** Sets `heading` to -1 for up or 1 for down. `turnY` is the farthest that it has gone that way. */
function steer(press) {
  const by = press.at.y - press.turnY;
  if (Math.sign(by) !== press.heading && Math.abs(by) < HEADS_AFTER_PX) return;
  Object.assign(press, { heading: Math.sign(by), turnY: press.at.y });
}

/** -1 at the table's top edge, 1 at its bottom, and otherwise 0. */
function edgeAt({ y }) {
  const { top, bottom } = felt.getBoundingClientRect();
  if (y < top + SCROLL_WITHIN_PX) return -1;
  return Math.abs(y - bottom) < SCROLL_WITHIN_PX ? 1 : 0;
}
