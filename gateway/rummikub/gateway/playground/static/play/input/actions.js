// What the player can do. Each is one step of the timeline, and so can be undone.

import { gameSetAside, stateAt } from "../state/arriving.js";
import { moveOf, setOut, withRack } from "../state/board.js";
import { lay } from "../state/laying.js";
import { readValue } from "../state/link.js";
import { takenBack, withOption, withRules } from "../state/rules.js";
import { nextHintRank } from "../views/controls.js";
import { chooseGame } from "./dealer.js";
import { editPosition } from "./editor.js";

/** `scene` gives the scene as it is now. */
export function actionsOn(timeline, scene) {
  const change = (fields) => timeline.change(fields);
  const board = () => timeline.now.board;
  const send = (kind, details) => change({ errand: { kind, ...details } });
  // A finished game gives way to the new rules. One that goes on has no switch for them.
  const changeRules = (rules) =>
    change({ ...withRules(timeline.now, rules, scene().presets), sitting: undefined });
  // The order of the rack and the language leave the news as true as it was.
  const adjust = (fields) =>
    change({ news: timeline.now.news, errand: timeline.now.errand, ...fields });
  const resumeGame = () => timeline.returnTo(gameSetAside(timeline));

  return {
    moveTiles: (next) => change({ board: next }),
    takeBack: () => change(takenBack(timeline.now)),
    sort(order) {
      const rack = board().rack.toSorted(order);
      if (rack.some((tile, index) => tile !== board().rack[index]))
        adjust({ board: withRack(board(), rack) });
    },
    undo: () => timeline.undo(),
    redo: () => timeline.redo(),

    openLink: (fragment) => change(stateAt(fragment, timeline.states.slice(0, timeline.index + 1))),
    editPosition: () =>
      editPosition(scene(), (position) => change({ board: setOut(position), shelved: undefined })),
    setFlag: (flag, value) =>
      change({ board: { ...board(), position: { ...board().position, [flag]: value } } }),
    setDeclaring(declares) {
      const [{ take, discard }] = Object.values(moveOf(board()));
      change({ board: lay(board(), { [declares ? "declare" : "play"]: { take, discard } }) });
    },
    chooseEdition: (preset = timeline.now.rules.preset) => changeRules({ preset }),
    setOption: (option, text) =>
      changeRules(withOption(timeline.now.rules, option, readValue(text), scene().presets)),
    setLanguage: (language) => adjust({ language: language || undefined }),

    hint: () => send("hint", { rank: nextHintRank(scene()) }),
    askExpert: () => send("hint", { level: "EXPERT" }),
    repair: () => send("repair"),

    newGame: () =>
      chooseGame(scene(), (rules, levels) => {
        // It may be another tab's, and Undo must lead back to it.
        if (gameSetAside(timeline)) resumeGame();
        send("deal", { rules, levels });
      }),
    move: (action) => send("move", { action }),
    // A state without the news of the failure lets the bots go on.
    tryAgain: () => timeline.amend({}),
    leaveGame: () => change({ sitting: undefined, news: { kind: "left" } }),
    resumeGame,
  };
}
