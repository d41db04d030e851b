// What each edition makes of the move, with its reasons.

import { byId, element, update } from "../../shared/dom.js";
import { houseRulesOf } from "../state/rules.js";
import { codeLink } from "./words.js";

export function drawEditions(scene, actions) {
  const { compared, fields, presets, locked } = scene;
  const note = (text) => element("p", { class: "muted" }, text);
  if (fields.discards)
    return update(byId("editions"), note("Only the editions of Sabra can be compared."));
  // The rows are there before their answers, so that the focus has somewhere to stay.
  const rows = presets
    .filter(({ rules }) => rules.game === "SABRA")
    .map(({ name }) => row(name, scene, actions));
  update(
    byId("editions"),
    note(locked ? "There is no move to compare now." : "Which editions allow this move?"),
    compared?.error
      ? element("p", { class: "error" }, compared.error.detail)
      : element("ul", {}, rows),
  );
}

function reasonsOf({ verdict, error } = {}) {
  const reasons = error
    ? [{ code: error.code, message: error.detail }]
    : (verdict?.violations ?? []);
  return reasons.map(({ code, message }) => ({ code, message }));
}

function row(name, { compared, preset, rules, language, rulesAreFixed }, actions) {
  const results = compared?.answer?.results ?? [];
  const { verdict, error } = results.find((result) => result.preset === name) ?? {};
  const reasons = reasonsOf({ verdict, error });
  const first = results.find(
    (other) => JSON.stringify(reasonsOf(other)) === JSON.stringify(reasons),
  );
  const repeats = reasons.length > 0 && first.preset !== name;
  const isChosen = preset?.name === name && houseRulesOf(rules).length === 0;
  return element(
    "li",
    { "data-legal": (verdict || error) && String(Boolean(verdict?.legal)) },
    element(
      "button",
      {
        type: "button",
        "data-key": name,
        "aria-pressed": String(isChosen),
        "aria-disabled": rulesAreFixed && "true",
        onclick: () => rulesAreFixed || actions.chooseEdition(name),
      },
      name,
    ),
    element(
      "div",
      {},
      verdict?.legal && "legal",
      repeats
        ? element("span", { class: "muted" }, `as ${first.preset}`)
        : reasons.map(({ code, message }) =>
            element(
              "p",
              {},
              element("span", { lang: verdict && language }, message),
              " ",
              codeLink(code),
            ),
          ),
    ),
  );
}
