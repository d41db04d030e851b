// Lets each tile be seen to go from where it was to where it is.

import { byId } from "../../shared/dom.js";

const SLIDE = { duration: 260, easing: "ease-out" };
const FLIGHT = { duration: 430, easing: "cubic-bezier(0.3, 0, 0.2, 1)", fill: "backwards" };
const STAGGER_MS = 45;
const LONGEST_STAGGER_MS = 250;
// The signs of overflow.js cover this much of the table's edges.
const SIGN_PX = 18;

const [root, felt, air] = ["board", "felt", "air"].map(byId);
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

// The ids of the tiles that last came to the table.
let latest = [];

const zoneOf = (node) => node.closest("#felt, #rack, #piles");

/** Where each tile is seen now, by its id. One in the air counts before its place on the board. */
export function measure() {
  const nodes = [...root.querySelectorAll("[data-id]"), ...air.querySelectorAll("[data-id]")];
  const seen = (node) => ({ box: node.getBoundingClientRect(), zone: zoneOf(node) });
  return new Map(nodes.map((node) => [node.dataset.id, seen(node)]));
}

/** A new turn that lays nothing leaves the table scrolled to the last that did. */
export function animate(before, isNewTurn) {
  air.replaceChildren();
  const moves = [...root.querySelectorAll("[data-id]")]
    .map((node) => ({ node, ...(before.get(node.dataset.id) ?? source(node)) }))
    .filter(({ box }) => box?.width > 0);
  const arrivals = moves.filter(({ node, zone }) => zone !== zoneOf(node));
  const laid = arrivals.filter(({ node }) => zoneOf(node) === felt);
  if (laid.length > 0 || !isNewTurn) latest = laid.map(({ node }) => node.dataset.id);
  revealLatest();
  if (prefersStill.matches) return;

  const stagger = Math.min(STAGGER_MS, LONGEST_STAGGER_MS / arrivals.length);
  for (const move of moves) move.to = move.node.getBoundingClientRect();
  for (const move of moves) {
    const { node, box, to } = move;
    const [x, y] = [box.left - to.left, box.top - to.top];
    if (Math.hypot(x, y) < 1 || to.width === 0) continue;
    const frames = { translate: [`${x}px ${y}px`, "0 0"] };
    const order = arrivals.indexOf(move);
    if (order >= 0) fly(node, to, frames, order * stagger);
    else node.animate(frames, node.dataset.mark ? FLIGHT : SLIDE);
  }
}

/** The seat or the pool that a new tile comes from. Where those are hidden, it comes from above. */
function source({ dataset }) {
  const node = document.querySelector(`[data-source="${dataset.from}"]`);
  return { box: node && (node.checkVisibility() ? node : byId("title")).getBoundingClientRect() };
}

/** A board may open with a play on it, as a link's does. */
export function noteOwnTiles() {
  const own = [...felt.querySelectorAll('[data-mark="own"]')];
  if (own.length > 0) latest = own.map(({ dataset }) => dataset.id);
}

/** Scrolls the table to show as many of its latest tiles as it can, the first above all. */
export function revealLatest() {
  const nodes = [...felt.querySelectorAll("[data-id]")];
  for (const node of nodes.filter(({ dataset }) => latest.includes(dataset.id)).reverse()) {
    const [meld, view] = [node.closest(".meld"), felt].map((each) => each.getBoundingClientRect());
    const [top, bottom] = [view.top + SIGN_PX, view.bottom - SIGN_PX];
    felt.scrollTop += Math.min(meld.top - top, Math.max(0, meld.bottom - bottom));
  }
}

// The table and the rack clip what leaves them, so a copy makes the journey above both.
function fly(node, to, frames, delay) {
  const copy = node.cloneNode(true);
  Object.assign(copy.style, { left: `${to.left}px`, top: `${to.top}px` });
  copy.style.setProperty("--tile", `${to.width}px`);
  air.append(copy);
  node.animate({ opacity: [0, 0] }, FLIGHT.duration + delay);
  copy.animate(frames, { ...FLIGHT, delay }).onfinish = () => copy.remove();
}
