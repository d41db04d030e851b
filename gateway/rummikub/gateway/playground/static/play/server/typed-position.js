// Reads a position as a person types it. The page only finds where each meld ends: the server reads
// the tiles, so that every notation of the API will do.

import { callMethod } from "../../shared/calls.js";
import { withKey } from "../../shared/key.js";
import { setOut } from "../state/board.js";
import { lay } from "../state/laying.js";
import { ACTIONS, readValue, splitKind } from "../state/link.js";
import { Mistake, asEdition, inTable, parseJson, readPasted } from "../state/pasted.js";
import { forPosition } from "../state/rules.js";

// The client's answer has each tile as it was typed. What was received has the service's name for it.
async function send(method, request) {
  const { received, error } = await withKey((apiKey) =>
    callMethod({ method, request }, { apiKey }),
  );
  return { answer: received, error };
}

// Resigning is always legal and moves no tile, so the position comes back as it was read.
const resigning = (rules, position) => ({ rules, position, move: { resign: {} } });

const withoutPath = ({ detail, field }) => detail.replace(`${field}: `, "");

/**
 * Gives the fields of the state that the editor's texts stand for. `typed` has those of `table`,
 * `rack`, `poolSize`, `topDiscard` and `trump`. What it does not say stays as in the scene.
 */
export async function readTyped(scene, typed) {
  const pasted = readPasted(typed.table);
  if (pasted?.request) return readRequest(pasted.request, scene.presets);
  const position = {
    ...scene.board.position,
    rack: /^\s*\[/.test(typed.rack) ? parseJson(typed.rack, "rack") : typed.rack,
    poolSize: readValue(typed.poolSize.trim() || undefined),
    topDiscard: typed.topDiscard.trim() || undefined,
    trump: typed.trump.trim() || undefined,
    table: [],
    ...pasted?.position,
  };
  const rules = forPosition(scene.rules);
  const melds = await (pasted ? jsonMelds(rules, position.table) : lineMelds(rules, typed.table));
  return { board: setOut(await readPosition(rules, position, melds)) };
}

/** A request stands alone: what it leaves out is as the API takes it, and not as on the board. */
async function readRequest(request, presets) {
  const { play, ...others } = request;
  const {
    game,
    match,
    seat,
    view,
    move = { play: {} },
    language,
    ...rest
  } = { ...others, ...play };
  const { rules: given, position } =
    game || match ? await viewOf({ game, match }, seat) : (view ?? request);
  const rules = asEdition(given, presets);
  const sent = forPosition(rules);
  const read = await readPosition(sent, position, await jsonMelds(sent, position?.table ?? []));
  const leftOut = Object.keys(rest).filter((name) => !["rules", "position", "turn"].includes(name));
  return {
    rules,
    language: typeof language === "string" ? language : undefined,
    board: lay(setOut(read), await readMove(sent, move)),
    news: leftOut.length > 0 ? { kind: "leftOut", leftOut, of: "request" } : undefined,
  };
}

/** With no seat, it is the view of the player on turn. */
async function viewOf({ game, match }, seat) {
  if (game) return answerTo("viewGame", { game, seat: seat ?? game.currentSeat });
  seat ??= (await answerTo("viewMatch", { match })).view.currentSeat;
  return (await answerTo("viewMatch", { match, seat })).view;
}

async function answerTo(method, request) {
  const { answer, error } = await send(method, request);
  if (error) throw inTable(error.detail);
  return answer;
}

async function readMove(rules, move) {
  const [[action, made] = [], ...others] = Object.entries(move ?? {});
  if (!ACTIONS.includes(action) || others.length > 0)
    throw inTable(`the board can show a move that is one of ${ACTIONS.join(", ")}`);
  const { table, take, discard } = made ?? {};
  const [discarded] = await jsonMelds(rules, discard ? [[discard]] : []);
  const melds = await jsonMelds(rules, table ?? []);
  return { [action]: { table: melds, take: take?.toUpperCase?.(), discard: discarded?.tiles[0] } };
}

async function readPosition(rules, position, melds) {
  const whole = { ...position, table: melds.map(({ tiles, kind }) => ({ tiles, kind })) };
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

function jsonMelds(rules, table) {
  if (!Array.isArray(table)) throw inTable("in JSON the table is a list of melds");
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
