// The changes of rules under which a refused move would be legal.

import { element } from "../../shared/dom.js";
import { optionInWords, tabButton } from "./words.js";

/** A game's rules cannot change, so there the options are only named. */
export function wouldAllow({ compared, verdict, sitting, schemas }, actions) {
  const changes = compared?.answer?.wouldAllow;
  if (!changes) return undefined;
  const change = ({ option, value }) => {
    const name = element("code", {}, `${option}: ${value}`);
    const words = optionInWords(option, value, schemas);
    const label = words ? [element("span", {}, words), " ", name] : name;
    const onclick = () => actions.setOption(option, value);
    return sitting
      ? element("p", {}, label)
      : element("button", { type: "button", "data-key": option + value, onclick }, label);
  };
  const said = (...parts) => element("div", { class: "would-allow" }, parts);
  if (changes.length > 0) return said("Allowed with one change of the rules:", changes.map(change));
  // While a meld is still being built, the rules are hardly what is at fault.
  if (sitting || verdict.readings.some(({ kind }) => !kind)) return undefined;
  return said(
    "No single change of the rules allows this. Try several in ",
    tabButton("rules", "House rules", actions),
    ".",
  );
}
