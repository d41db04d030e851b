// Starts the playground, and says what each control does.

import { send } from "../shared/api.js";
import { byId, copy, element, fill } from "../shared/dom.js";
import { setUpKeyForm } from "../shared/key.js";
import { Board } from "./board.js";
import { beginAction } from "./calls.js";
import { CASES } from "./cases.js";
import { editPosition } from "./editor.js";
import { describeBotMoves } from "./game-view.js";
import { CallError, deal, takeTurn } from "./game.js";
import { listenToKeyboard } from "./keyboard.js";
import { readLink, writeLink } from "./link.js";
import { listenToPointer } from "./pointer.js";
import { chooseEdition, currentLink, hand, hasDiscards, refresh, rules, say, session } from "./session.js";
import { byColor, byNumber, legend } from "./tiles.js";
import { describeHint, describeRepair } from "./verdict-view.js";

const on = (id, type, listener) => byId(id).addEventListener(type, listener);

function markCase(chosen) {
  CASES.forEach((each, index) => byId("cases").children[index].setAttribute("aria-current", String(each === chosen)));
  say(chosen?.note);
}

function openLink(fragment) {
  const link = readLink(fragment.length > 1 ? fragment : CASES[0].link);
  Object.assign(session, { edition: link.edition, board: new Board(link.position, link.move), match: null, fresh: [] });
  byId("compare").open = link.compare;
  markCase(CASES.find((each) => writeLink(readLink(each.link)) === writeLink(link)));
  if (link.leftOut.length > 0) say(`Left out of this link, as not understood: ${link.leftOut.join(", ")}.`);
  refresh();
}

function setPosition(position, move) {
  session.board = new Board(position, move);
  refresh();
}

function change(alter) {
  alter(session.board);
  refresh();
}

/** Asks the solver, and lays out its move unless the player has done something else since. */
async function solve(path, request, describe) {
  const call = beginAction();
  byId("verdict").setAttribute("aria-busy", "true");
  const { answer, error } = await call(path, { rules: rules(), ...request });
  if (!call.isLatest()) return;
  say(error ? error.detail : describe(answer));
  if (!error) session.board.show(answer.move);
  refresh(call);
}

/** Takes one step of the game. The controls are inert meanwhile, so that no move is lost. */
async function advance(step) {
  const call = beginAction();
  const [main, focused] = [document.querySelector("main"), document.activeElement];
  main.inert = true;
  try {
    const match = await step(call, byId("level").value);
    if (!call.isLatest()) return;
    const board = new Board(match.view.position);
    const isNew = match.view.moveNumber <= match.botMoves.length;
    if (isNew) board.rack.sort(byColor);
    const fresh = isNew ? [] : board.orderRackLike(session.board);
    Object.assign(session, { match, board, fresh });
    markCase(null);
    say(describeBotMoves(match));
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    say(error.message);
  } finally {
    main.inert = false;
    focused.focus({ preventScroll: true });
  }
  if (call.isLatest()) refresh(call);
}

const makeMove = (move) => advance((call, level) => takeTurn(call, session.match.game, move, level));

async function loadPresets() {
  session.presets = (await send("/v1/presets")).answer?.presets ?? [];
}

fill(byId("cases"), CASES.map(({ title, link }) => element("a", { href: `#${link}` }, title)));
fill(byId("legend"), legend());
setUpKeyForm(() => loadPresets().then(() => refresh()));
listenToPointer(byId("board"), hand);
listenToKeyboard(byId("board"), hand);
addEventListener("hashchange", () => openLink(location.hash));

on("edition", "change", (event) => chooseEdition(event.target.value));
for (const flag of ["opened", "drawn"]) {
  on(flag, "change", ({ target }) => setPosition({ ...session.board.position, [flag]: target.checked }, session.board.move()));
}
on("declare", "change", ({ target }) =>
  change((board) => {
    const { take, discard } = Object.values(board.move())[0];
    board.show({ [target.checked ? "declare" : "play"]: { take, discard } });
  }),
);
on("edit", "click", () =>
  editPosition(session.board.position, { rules: rules(), discards: hasDiscards() }, (position) => {
    markCase(null);
    setPosition(position);
  }),
);
on("share", "click", ({ target }) =>
  copy(target, new URL(currentLink(), location.href).href, () => say("The link is in the address bar.")),
);
on("hint", "click", () => solve("/v1/moves/suggest", { position: session.board.request().position }, describeHint));
on("repair", "click", () => solve("/v1/moves/repair", session.board.request(), describeRepair));
on("undo", "click", () => change((board) => board.undo()));
on("reset", "click", () => change((board) => board.show({ play: {} })));
on("sort-color", "click", () => change((board) => board.rack.sort(byColor)));
on("sort-number", "click", () => change((board) => board.rack.sort(byNumber)));
// Not on "toggle", which also fires when a link opens it.
byId("compare").firstElementChild.addEventListener("click", (event) => {
  event.preventDefault();
  byId("compare").toggleAttribute("open");
  refresh();
});
on("deal", "click", () => advance((call, level) => deal(call, session.edition, level)));
on("end-turn", "click", () => makeMove(session.board.request().move));
on("draw", "click", () => makeMove({ draw: {} }));
on("pass", "click", () => makeMove({ pass: {} }));
on("leave", "click", () => {
  session.match = null;
  say("You left the game. Its last position stays here.");
  refresh();
});

await loadPresets();
openLink(location.hash);
