// Which buttons and fields are there, which can be used, and what they show.

import { byId, element, update } from "../../shared/dom.js";
import { caseOf } from "../state/arriving.js";
import { CASES } from "../state/cases.js";
import { houseRulesOf } from "../state/rules.js";
import { count } from "./words.js";

/** The alternative that Hint would show next, or 0 for the hint itself. */
export function nextHintRank({ news, fields, schemas }) {
  const follows = news?.kind === "hint" && !news.level && news.made.move.play && !fields.discards;
  const most = schemas?.SuggestMoveRequest.properties.alternatives.maximum ?? Infinity;
  return follows && news.rank < most ? news.rank + 1 : 0;
}

/** For each button, whether it is shown and whether it can be used. */
function buttons(scene) {
  const { sitting, over, locked, untouched, board, verdict, fields, errand } = scene;
  const playing = sitting && !over;
  const canAsk = !locked && !errand && !scene.judged?.error;
  const isLaid = ["play", "declare"].includes(board.action);
  const mayPass = fields.pass && (board.position.poolSize === 0 || fields.drawn);
  return {
    "end-turn": [playing, !locked && isLaid && verdict?.legal],
    draw: [playing, !locked && scene.canDraw],
    pass: [playing && mayPass, !locked && scene.canPass],
    hint: [!over, canAsk],
    expert: [!over, canAsk],
    repair: [!over, canAsk && !untouched && board.action === "play"],
    "show-table": [over, true],
    undo: [true, scene.canUndo],
    redo: [true, scene.canRedo],
    reset: [!over, !locked && !untouched],
    "sort-color": [!over, !locked],
    "sort-number": [!over, !locked],
    edit: [!sitting, !locked],
    pool: [!sitting && board.position.poolSize !== undefined, !locked],
    resume: [scene.hasGameSetAside, true],
    leave: [sitting, true],
  };
}

export function drawControls(scene) {
  for (const [id, [shown, usable]] of Object.entries(buttons(scene))) {
    byId(id).hidden = !shown;
    // Not `disabled`, which would drop the keyboard's focus.
    byId(id).setAttribute("aria-disabled", String(!usable));
  }
  const { action } = scene.board;
  byId("end-turn").classList.toggle("primary", !["draw", "pass"].includes(action));
  for (const id of ["draw", "pass"]) byId(id).classList.toggle("primary", action === id);
  byId("hint").textContent = nextHintRank(scene) ? "Next hint" : "Hint";
  byId("resume").textContent = scene.sitting ? "Latest turn" : "Back to your game";
  byId("show-table").textContent = scene.showsTable ? "Show the scores" : "Show the table";
  byId("new-game").textContent =
    scene.sitting || scene.hasGameSetAside ? "New game" : "Play a game";
  byId("new-game").classList.toggle(
    "primary",
    scene.over || !(scene.sitting || scene.hasGameSetAside),
  );
  drawSetup(scene);
  drawHeading(scene);
}

export function drawEditionChoice(select, { presets, preset, rules }) {
  const chosen = preset?.name ?? rules.preset;
  const names = new Set([...presets.map(({ name }) => name), chosen]);
  update(
    select,
    [...names].map((name) => element("option", { value: name }, name)),
  ).value = chosen;
}

function drawSetup(scene) {
  const { board, fields, sitting, over, language } = scene;
  drawEditionChoice(byId("edition"), scene);
  byId("language").value = language?.slice(0, 2).toLowerCase();
  if (byId("language").selectedIndex < 0) byId("language").value = "";
  byId("pool").textContent = `Pool: ${board.position.poolSize}`;
  byId("setup").hidden = Boolean(sitting);
  const flags = {
    opened: [true, board.position.opened],
    drawn: [fields.drawn || board.position.drawn, board.position.drawn],
    declare: [!over && (fields.declare || board.action === "declare"), board.action === "declare"],
  };
  for (const [id, [shown, checked]] of Object.entries(flags)) {
    byId(id).closest("label").hidden = !shown;
    byId(id).checked = Boolean(checked);
    byId(id).disabled = scene.locked;
  }
}

function drawHeading(scene) {
  const { sitting, rules, over } = scene;
  document.body.classList.toggle("playing", Boolean(sitting));
  document.body.classList.toggle("over", over);
  const houseRules = houseRulesOf(rules).length;
  byId("rules-count").textContent = houseRules || "";
  const edition = rules.preset + (houseRules ? ` with ${count(houseRules, "house rule")}` : "");
  byId("title").textContent = sitting
    ? `A game: ${edition}`
    : "Would your own rules check get these right?";

  const shown = caseOf(scene);
  CASES.forEach((each, index) =>
    byId("cases").children[index].setAttribute("aria-current", String(each === shown)),
  );
  byId("case-choice").value = shown?.link ?? "";
}
