// A tile on the page is {id, name, home}. Its id lasts from turn to turn, so that it can be seen to
// move. Its `home` is where the turn found it: a meld's index, "rack", "topDiscard" or "trump".

export const JOKER = "J";
export const COLORS = { K: "black", B: "blue", O: "orange", R: "red" };

export const newTile = (name) => ({ id: Math.random().toString(36).slice(2), name });

export const nameOf = (tile) => tile.name;

export const names = (tiles) => tiles.map(nameOf);

export const has = (tiles, tile) => tiles.some(({ id }) => id === tile.id);

/** One text for a list of tiles, which equals another's if they are the very same, in order. */
export const ids = (tiles) => tiles.map((tile) => tile.id).join();

/** A tile's colour, that colour's rank, and its number. Nothing for a joker or an unknown name. */
export function face(name) {
  const [, letter, number] = /^([KBOR])(\d\d?)$/.exec(name) ?? [];
  const rank = Object.keys(COLORS).indexOf(letter);
  return letter && { color: COLORS[letter], rank, number: Number(number) };
}

/** Removes the first item that matches, and gives it. */
export function takeFirst(list, matches) {
  const index = list.findIndex(matches);
  return index < 0 ? undefined : list.splice(index, 1)[0];
}

export const takeNamed = (tiles, name) => takeFirst(tiles, (tile) => tile.name === name);

const LAST = { rank: Infinity, number: Infinity };

function ordering(first, second) {
  return (one, other) => {
    const [a, b] = [face(one.name) ?? LAST, face(other.name) ?? LAST];
    // Between two jokers each difference is NaN.
    return a[first] - b[first] || a[second] - b[second] || 0;
  };
}

export const byColor = ordering("rank", "number");
export const byNumber = ordering("number", "rank");
