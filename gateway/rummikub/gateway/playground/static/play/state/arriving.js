// The state that an address stands for, given what the tab and the browser remember.

import { CASES } from "./cases.js";
import { readLink, writeLink } from "./link.js";
import { isAhead, isUnfinished } from "./sitting.js";
import { savedGame } from "./storage.js";

const CASE_LINKS = CASES.map(({ link }) => writeLink(readLink(link)));

/** The example that the board shows, until something on it changes. */
export const caseOf = (state) =>
  state.sitting ? undefined : CASES[CASE_LINKS.indexOf(writeLink(state))];

/** A link to where a game stood leads back into that game, as after the browser's Back. */
export function stateAt(fragment, earlier) {
  const { rules, board, language, leftOut } = readLink(fragment);
  const link = writeLink({ rules, board });
  const game = [savedGame(), ...earlier].findLast(
    (state) => state?.sitting && writeLink(state) === link,
  );
  return {
    shelved: undefined,
    sitting: undefined,
    ...(game ?? { rules, board }),
    language: language ?? earlier.at(-1)?.language,
    errand: undefined,
    news: leftOut.length > 0 ? { kind: "leftOut", leftOut } : undefined,
  };
}

/**
 * Where play had got to, if that is not on the board: in a game that was left unfinished, or in
 * this one, by turns that another tab made or that can no longer be redone.
 */
export function gameSetAside({ states, now, canRedo }) {
  const [here, saved] = [states.findLast((state) => state.sitting), savedGame()];
  if (now.sitting) return !canRedo && isAhead(saved?.sitting, now.sitting) ? saved : undefined;
  const latest = !here || isAhead(saved?.sitting, here.sitting) ? saved : here;
  return isUnfinished(latest?.sitting) ? latest : undefined;
}

/** The timeline with which the page opens. `saved` is the tab's own, if it has one. */
export function openingTimeline(fragment, saved) {
  const past = saved?.states.slice(0, saved.index + 1) ?? [];
  const isBare = fragment.length <= 1;
  if (saved && (isBare || writeLink(past.at(-1)) === writeLink(readLink(fragment)))) return saved;

  const game = isBare ? savedGame() : undefined;
  const state = isUnfinished(game?.sitting)
    ? game
    : stateAt(isBare ? CASES[0].link : fragment, past);
  return { states: [...past, state], index: past.length };
}
