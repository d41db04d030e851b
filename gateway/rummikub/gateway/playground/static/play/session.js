// What the playground is showing, and how it is kept in step with the server and the address bar.

import { byId, element, fill } from "../shared/dom.js";
import { drawBoard, markBoard } from "./board-view.js";
import { Board } from "./board.js";
import { beginAction } from "./calls.js";
import { describeResult, showStanding } from "./game-view.js";
import { Hand } from "./hand.js";
import { writeLink } from "./link.js";
import { showEditions, showMessage, showError, showVerdict } from "./verdict-view.js";

export const session = {
  presets: [],
  edition: "standard",
  board: new Board({ table: [], rack: [], opened: false }),
  /** The game against the bot as game.js gives it, or null. */
  match: null,
  /** The tiles that the latest turn brought. */
  fresh: [],
  verdict: null,
};

export const hand = new Hand(byId("board"), () => session.board, refresh);

const preset = () => session.presets.find(({ name }) => name === session.edition);

export const rules = () => ({ preset: session.edition });

export const hasDiscards = () => (preset()?.rules.game ?? "SABRA") !== "SABRA";

export const say = (...note) => fill(byId("note"), note);

export function currentLink() {
  const { edition, board } = session;
  return writeLink({ edition, compare: byId("compare").open, position: board.position, move: board.move() });
}

/** Keeps the tiles where they lie, less whatever the new game has no field for. */
export function chooseEdition(name) {
  const hadDiscards = hasDiscards();
  session.edition = name;
  if (hasDiscards() !== hadDiscards || session.board.action === "declare") {
    const { table, rack, opened, poolSize, ...faceUp } = session.board.position;
    const extras = hasDiscards() && (hadDiscards ? faceUp : { drawn: true });
    const move = { play: { table: session.board.move().play?.table } };
    session.board = new Board({ table, rack, opened, poolSize, ...extras }, move);
  }
  session.match = null;
  refresh();
}

/** Draws the session and has its move judged, as part of the action whose `call` is given. */
export async function refresh(call = beginAction()) {
  const { board, match } = session;
  session.verdict = null;
  hand.letGo();
  drawBoard(byId("board"), board, { discards: hasDiscards(), fresh: session.fresh });
  drawControls();
  remember();
  byId("verdict").setAttribute("aria-busy", "true");
  if (match?.view.result) showMessage(byId("verdict"), ...describeResult(match.view.result));
  else await judge(call);
  if (call.isLatest()) byId("verdict").removeAttribute("aria-busy");
}

async function judge(call) {
  const { board } = session;
  const request = board.request();
  const { answer, error } = await call("/v1/moves/validate", { rules: rules(), ...request });
  if (!call.isLatest()) return;
  if (error) {
    showError(byId("verdict"), error);
  } else {
    session.verdict = answer;
    markBoard(byId("board"), board, answer);
    const { action, untouched } = board;
    showVerdict(byId("verdict"), answer, { action, untouched, openingPoints: preset()?.rules.openingPoints });
    drawControls();
  }
  if (byId("compare").open && !hasDiscards()) await compare(call);
}

async function compare(call) {
  const compared = await call("/v1/moves/compare", session.board.request());
  if (call.isLatest()) showEditions(byId("editions"), compared, (name) => session.match || chooseEdition(name));
}

function remember() {
  try {
    history.replaceState(null, "", currentLink());
  } catch {
    // Safari limits how often the address may change. The next move brings it up to date.
  }
}

function drawControls() {
  const { board, edition, match, presets, verdict } = session;
  const over = Boolean(match?.view.result);
  const names = new Set([...presets.map(({ name }) => name), edition]);
  if (byId("edition").value !== edition || byId("edition").length !== names.size) {
    fill(byId("edition"), [...names].map((name) => element("option", { value: name }, name))).value = edition;
  }
  fill(byId("about-edition"), preset() && [element("b", {}, edition), `: ${preset().description}`]);

  document.body.classList.toggle("playing", match !== null);
  byId("game-status").hidden = !match;
  if (match) showStanding(byId("game-status"), match);
  byId("board").inert = over;
  byId("edition").disabled = match !== null && !over;
  byId("opened").checked = board.position.opened;
  byId("drawn").checked = Boolean(board.position.drawn);
  byId("drawn-label").hidden = !hasDiscards();
  byId("declare").checked = board.action === "declare";
  byId("declare-label").hidden = over || preset()?.rules.game !== "INTERNATIONAL";
  byId("compare").hidden = over || hasDiscards();
  byId("pass").hidden = hasDiscards() || board.position.poolSize !== 0;
  byId("end-turn").disabled = !verdict?.legal;
  byId("undo").disabled = over || !board.canUndo;
  byId("reset").disabled = over || board.untouched;
  byId("repair").disabled = over || board.untouched || board.action !== "play";
  for (const id of ["draw", "pass", "hint"]) byId(id).disabled = over;
}
