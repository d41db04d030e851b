// Assertions and tiles that work in Node and in a browser alike.

import { RummikubError } from "rummikub-client";

const COLORS = { K: "black", B: "Blue", O: "yellow", R: "rot" };

/** A tile that JSON cannot write, with its colour and number on its prototype. */
export class Piece {
  static made = 0;
  serial = Piece.made++;
  secret = "never sent";
  self = this;

  constructor(face) {
    this.face = face;
  }
  get color() {
    return COLORS[this.face[0]];
  }
  get number() {
    return Number(this.face.slice(1)) || undefined;
  }
  get joker() {
    return this.face === "J";
  }
}

export const make = (face) => new Piece(face);
export const pieces = (faces) => faces.split(" ").map(make);

export function ok(condition, what) {
  if (!condition) throw new Error(what);
}

function text(value, ofPiece) {
  return JSON.stringify(value, (_, each) => {
    if (each instanceof Piece) return ofPiece(each);
    const isRecord = each?.constructor === Object;
    return isRecord ? Object.fromEntries(Object.entries(each).sort(byKey)) : each;
  });
}

const byKey = ([one], [other]) => one.localeCompare(other);
const identity = ({ face, serial }) => `${face}#${serial}`;

/** The JSON value with a name for each piece. */
export const faces = (value) => JSON.parse(text(value, ({ face }) => face));

/** Deep equality, in which a piece equals only itself. */
export function same(actual, expected) {
  const [got, wanted] = [actual, expected].map((value) => text(value, identity));
  ok(got === wanted, `got ${got}, not ${wanted}`);
}

/** The same pieces, in any order. */
export function sameSet(actual, expected) {
  same(...[actual, expected].map((row) => row.map(identity).sort()));
}

export const tilesOf = (melds) => melds.map(({ tiles }) => tiles);

export async function failure(call) {
  try {
    await call();
  } catch (error) {
    ok(error instanceof RummikubError, error.stack);
    const { code, status, field = null, detail, retryAfter = null, cause } = error;
    return { code, status, field, detail, retryAfter, cause: cause ? String(cause) : null };
  }
  throw new Error("it did not fail");
}

/** Gives whole numbers below a limit, the same ones for the same seed. */
export function dice(seed) {
  return (limit) => (seed = (seed * 48271) % 2147483647) % limit;
}
