// Generated from the protos by `make protos`. Do not edit.

/** The letter of each colour's word. */
export const COLORS = {
  "k": "K",
  "black": "K",
  "schwarz": "K",
  "schwarze": "K",
  "zwart": "K",
  "zwarte": "K",
  "noir": "K",
  "noire": "K",
  "b": "B",
  "blue": "B",
  "blau": "B",
  "blaue": "B",
  "blauw": "B",
  "blauwe": "B",
  "bleu": "B",
  "bleue": "B",
  "o": "O",
  "y": "O",
  "orange": "O",
  "yellow": "O",
  "gelb": "O",
  "gelbe": "O",
  "oranje": "O",
  "geel": "O",
  "gele": "O",
  "jaune": "O",
  "r": "R",
  "red": "R",
  "rot": "R",
  "rote": "R",
  "rood": "R",
  "rode": "R",
  "rouge": "R"
} as const;

/** A joker as text. */
export const JOKER_TEXT = /^(?:\*|j|joker(?:[ _-]?[0-9]{1,9})?)$/;

/** The highest number after a J. */
export const MOST_JOKERS = 4 as const;

/** The keys of a tile object, as they are documented. */
export const TILE_KEYS = [
  "color",
  "colour",
  "number",
  "value",
  "joker",
  "isJoker",
  "isJokerTile",
  "wild",
  "isWild",
  "isWildTile",
  "wildcard",
  "isWildcard",
  "type",
  "kind",
  "tileType",
  "tileKind"
] as const;

/** What each key tells, once squashed. */
export const PART_OF_KEY = {
  "color": "color",
  "colour": "color",
  "number": "number",
  "value": "number",
  "joker": "flag",
  "isjoker": "flag",
  "isjokertile": "flag",
  "wild": "flag",
  "iswild": "flag",
  "iswildtile": "flag",
  "wildcard": "flag",
  "iswildcard": "flag",
  "type": "kind",
  "kind": "kind",
  "tiletype": "kind",
  "tilekind": "kind"
} as const;

/** What a joker flag may be, as text. */
export const FLAGS = {
  "true": true,
  "1": true,
  "false": false,
  "0": false
} as const;

/** The squashed kind of a joker. */
export const JOKER_KIND = /^(?:\*|j|(?:tile)?(?:type|kind)?(?:joker|wild|wildcard)(?:tile)?[0-9]*)$/;

/** Any other kind like this is refused. */
export const DOUBTFUL_KIND = /^(?:.*(?:joker|wildcard).*)$/;

/** Each tile in one string of them. */
export const TILE_IN_TEXT = /(?:(?!j\b|joker\b)[^\W\d_]+\s+\d+|\d+\s+(?!j\b|joker\b)[^\W\d_]+)(?![^\s,])|joker\s+\d+(?=\s*(?:,|$))|[^\s,]+/gi;
