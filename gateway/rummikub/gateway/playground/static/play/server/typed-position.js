// Reads a position as a person types it. The page only finds where each meld ends: the server reads
// the tiles, so that every notation of the API will do.

import { callMethod } from "../../shared/calls.js";
import { withKey } from "../../shared/key.js";
import { splitKind } from "../state/link.js";

/** What is wrong, in which `field` of the editor, and for the table on which `line`, from 0. */
export class Mistake extends Error {
  constructor(message, { field, line } = {}) {
    super(message);
    Object.assign(this, { field, line });
  }
}

const send = (method, request) => withKey((apiKey) => callMethod({ method, request }, { apiKey }));

// Resigning is always legal and moves no tile, so the position comes back as it was read.
const resigning = (rules, position) => ({ rules, position, move: { resign: {} } });

const withoutPath = ({ detail, field }) => detail.replace(`${field}: `, "");

/** `typed` has the text of `table`, `rack`, `topDiscard` and `trump`. The rest is `position`'s. */
export async function readPosition(rules, position, typed) {
  const { table, ...pasted } = /^\s*[[{]/.test(typed.table) ? parse(typed.table) : {};
  const melds = table ? await jsonMelds(rules, table) : await lineMelds(rules, typed.table);
  const whole = {
    ...position,
    rack: /^\s*\[/.test(typed.rack) ? parseJson(typed.rack, "rack") : typed.rack,
    topDiscard: typed.topDiscard.trim() || undefined,
    trump: typed.trump.trim() || undefined,
    ...pasted,
    table: melds.map(({ tiles, kind }) => ({ tiles, kind })),
  };
  const { answer, error } = await send("validateMove", resigning(rules, whole));
  if (error) {
    const [, field, index] = /^position\.(\w+)(?:\[(\d+)\])?/.exec(error.field) ?? [];
    const where = field === "table" ? melds[index]?.where : { field };
    const isPosition = /^position/.test(error.field);
    throw new Mistake(isPosition ? withoutPath(error) : error.detail, where);
  }
  // The answer's table gives each meld one reading, where what was typed may leave several.
  const rows = whole.table.filter(({ tiles }) => tiles.length > 0);
  return { ...answer.position, drawn: answer.position.drawn || undefined, table: rows };
}

function parseJson(text, field) {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Mistake(`this starts as JSON, but is not: ${error.message}`, { field });
  }
}

/** A table, or a position with or without its key. */
function parse(text) {
  const value = parseJson(text, "table");
  const { position, ...others } = value;
  const mistake = (message) => new Mistake(message, { field: "table" });
  if (position && Object.keys(others).length > 0) {
    throw mistake(
      `only a position is set up here, so leave out ${Object.keys(others).join(" and ")}`,
    );
  }
  const { table = [], ...rest } = Array.isArray(value) ? { table: value } : (position ?? value);
  if (!Array.isArray(table)) throw mistake("in JSON the table is a list of melds");
  return { table, ...rest };
}

function jsonMelds(rules, table) {
  const melds = table.map((meld) => (meld?.tiles ? meld : { tiles: meld }));
  const where = { field: "table" };
  return readTiles(
    rules,
    melds.map(({ tiles, kind }) => ({ tiles, kind: kind?.toUpperCase?.(), where })),
  );
}

// A comma parts melds in "R4 R5 R6, K7 B7 O7", and tiles in "red 4, red 5, red 6".
async function lineMelds(rules, text) {
  const parts = text
    .split("\n")
    .flatMap((written, line) =>
      written.split(/[|;]/).map((part) => ({ part, where: { field: "table", line } })),
    );
  const pieces = parts.flatMap(({ part, where }, index) =>
    part.split(",").map((piece) => ({ ...splitKind(piece), where, index })),
  );
  const read = await readTiles(
    rules,
    pieces.filter(({ tiles, kind }) => tiles.trim() || kind),
  );
  return parts.flatMap(({ where }, index) => {
    const own = read.filter((piece) => piece.index === index);
    if (own.every(({ tiles }) => tiles.length > 1)) return own;
    return [{ tiles: own.flatMap(({ tiles }) => tiles), kind: own.at(-1).kind, where }];
  });
}

/** Each is sent as a rack, which comes back with its tiles named and in the same order. */
async function readTiles(rules, melds) {
  const requests = melds.map(({ tiles }) => resigning(rules, { rack: tiles, opened: true }));
  if (requests.length === 0) return [];
  const { answer, error } = await send("validateBatch", { requests });
  if (error) throw new Mistake(error.detail);
  return answer.results.map(({ verdict, error }, index) => {
    if (verdict) return { ...melds[index], tiles: verdict.position.rack };
    if (!/^position/.test(error.field)) throw new Mistake(error.detail);
    throw new Mistake(withoutPath(error), melds[index].where);
  });
}
