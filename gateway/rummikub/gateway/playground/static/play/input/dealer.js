// The dialog in which a game is chosen.

import { byId, element, fill } from "../../shared/dom.js";
import { houseRulesOf, inForce, presetOf } from "../state/rules.js";
import { isUnfinished } from "../state/sitting.js";
import { drawEditionChoice } from "../views/controls.js";
import { meaningOf } from "../views/words.js";

const LEVELS = ["EASY", "MEDIUM", "BEST", "EXPERT"];

const dialog = byId("dealer");
const form = dialog.querySelector("form");
const { edition, level: seats } = form.elements;

seats.forEach((select, index) => {
  const levels = LEVELS.map((value) => element("option", { value }, value.toLowerCase()));
  fill(select, index > 0 && element("option", { value: "" }, "nobody"), levels).value =
    index > 0 ? "" : "MEDIUM";
});
byId("dealer-cancel").addEventListener("click", () => dialog.close());

/** `onDone` is given the rules, and each seat's level. The player's seat has none. */
export function chooseGame(scene, onDone) {
  drawEditionChoice(edition, scene);
  const offered = edition.value;
  const rules = () => (edition.value === offered ? scene.rules : { preset: edition.value });

  form.onchange = () => {
    const options = houseRulesOf(rules()).map((pair) => pair.join(": "));
    const about = presetOf(rules(), scene.presets)?.description;
    fill(
      byId("dealer-rules"),
      about,
      options.length > 0 && ` With your house rules: ${options.join(", ")}.`,
    );
    const { maxPlayers } = inForce(rules(), scene.presets);
    for (const [index, select] of seats.entries()) {
      // With this bot there would be the player, the bots before it, and itself.
      select.disabled = index > 0 && index + 2 > maxPlayers;
      if (select.disabled) select.value = "";
      fill(
        select.closest("label").querySelector("small"),
        meaningOf(scene.schemas?.Level, select.value)?.split(/(?<=\.) /)[0],
      );
    }
  };
  form.onchange();
  byId("dealer-warning").hidden = !isUnfinished(scene.sitting) && !scene.hasGameSetAside;
  form.onsubmit = () =>
    onDone(rules(), [null, ...[...seats].map(({ value }) => value).filter(Boolean)]);
  dialog.showModal();
}
