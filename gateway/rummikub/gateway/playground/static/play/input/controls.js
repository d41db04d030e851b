// Which action each button, field and shortcut stands for.

import { byId, copy, element, fill } from "../../shared/dom.js";
import { CASES } from "../state/cases.js";
import { byColor, byNumber } from "../state/tiles.js";

export function listenToControls(actions) {
  const clicks = {
    "end-turn": () => actions.move(),
    draw: () => actions.drawOrPass("draw"),
    pass: () => actions.drawOrPass("pass"),
    hint: actions.hint,
    expert: actions.askExpert,
    repair: actions.repair,
    "show-table": actions.toggleTable,
    undo: actions.undo,
    redo: actions.redo,
    reset: actions.takeBack,
    "sort-color": () => actions.sort(byColor),
    "sort-number": () => actions.sort(byNumber),
    edit: actions.editPosition,
    pool: actions.editPosition,
    share: () =>
      copy(
        byId("share"),
        location.href,
        () => (byId("share").textContent = "Copy the address bar"),
      ),
    "new-game": actions.newGame,
    resume: actions.resumeGame,
    leave: actions.leaveGame,
  };
  for (const [id, act] of Object.entries(clicks)) {
    byId(id).addEventListener(
      "click",
      () => byId(id).getAttribute("aria-disabled") === "true" || act(),
    );
  }

  const changes = {
    edition: ({ value }) => actions.chooseEdition(value),
    language: ({ value }) => actions.setLanguage(value),
    opened: ({ checked }) => actions.setFlag("opened", checked),
    drawn: ({ checked }) => actions.setFlag("drawn", checked || undefined),
    declare: ({ checked }) => actions.setDeclaring(checked),
    // On a phone the list of editions would take the place of the rack.
    "case-choice": ({ value }) => (location.hash = value.replace("&compare=1", "")),
  };
  for (const [id, act] of Object.entries(changes))
    byId(id).addEventListener("change", () => act(byId(id)));

  addEventListener("keydown", (event) => {
    const isTyping = event.target.closest("dialog, textarea, input:not([type=checkbox])");
    if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    (event.shiftKey ? actions.redo : actions.undo)();
  });

  fill(
    byId("cases"),
    CASES.map(({ title, link }) => element("a", { href: `#${link}` }, title)),
  );
  byId("case-choice").append(
    ...CASES.map(({ title, link }) => element("option", { value: link }, title)),
  );
}
