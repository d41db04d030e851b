// What the player can do. Each is one step of the timeline, and so can be undone.

import { gameSetAside, stateAt } from "../state/arriving.js";
import { isUntouched, takenTile, withDeclaring, withRack } from "../state/board.js";
import { readValue } from "../state/link.js";
import { houseRulesOf, takenBack, withEdition, withOption, withRules } from "../state/rules.js";
import { nextHintRank } from "../views/controls.js";
import { chooseGame } from "./dealer.js";
import { editPosition } from "./editor.js";

/** `scene` gives the scene as it is now. */
export function actionsOn(timeline, scene) {
  const change = (fields) => timeline.change(fields);
  const board = () => timeline.now.board;
  const send = (kind, details) => change({ errand: { kind, ...details } });
  // A finished game gives way to the new rules. One that goes on has no switch for them.
  const changeRules = (rules, fields) =>
    change({ ...withRules(timeline.now, rules, scene().presets), sitting: undefined, ...fields });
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
      editPosition(scene(), (fields) => change({ shelved: undefined, ...fields })),
    setFlag: (flag, value) =>
      change({ board: { ...board(), position: { ...board().position, [flag]: value } } }),
    setDeclaring: (declares) => change({ board: withDeclaring(board(), declares) }),
    // To choose the edition in force is to drop its house rules.
    chooseEdition(preset = scene().preset.name) {
      if (preset === scene().preset?.name) return changeRules({ preset });
      const { rules, rulesAside } = withEdition(timeline.now, preset);
      const [left, back] = [timeline.now.rules, rules].map(
        (each) => houseRulesOf(each).length > 0 && each.preset,
      );
      const news = left || back ? { kind: "houseRules", left, back } : undefined;
      changeRules(rules, { rulesAside, news });
    },
    setOption: (option, text) =>
      changeRules(withOption(timeline.now.rules, option, readValue(text), scene().presets)),
    setLanguage: (language) => adjust({ language: language || undefined }),

    hint: () => send("hint", { rank: nextHintRank(scene()) }),
    askExpert: () => send("hint", { level: "EXPERT" }),
    repair: () => send("repair"),

    newGame: () =>
      chooseGame(scene(), (edition, levels) => {
        // It may be another tab's, and Undo must lead back to it.
        if (gameSetAside(timeline)) resumeGame();
        send("deal", { ...edition, levels });
      }),
    move: (action) => send("move", { action }),
    drawOrPass(action) {
      const { fields, verdict } = scene();
      const keepsPlay = action === "draw" && fields.drawn && !takenTile(board());
      const takesBack = !keepsPlay && !isUntouched({ ...board(), action: "play" });
      // A play that may be legal is more likely lost by a slip than on purpose.
      const isInDoubt = takesBack && verdict?.legal !== false;
      if (isInDoubt) timeline.amend({ news: { kind: "wouldTakeBack", action } });
      else send("move", { action, takesBack });
    },
    takeBackAnd: (action) => send("move", { action, takesBack: true }),
    // A state without the news of the failure lets the bots go on.
    tryAgain: () => timeline.amend({}),
    leaveGame: () => change({ sitting: undefined, news: { kind: "left" } }),
    resumeGame,
  };
}
