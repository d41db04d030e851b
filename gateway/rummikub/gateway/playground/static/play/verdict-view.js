// Puts the server's answers into words. Every judgement shown here is a field of an answer.

import { element, fill } from "../shared/dom.js";
import { tileLabel } from "./tiles.js";

export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

const codeLink = (code) => element("a", { class: "code", href: `docs#${encodeURIComponent(code)}` }, code);

function show(root, state, headline, ...details) {
  root.dataset.state = state;
  fill(root, element("h2", {}, headline), details);
}

export function showMessage(root, headline, text) {
  show(root, "waiting", headline, element("p", {}, text));
}

export function showError(root, { code, detail, field }) {
  const where = field && element("p", { class: "muted" }, "in ", element("code", {}, field));
  show(root, "error", "Cannot be judged", element("p", {}, detail), where, code && codeLink(code));
}

/** Before a tile has moved, the reasons are what to do next, and no cause for alarm. */
export function showVerdict(root, verdict, { action, untouched, openingPoints }) {
  const state = verdict.legal ? "legal" : untouched ? "waiting" : "illegal";
  const legal = verdict.goesOut ? "Legal, and it wins" : action === "play" ? "Legal" : `Legal to ${action}`;
  show(
    root,
    state,
    { legal, waiting: "Your move", illegal: "Illegal" }[state],
    verdict.violations.length > 0 && element("ul", {}, verdict.violations.map(violationItem)),
    verdict.legal && verdict.played.length > 0 && element("p", {}, "Plays ", verdict.played.map(tileLabel)),
    verdict.winType && element("p", {}, "Wins as ", element("code", {}, verdict.winType), closedHand(verdict)),
    verdict.openingValue !== undefined && openingPoints > 0 && opening(verdict.openingValue, openingPoints),
  );
}

function violationItem({ code, message }) {
  return element("li", {}, element("p", {}, message), codeLink(code));
}

function closedHand({ closedHand: hand }) {
  return hand && ` with ${hand.name}, for ${hand.points} points`;
}

function opening(value, needed) {
  return element(
    "label",
    { class: value < needed ? "opening" : "opening reached" },
    element("span", {}, "Opening"),
    element("b", {}, `${value} of ${needed}`),
    element("progress", { value, max: needed }),
  );
}

export function showEditions(root, { answer, error }, onChoose) {
  if (error) return fill(root, element("p", { class: "error" }, error.detail));
  const rows = answer.results.map(({ preset, verdict, error }) => {
    const reasons = error ? [error.detail] : verdict.violations.map((violation) => violation.message);
    const codes = error ? [error.code] : [...new Set(verdict.violations.map((violation) => violation.code))];
    return element(
      "li",
      { "data-legal": String(Boolean(verdict?.legal)), title: reasons.join("\n") },
      element("button", { type: "button", onclick: () => onChoose(preset) }, preset),
      element("span", {}, verdict?.legal ? "legal" : codes.map(codeLink)),
    );
  });
  fill(root, element("ul", {}, rows));
}

export function describeHint({ move, played, optimal, changes, goesOut }) {
  if (move.draw || move.pass) return `Hint: ${move.draw ? "draw" : "pass"}.`;
  if (move.declare) return "Hint: declare a closed hand.";
  const having = (status) => changes.filter((change) => change.status === status).length;
  const melds = `${count(having("NEW"), "new meld")}, ${having("CHANGED")} changed, ${having("UNTOUCHED")} untouched`;
  const proof = goesOut ? "It goes out." : optimal ? "No move plays more." : "It is the best found in time.";
  return `Hint: play ${count(played.length, "tile")} (${melds}). ${proof}`;
}

export function describeRepair({ played, returned, violations }) {
  if (violations.length === 0) return "Repair: the play is legal as it is.";
  const stay = played.length ? ["the table keeps ", played.map(tileLabel)] : "no tile can stay";
  return ["Repair: ", stay, returned.length > 0 && [", and the rack takes back ", returned.map(tileLabel)], "."];
}
