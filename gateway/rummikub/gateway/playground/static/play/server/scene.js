// All that the views draw: a state, with what the server has said about it so far.

import { isUntouched, requestOf } from "../state/board.js";
import { lay } from "../state/laying.js";
import { fieldsOf, inForce, presetOf } from "../state/rules.js";
import { awaitsBot, isOver, isUnfinished } from "../state/sitting.js";
import { applying } from "./game.js";

/** Asks whatever is not yet known. A field named for a call is missing until that has ended. */
export function sceneOf(state, answers, { wantsEditions }) {
  const { rules, language, board, sitting, errand } = state;
  const presets = answers.to("presets", { path: "/v1/presets" })?.answer?.presets ?? [];
  const schemas = answers.to("api", { path: "/openapi.json" })?.answer?.components?.schemas;
  const options = inForce(rules, presets);
  const over = isOver(sitting);
  // Tiles and buttons wait for a move that is under way, so that none is made twice.
  const locked = over || awaitsBot(sitting) || ["move", "deal"].includes(errand?.kind);

  const { position, move } = requestOf(board);
  const turn = { rules, position, move, language };
  const untouched = isUntouched(board);
  const judged = answers.to("judged", !locked && { path: "/v1/moves/validate", body: turn });
  const verdict = judged?.error ? undefined : judged?.answer;
  const isRefused = verdict?.legal === false && !untouched;
  const compares = !locked && (wantsEditions || isRefused);
  const wins = sitting && verdict?.goesOut;

  return {
    ...state,
    ...survey(answers, state, position),
    presets,
    preset: presetOf(rules, presets),
    schemas,
    options,
    fields: fieldsOf(options),
    over,
    locked,
    rulesAreFixed: isUnfinished(sitting),
    untouched,
    isRefused,
    judged,
    verdict,
    compared: answers.to("compared", compares && { path: "/v1/moves/compare", body: turn }),
    // A verdict knows nothing of the other racks, but a move can be tried on a copy of the game.
    winning: answers.to("winning", wins && applying(sitting.game, move))?.answer?.game?.result,
    reviewed: answers.to("reviewed", over && reviewing(sitting)),
  };
}

/** What holds for the whole turn: how the table reads, and whether it allows a draw or a pass. */
function survey(answers, { rules, board }, position) {
  const moves = [requestOf(lay(board, { play: {} })).move, { draw: {} }, { pass: {} }];
  const body = { requests: moves.map((move) => ({ rules, position, move })) };
  const { answer } = answers.to("survey", { path: "/v1/moves/validateBatch", body }) ?? {};
  const [asFound, draw, pass] = answer?.results?.map(({ verdict }) => verdict) ?? [];
  return { oldReadings: asFound?.readings ?? [], canDraw: draw?.legal, canPass: pass?.legal };
}

function reviewing({ deal, moves }) {
  return { path: "/v1/games/review", body: { deal, moves: moves.map(({ move }) => move) } };
}
