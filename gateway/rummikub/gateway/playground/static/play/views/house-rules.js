// A switch for each option of the edition. The presets say which there are, and the OpenAPI document
// what each means and may be, so a new option needs nothing here.

import { byId, element, fill, prose, update } from "../../shared/dom.js";
import { houseRulesOf } from "../state/rules.js";
import { meaningOf, optionSchema } from "./words.js";

const list = byId("options");
let drawnFor;

/** An option that is a list, or that chooses the edition, has no switch. The numbers come last. */
function switchable({ rules }) {
  const names = Object.keys(rules).filter((name) => !["preset", "game"].includes(name));
  const ofType = (...types) => names.filter((name) => types.includes(typeof rules[name]));
  return [...ofType("boolean", "string"), ...ofType("number")];
}

export function drawHouseRules(scene, actions) {
  const { preset, schemas, options, rules, rulesAreFixed } = scene;
  const hasOptions = houseRulesOf(rules).length > 0;
  const reset = { type: "button", onclick: () => actions.chooseEdition() };
  update(
    byId("about-edition"),
    preset && [element("b", {}, preset.name), `: ${preset.description} `],
    rulesAreFixed
      ? "A game keeps the rules that it was dealt with."
      : hasOptions && element("button", reset, "Undo all house rules"),
  );

  const names = preset && schemas ? switchable(preset) : [];
  if (String(names) !== drawnFor)
    fill(
      list,
      names.map((name) => row(name, schemas, actions)),
    );
  drawnFor = String(names);
  for (const input of list.querySelectorAll("[name]")) {
    const { name } = input;
    const item = input.closest("li");
    item.classList.toggle("changed", name in rules);
    input.disabled = rulesAreFixed;
    // Left alone while its value is the same, since a number may be half typed.
    if (input.dataset.shows === String(options[name])) continue;
    input.dataset.shows = options[name];
    input[input.type === "checkbox" ? "checked" : "value"] = options[name];
    fill(
      item.querySelector(".meaning"),
      prose(meaningOf(optionSchema(name, schemas), options[name])),
    );
  }
}

function row(name, schemas, actions) {
  const schema = optionSchema(name, schemas);
  const onchange = ({ target }) => {
    if (target.value === "") target.value = target.dataset.shows;
    else
      actions.setOption(name, target.type === "checkbox" ? String(target.checked) : target.value);
  };
  // The default that a description ends with does not hold in every edition.
  const description = schema.description.replace(/ The default is .*/s, "");
  return element(
    "li",
    {},
    element("label", {}, element("code", {}, name), control(schema, { name, onchange })),
    element("p", {}, prose(description), " ", element("span", { class: "meaning" })),
  );
}

function control(schema, attributes) {
  if (schema.enum)
    return element(
      "select",
      attributes,
      schema.enum.map((value) => element("option", {}, value)),
    );
  if (schema.type === "boolean")
    return element("input", { ...attributes, type: "checkbox", role: "switch" });
  return element("input", {
    ...attributes,
    type: "number",
    min: schema.minimum,
    max: schema.maximum,
  });
}
