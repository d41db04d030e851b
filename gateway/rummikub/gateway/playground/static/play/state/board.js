// Where each tile lies, and the move that this amounts to. It allows anything: the server judges.
//
// A board is plain data and is never changed. It has the `position` before the move, the tiles as
// that `found` them, the tiles as they lie now, and the move's `action`. A place on it is the index
// of a meld, "new", "rack", "discard", "topDiscard" or "trump".
//
// It may also have `lastRack` (see `rackOrder`), and `shifted`: the ids of tiles that a hint took
// from one meld to another. While it declares, `undeclared` has the melds as they lay before.

import { JOKER, has, ids, nameOf, names, newTile, takeNamed } from "./tiles.js";

/** What a move calls each face-up pile. */
export const TAKES = { topDiscard: "DISCARD", trump: "TRUMP" };
export const FACE_UP = Object.keys(TAKES);
const PILES = ["rack", "discard", ...FACE_UP];

/**
 * A position's board before any move. Tiles are new, unless `tableTile` gives one for that index of
 * that meld, or `spare` has one of the same name. The rack is in the order of `spare`.
 */
export function setOut(position, { tableTile = () => undefined, spare = [] } = {}) {
  const left = [...spare];
  const at = (home, tile, name) => ({ ...(tile ?? newTile(name)), home });
  const pile = (home, tileNames) => tileNames.map((name) => at(home, takeNamed(left, name), name));
  const found = {
    melds: position.table.map(({ tiles, kind }, meld) => ({
      tiles: tiles.map((name, index) => at(meld, tableTile(meld, index, name), name)),
      kind,
    })),
    rack: pile("rack", position.rack),
    ...Object.fromEntries(FACE_UP.map((home) => [home, pile(home, listed(position[home]))])),
  };
  const rack = inOrderOf(spare, found.rack);
  return { position, found, ...found, rack, discard: [], action: "play" };
}

const listed = (name) => (name ? [name] : []);

/** The tiles that are also in `model`, in its order, and then the others. */
export function inOrderOf(model, tiles) {
  const rank = (tile) => model.findIndex(({ id }) => id === tile.id);
  const known = tiles.filter((tile) => rank(tile) >= 0).sort((a, b) => rank(a) - rank(b));
  return [...known, ...tiles.filter((tile) => rank(tile) < 0)];
}

/** The rack as the player last ordered it, so that a tile that is taken back finds its place. */
export const rackOrder = (board) => board.lastRack ?? board.rack;

export const withRack = (board, rack) => ({ ...board, rack, lastRack: undefined });

export function tilesAt(board, place) {
  return typeof place === "number" ? board.melds[place].tiles : (board[place] ?? []);
}

/** The face-up tile that the move takes. */
export function takenTile(board) {
  return board.found[FACE_UP.find((pile) => board[pile].length < board.found[pile].length)]?.[0];
}

/** The move, with each meld as {tiles, kind}. `write` says what stands for each tile. */
export function moveOf(board, write = nameOf) {
  const ending = { take: TAKES[takenTile(board)?.home], discard: board.discard.map(write)[0] };
  if (board.action === "declare") return { declare: ending };
  if (board.action !== "play") return { [board.action]: {} };
  const table = tableOf(board.melds, write);
  // An empty list would tell the server that a table which was cleared is unchanged.
  if (table.length === 0 && board.found.melds.length > 0) table.push({ tiles: [] });
  return { play: { table, ...ending } };
}

/** The position and the move in the board's own tiles, in which the client then answers. */
export function requestOf(board) {
  const { melds, rack, topDiscard, trump } = board.found;
  const tiles = { table: tableOf(melds, itself), rack, topDiscard: topDiscard[0], trump: trump[0] };
  return { position: { ...board.position, ...tiles }, move: moveOf(board, itself) };
}

const itself = (tile) => tile;

