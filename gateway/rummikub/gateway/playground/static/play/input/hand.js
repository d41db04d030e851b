// The tiles that the player has picked up, by whatever means, and putting them down.

import { byId, update } from "../../shared/dom.js";
import { fits, pick, put } from "../state/board.js";
import { placeName } from "../views/board.js";
import { nodeOf } from "../views/marks.js";
import { spoken } from "../views/tiles.js";

const root = byId("board");

export class Hand {
  tiles = [];
  #board;

  /** `onMove` is given the board after a tile has moved on it. */
  constructor(onMove) {
    this.onMove = onMove;
  }

  /** Whatever was picked up from another board is let go. */
  follow({ board, locked }) {
    if (board !== this.#board || locked) this.letGo();
    this.#board = locked ? undefined : board;
  }

  get isEmpty() {
    return this.tiles.length === 0;
  }

  holds(node) {
    return this.tiles.some((tile) => tile.id === node.dataset.id);
  }

  fits(place) {
    return fits(this.tiles, place);
  }

  pickUp(node, withRest) {
    this.letGo();
    if (!this.#board) return;
    this.tiles = pick(this.#board, node.dataset.id, withRest);
    for (const tile of this.tiles) nodeOf(tile).classList.add("held");
    root.classList.add("holding");
    this.#say("picked up");
  }

  /** A tap or a key on a tile: the first picks it up, the next adds the rest of its meld. */
  touch(node, withRest) {
    if (this.isEmpty) this.pickUp(node, withRest);
    else if (this.#hasRest()) this.pickUp(node, true);
    else this.letGo();
    update(byId("tip"), this.#hasRest() && "Tap it again to take the rest of its meld too");
  }

  putDown(place, index) {
    const { tiles } = this;
    if (this.isEmpty || !this.fits(place)) return this.letGo();
    this.#say(`put in ${placeName(place)}`);
    this.letGo();
    const board = put(this.#board, tiles, place, index);
    if (board !== this.#board) this.onMove(board);
    nodeOf(tiles[0]).focus({ preventScroll: true });
  }

  letGo() {
    this.tiles = [];
    update(byId("tip"));
    root.classList.remove("holding");
    for (const node of root.querySelectorAll(".held")) node.classList.remove("held");
  }

  #hasRest() {
    return this.tiles.length === 1 && pick(this.#board, this.tiles[0].id, true).length > 1;
  }

  #say(what) {
    const tiles = this.tiles.map((tile) => spoken(tile.name)).join(", ");
    byId("announcer").textContent = `${tiles} ${what}`;
  }
}
