// Lays a board's tiles out as a move has them: a link's, a hint's, or one made in a game.

import { FACE_UP, TAKES, inOrderOf, rackOrder, setOut } from "./board.js";
import { names, newTile, takeFirst, takeNamed } from "./tiles.js";

/** `changes` are an answer's, and say which of two equal tiles goes where. */
export function lay(board, move, changes = []) {
  const [[action, { table, take, discard }]] = Object.entries(move);
  const { found } = board;
  const taken = found[FACE_UP.find((pile) => TAKES[pile] === take)] ?? [];
  // Tiles leave these lists as they are laid. Of two equal tiles, the one taken is laid first.
  const hand = [...taken, ...found.rack];
  const loose = found.melds.flatMap((meld) => meld.tiles);

  // A move with no table leaves it as it was, and has no changes.
  const wanted = table?.length ? table : board.position.table;
  const melds =
    changes.length > 0
      ? byOrigin(wanted, changes, { ...found, taken }, loose, hand)
      : byName(wanted, found.melds, loose, hand);
  return {
    ...board,
    action,
    melds,
    discard: discard ? [anyNamed(discard, hand, loose)] : [],
    rack: inOrderOf(rackOrder(board), [...hand, ...loose]),
    lastRack: rackOrder(board),
    ...Object.fromEntries(FACE_UP.map((pile) => [pile, TAKES[pile] === take ? [] : found[pile]])),
    shifted: changes.flatMap((change, index) =>
      melds[index].tiles.filter((_, at) => hasShifted(change, at)).map((tile) => tile.id),
    ),
  };
}

/** Whether a meld's tile came from another meld. */
function hasShifted({ oldMeldIndex, origins }, index) {
  return ![undefined, oldMeldIndex].includes(origins[index].oldMeldIndex);
}

function byOrigin(table, changes, found, loose, hand) {
  const tileAt = ({ oldMeldIndex, index, rackIndex, taken }) => {
    if (taken) return takeFirst(hand, (tile) => tile === found.taken[0]);
    if (rackIndex !== undefined) return takeFirst(hand, (tile) => tile === found.rack[rackIndex]);
    const { id } = found.melds[oldMeldIndex].tiles[index];
    return takeFirst(loose, (tile) => tile.id === id);
  };
  return table.map(({ kind }, index) => ({ tiles: changes[index].origins.map(tileAt), kind }));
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
  const ownMelds = board.melds.map((meld) => [...meld.tiles]);
  const taken = [...found.topDiscard, ...found.trump].find(({ name }) => name === event.taken);

  const tableTile = (meld, index, name) => {
    // The player chose between equal tiles, which the event cannot know.
    if (isOwn && event.move.play) return kept(takeNamed(ownMelds[meld], name));
    const change = event.changes[meld];
    const origin = change.origins[index];
    if (origin.taken) return { ...taken, mark: "laid" };
    if (origin.oldMeldIndex === undefined) return arriving(name, event.seat, "laid");
    const tile = kept(found.melds[origin.oldMeldIndex].tiles[origin.index]);
    return hasShifted(change, index) ? { mark: "shifted", ...tile } : tile;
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