// Without a joker a meld's kind adds nothing.
const tableOf = (melds, write) =>
  melds.map(({ tiles, kind }) => ({
    tiles: tiles.map(write),
    kind: names(tiles).includes(JOKER) ? kind : undefined,
  }));

const layout = (melds) => JSON.stringify(melds.map((meld) => names(meld.tiles)));

export const isTableAsFound = (board) => layout(board.melds) === layout(board.found.melds);

export function isUntouched(board) {
  const endsTurn = board.action !== "play" || takenTile(board) || board.discard.length > 0;
  return isTableAsFound(board) && !endsTurn;
}

/** A declared hand stays on the rack, so what was laid goes back there until the player relents. */
export function withDeclaring(board, declares) {
  const held = [...board.rack, ...board.melds.flatMap((meld) => meld.tiles)];
  const melds = (declares ? board.found.melds : (board.undeclared ?? board.melds))
    .map((meld) => ({ ...meld, tiles: meld.tiles.filter((tile) => has(held, tile)) }))
    .filter((meld) => meld.tiles.length > 0);
  const loose = held.filter((tile) => !melds.some((meld) => has(meld.tiles, tile)));
  return {
    ...board,
    action: declares ? "declare" : "play",
    melds,
    undeclared: declares ? board.melds : undefined,
    rack: inOrderOf(rackOrder(board), loose),
    lastRack: rackOrder(board),
  };
}

/** The tile with this id, and with `rest` the tiles to its right in a meld. */
export function pick(board, id, rest = false) {
  for (const place of [...board.melds.keys(), ...PILES]) {
    const tiles = tilesAt(board, place);
    const index = tiles.findIndex((tile) => tile.id === id);
    if (index < 0) continue;
    return rest && typeof place === "number" ? tiles.slice(index) : [tiles[index]];
  }
  return [];
}

/** Whether tiles may go there: one as the discard, and on a face-up pile only its own. */
export function fits(tiles, place) {
  if (FACE_UP.includes(place)) return tiles.length === 1 && tiles[0].home === place;
  return place !== "discard" || tiles.length === 1;
}

/** Puts tiles in a place, before the tile now at `index`. If that moves none, it is the same board. */
export function put(board, tiles, place, index = Infinity) {
  // A move names one taken tile, so taking the other puts the first back.
  const taken = takenTile(board);
  const takesAnother = tiles.some((tile) => FACE_UP.includes(tile.home) && tile.id !== taken?.id);
  const putBack = takesAnother && taken ? [taken] : [];
  const stays = (tile) => !has([...tiles, ...putBack], tile);
  const arranged = (here, there) =>
    there === place
      ? [...here.slice(0, index).filter(stays), ...tiles, ...here.slice(index).filter(stays)]
      : here.filter(stays);

  const next = { ...board, shifted: undefined, lastRack: rackOrder(board) };
  if (place === "rack") next.lastRack = undefined;
  for (const pile of PILES) next[pile] = arranged(board[pile], pile);
  next.melds = [...board.melds, { tiles: [] }]
    .map((meld, at) => {
      const after = arranged(meld.tiles, at === board.melds.length ? "new" : at);
      return ids(after) === ids(meld.tiles) ? meld : { tiles: after };
    })
    .filter((meld) => meld.tiles.length > 0);
  for (const tile of putBack) next[tile.home] = [tile];
  if (place === "discard") {
    next.rack = [...next.rack, ...board.discard.filter(stays)];
    next.discard = tiles;
  }

  const onBoard = (each) => [each.melds.map((meld) => ids(meld.tiles)), ids(each.discard)];
  const isSameMove = JSON.stringify(onBoard(next)) === JSON.stringify(onBoard(board));
  if (isSameMove && takenTile(next) === taken) {
    return ids(next.rack) === ids(board.rack) ? board : withRack(board, next.rack);
  }
  if (board.action !== "declare" || !isTableAsFound(next)) next.action = "play";
  return next;
}
