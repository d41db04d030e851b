// The board after a move. The client's `layOut` moves the tiles for an answer. A link's move has no
// origins and need not be possible, so that is laid by the names of its tiles.

import { layOut } from "../../generated/rummikub-client.js";
import { FACE_UP, TAKES, inOrderOf, rackOrder, setOut } from "./board.js";
import { nameOf, names, newTile, takeFirst, takeNamed } from "./tiles.js";

const takenBy = (found, take) => found[FACE_UP.find((pile) => TAKES[pile] === take)] ?? [];

/** Lays out a move that is written in names. */
export function lay(board, move) {
  const [[action, { table, take, discard }]] = Object.entries(move);
  const { found } = board;
  // Tiles leave these lists as they are laid. Of two equal tiles, the one taken is laid first.
  const hand = [...takenBy(found, take), ...found.rack];
  const loose = found.melds.flatMap((meld) => meld.tiles);
  const melds = byName(table?.length ? table : board.position.table, found.melds, loose, hand);
  const discards = discard ? [anyNamed(discard, hand, loose)] : [];
  return moved(board, take, { action, melds, discard: discards, rack: [...hand, ...loose] });
}

/** Lays out a hint or a repair that was asked for in the board's own tiles. */
export function layHint(board, hint) {
  const [[action, { table: proposed, take }]] = Object.entries(hint.move);
  const { found } = board;
  const options = { taken: takenBy(found, take)[0], name: nameOf };
  const { table, rack, discarded } = layOut(hint, found.melds, found.rack, options);
  const kinds = proposed?.length ? proposed : found.melds.filter(({ tiles }) => tiles.length > 0);
  return moved(board, take, {
    action,
    melds: table.map((tiles, index) => ({ tiles, kind: kinds[index].kind })),
    discard: discarded ? [discarded] : [],
    rack,
    shifted: shiftedIn(table, hint.changes).map((tile) => tile.id),
  });
}

function moved(board, take, { rack, ...fields }) {
  const piles = FACE_UP.map((pile) => [pile, TAKES[pile] === take ? [] : board.found[pile]]);
  const lastRack = rackOrder(board);
  const rest = {
    rack: inOrderOf(lastRack, rack),
    lastRack,
    shifted: undefined,
    undeclared: undefined,
  };
  return { ...board, ...Object.fromEntries(piles), ...rest, ...fields };
}

/** The tiles of an answer's table that came from another meld. */
export function shiftedIn(table, changes) {
  return changes.flatMap(({ oldMeldIndex, origins }, meld) =>
    table[meld].filter((_, at) => ![undefined, oldMeldIndex].includes(origins[at].oldMeldIndex)),
  );
}

// Melds that stand as they stood keep their own tiles, and the others share what is left.
function byName(table, oldMelds, loose, hand) {
  const old = [...oldMelds];
  const standing = table.map(({ tiles }) =>
    takeFirst(old, (meld) => String(names(meld.tiles)) === String(tiles)),
  );
  for (const { id } of standing.flatMap((meld) => meld?.tiles ?? [])) {
    takeFirst(loose, (tile) => tile.id === id);
  }
  return table
    .map(({ tiles, kind }, index) => ({
      tiles: standing[index]?.tiles ?? tiles.map((name) => anyNamed(name, loose, hand)),
      kind,
    }))
    .filter((meld) => meld.tiles.length > 0);
}

// A link may lay a tile that nobody has, which is for the server to refuse.
function anyNamed(name, first, second) {
  return takeNamed(first, name) ?? takeNamed(second, name) ?? { ...newTile(name), home: "rack" };
}

/** The board of another position with the same table, made of the same tiles. */
export function withPosition(board, position) {
  const { found } = board;
  return setOut(position, {
    tableTile: (meld, index) => found.melds[meld].tiles[index],
    spare: inOrderOf(rackOrder(board), [...found.rack, ...found.topDiscard, ...found.trump]),
  });
}

/**
 * The board after a game's `event`, on which a tile may have a `mark`, and the seat or pool that it
 * came `from`. Marks add up over the bots' moves, and the player's own move clears them.
 */
export function afterEvent(board, event, position, { isOwn, drawnTiles }) {
  const { found } = board;
  const kept = (tile) => (isOwn ? { id: tile.id, name: tile.name } : tile);
  const arriving = (name, from, mark) => ({ ...newTile(name), from, mark });
  const [taken] = takenBy(found, Object.values(event.move)[0].take);
  const make = (name) => arriving(name, event.seat, "laid");
  const { table } = layOut(event, found.melds, null, { taken, make, name: nameOf });
  const shifted = shiftedIn(table, event.changes);
  const ownMelds = board.melds.map((meld) => [...meld.tiles]);

  const tableTile = (meld, index, name) => {
    // The player chose between equal tiles, which the event cannot know.
    if (isOwn && event.move.play) return kept(takeNamed(ownMelds[meld], name));
    const tile = table[meld][index];
    if (tile === taken) return { ...tile, mark: "laid" };
    return shifted.includes(tile) ? { mark: "shifted", ...tile } : kept(tile);
  };

  const held = isOwn && !event.move.draw ? board.rack : inOrderOf(rackOrder(board), found.rack);
  const staying = (pile) => found[pile].filter((tile) => tile !== taken).map(kept);
  const discarded = isOwn ? board.discard.map(kept) : [arriving(event.discarded, event.seat)];
  const spare = [
    ...held.map(kept),
    ...drawnTiles.map((name) => arriving(name, "pool", "drawn")),
    ...(event.discarded ? discarded : staying("topDiscard")),
    ...staying("trump"),
  ];
  return setOut(position, { tableTile, spare });
}
