// What the page needs to know of the rules to draw a board, and what a change of them does to it.

import { isTableAsFound, moveOf, takenTile } from "./board.js";
import { lay, withPosition } from "./laying.js";
import { names } from "./tiles.js";

/** The server reads a preset's name in any case. */
export function presetOf(rules, presets) {
  return presets.find(({ name }) => name === rules.preset.toLowerCase());
}

/** Every option's value, as far as the presets have been loaded. */
export const inForce = (rules, presets) => ({ ...presetOf(rules, presets)?.rules, ...rules });

/** The options that are set over the preset, as [option, value]. */
export const houseRulesOf = (rules) => Object.entries(rules).filter(([name]) => name !== "preset");

/**
 * The rules to send with a position. A link or a saved game may have `timeoutClearsTable` beside
 * `playAfterDraw`, which the server refuses there. The page makes no timeout, so it can do without.
 */
export const forPosition = (rules) =>
  rules.playAfterDraw === true && rules.timeoutClearsTable === true
    ? { ...rules, timeoutClearsTable: false }
    : rules;

/** Which fields a position and a move have under these options. */
export function fieldsOf({ game = "SABRA", playAfterDraw }) {
  const discards = game !== "SABRA";
  return {
    discards,
    drawn: discards || playAfterDraw === true,
    declare: game === "INTERNATIONAL",
    pass: !discards,
  };
}

/** The rules with one option set. At the preset's own value it is left out. */
export function withOption(rules, option, value, presets) {
  const next = { ...rules, [option]: value };
  if (presetOf(rules, presets)?.rules[option] === value) delete next[option];
  return next;
}

/**
 * The tiles stay where they lie. What the new rules have no field for is `shelved`, and comes back
 * with the next rules that have one.
 */
export function withRules(state, rules, presets) {
  const whole = unshelve(state.board, state.shelved ?? {});
  const { turn, shelved } = shelve(whole, fieldsOf(inForce(rules, presets)));
  if (!state.shelved && !shelved) return { rules };
  const { position, action, table, take, discard } = turn;
  const board = lay(withPosition(state.board, position), { [action]: { table, take, discard } });
  return { rules, board, shelved };
}

/**
 * House rules belong to their edition, since another may refuse them. Those of the one that is left
 * are set aside, and come back when it is chosen again.
 */
export function withEdition({ rules, rulesAside }, preset) {
  const left = rules.preset.toLowerCase();
  const { [preset]: back, ...others } = { ...rulesAside, [left]: rules };
  return { rules: back ?? { preset }, rulesAside: others };
}

/** Takes the move back, with its shelved ending. A shelved take stands: its tile is on the rack. */
export function takenBack({ board, shelved }) {
  return {
    board: lay(board, { play: {} }),
    shelved: shelved && { ...shelved, discard: undefined, action: undefined },
  };
}

/** The turn on the board, with what was shelved put back. */
function unshelve(board, { faceUp, drawn, taken, take, discard, action }) {
  const [made] = Object.values(moveOf(board));
  const rack = board.position.rack.slice(0, taken ? -1 : undefined);
  return {
    position: { ...board.position, ...faceUp, drawn: drawn ?? board.position.drawn, rack },
    action: action && board.action === "play" && isTableAsFound(board) ? action : board.action,
    table: made.table,
    take: made.take ?? take,
    taken: takenTile(board)?.name ?? taken,
    discard: made.discard ?? names(board.rack).find((name) => name === discard),
  };
}

/** Parts a turn into what these `fields` can hold, and the rest. */
function shelve(whole, fields) {
  const turn = { ...whole, position: { ...whole.position } };
  const { position, take, taken, discard } = turn;
  const { topDiscard, trump } = position;
  const shelved = {};
  if (!fields.discards && (topDiscard || trump || discard)) {
    Object.assign(shelved, { faceUp: { topDiscard, trump }, take, taken, discard });
    Object.assign(turn, { take: undefined, discard: undefined });
    Object.assign(position, { topDiscard: undefined, trump: undefined });
    // Meanwhile the tile that was taken counts as the rack's last.
    if (taken) position.rack = [...position.rack, taken];
  }
  if (!fields.drawn && position.drawn) [shelved.drawn, position.drawn] = [true, undefined];
  if (fields[turn.action] === false) [shelved.action, turn.action] = [turn.action, "play"];
  return { turn, shelved: Object.keys(shelved).length > 0 ? shelved : undefined };
}
