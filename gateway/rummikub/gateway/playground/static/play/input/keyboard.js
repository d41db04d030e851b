// Moves tiles with the keyboard or a screen reader. The board is one tab stop, walked with arrows.

import { placeOf } from "../views/board.js";

export function listenToKeyboard(root, hand) {
  // The end of an area is a stop only while there is something to put there.
  const stops = (within) => [...within.querySelectorAll(hand.isEmpty ? ".tile" : ".tile, .end")];

  const step = (from, by) => {
    const all = stops(root);
    return all[all.indexOf(from) + by];
  };

  const jump = (from, by) => {
    const areas = [...root.querySelectorAll("[data-place]")].filter((area) => stops(area).length);
    const area = areas[areas.indexOf(from.closest("[data-place]")) + by];
    return area && stops(area).at(hand.isEmpty ? 0 : -1);
  };

  const WALKS = {
    ArrowLeft: (from) => step(from, -1),
    ArrowRight: (from) => step(from, 1),
    ArrowUp: (from) => jump(from, -1),
    ArrowDown: (from) => jump(from, 1),
    Home: (from) => stops(from.parentElement).at(0),
    End: (from) => stops(from.parentElement).at(-1),
  };

  const use = (node, withRest) => {
    if (hand.isEmpty ? node.matches(".tile") : hand.holds(node)) hand.touch(node, withRest);
    else hand.putDown(placeOf(node), [...node.parentElement.children].indexOf(node));
  };

  root.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || !event.target.matches("button")) return;
    if (event.key === "Enter" || event.key === " ") {
      use(event.target, event.shiftKey);
    } else if (event.key === "Escape") {
      root.querySelector(".held")?.focus();
      hand.letGo();
    } else if (event.key in WALKS) {
      WALKS[event.key](event.target)?.focus();
    } else {
      return;
    }
    event.preventDefault();
  });

  // Firefox clicks a button when Space comes up, even if its going down was prevented.
  root.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());

  // A screen reader clicks with no pointer and no key.
  root.addEventListener("click", (event) => {
    const node = event.target.closest("button");
    if (node && event.detail === 0 && !event.pointerType) use(node, false);
  });

  root.addEventListener("focusin", (event) => {
    if (!event.target.matches("button")) return;
    for (const node of root.querySelectorAll('button[tabindex="0"]')) node.tabIndex = -1;
    event.target.tabIndex = 0;
  });
}
