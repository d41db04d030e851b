// All that the views draw: a state, with what the server has said about it so far.

import { fetchDocument } from "../../shared/calls.js";
import { isUntouched, moveOf, requestOf } from "../state/board.js";
import { fieldsOf, forPosition, inForce, presetOf } from "../state/rules.js";
import { PLAYER, awaitsBot, isOver, isUnfinished, recordOf } from "../state/sitting.js";
import { nameOf } from "../state/tiles.js";
import { trying } from "./game.js";

/** Asks whatever is not yet known. A field named for a call is missing until that has ended. */
export function sceneOf(state, answers, { wantsEditions }) {
  const { rules, language, board, sitting, errand } = state;
  const presets = answers.to("presets", { method: "listPresets" })?.answer?.presets ?? [];
  const schemas = answers.to("api", fetchDocument)?.answer?.components.schemas;
  const options = inForce(rules, presets);
  const over = isOver(sitting);
  // Tiles and buttons wait for a move that is under way, so that none is made twice.
  const locked = over || awaitsBot(sitting) || ["move", "deal"].includes(errand?.kind);

  const { position, move } = requestOf(board);
  const turn = { request: { rules: forPosition(rules), position, move, language }, name: nameOf };
  const untouched = isUntouched(board);
  const judged = answers.to("judged", !locked && { method: "validateMove", ...turn });
  const verdict = judged?.answer;
  const isRefused = verdict?.legal === false && !untouched;
  const compares = !locked && (wantsEditions || isRefused);
  const wins = sitting && verdict?.goesOut;

  const compared = answers.to("compared", compares && { method: "compareMove", ...turn });
  // A verdict knows nothing of the other racks, but a move can be tried on a copy of the match.
  const tried = answers.to("tried", wins && trying(sitting, moveOf(board)));
  const request = over && recordOf(sitting);
  const reviewed = answers.to("reviewed", over && { method: "reviewGame", request });
  // No update shows a bot's rack. The review does, but it may take seconds or fail.
  const replayed = answers.to("replayed", over && { method: "replayGame", request });
  const surveyed = answers.to("surveyed", surveying(rules, position));
  const [asFound, draw, pass] = surveyed?.answer?.results?.map((result) => result.verdict) ?? [];

  return {
    ...state,
    presets,
    preset: presetOf(rules, presets),
    schemas,
    options,
    fields: fieldsOf(options),
    over,
    locked,
    rulesAreFixed: isUnfinished(sitting),
    untouched,
    judged,
    verdict,
    isRefused,
    compared,
    winning: tried?.answer?.updates[PLAYER]?.view.result,
    reviewed,
    replayed,
    finalGame: (replayed?.answer ?? reviewed?.answer)?.game,
    oldReadings: asFound?.readings ?? [],
    canDraw: draw?.legal,
    canPass: pass?.legal,
    // The first call is the one shown, which must not be `surveyed` while a verdict is awaited.
    calls: [judged, compared, tried, reviewed, replayed, (judged || locked) && surveyed],
  };
}

/** What holds for the whole turn: how the table reads, and whether it allows a draw or a pass. */
function surveying(rules, position) {
  const moves = [{ play: { table: position.table } }, { draw: {} }, { pass: {} }];
  const requests = moves.map((move) => ({ rules: forPosition(rules), position, move }));
  return { method: "validateBatch", request: { requests }, name: nameOf };
}
