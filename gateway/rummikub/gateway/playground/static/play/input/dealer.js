// The dialog in which a game is chosen.

import { byId, element, fill } from "../../shared/dom.js";
import { houseRulesOf, inForce, presetOf, withEdition } from "../state/rules.js";
import { isUnfinished } from "../state/sitting.js";
import { drawEditionChoice } from "../views/controls.js";
import { firstSentence, meaningOf } from "../views/words.js";

const USUAL_LEVEL = "MEDIUM";

const dialog = byId("dealer");
const form = dialog.querySelector("form");
const { edition, level: seats } = form.elements;
let shown;

byId("dealer-cancel").addEventListener("click", () => dialog.close());

/** The dialog may be opened before the editions, or the levels, have arrived. */
export function keepDealerCurrent(scene) {
  const known = ({ presets, schemas }) => (presets.length > 0) + Boolean(schemas);
  if (dialog.open && known(scene) > known(shown.scene)) chooseGame(scene, shown.onDone);
}

/** The contract lists the levels from the weakest to the strongest, and says how each plays. */
function drawLevels(schema) {
  const levels = schema?.enum ?? [USUAL_LEVEL];
  seats.forEach((select, index) => {
    const chosen = select.value || (index > 0 ? "" : USUAL_LEVEL);
    fill(
      select,
      index > 0 && element("option", { value: "" }, "nobody"),
      levels.map((value) => element("option", { value }, value.toLowerCase())),
    ).value = chosen;
  });
  fill(
    byId("dealer-levels"),
    schema?.enum.map((level) => [
      element("dt", {}, level.toLowerCase()),
      element("dd", {}, firstSentence(meaningOf(schema, level))),
    ]),
  );
}

/** `onDone` is given what `withEdition` gives, and each seat's level. The player's seat has none. */
export function chooseGame(scene, onDone) {
  shown = { scene, onDone };
  drawEditionChoice(edition, scene);
  drawLevels(scene.schemas?.Level);
  const rules = () => withEdition(scene, edition.value).rules;

  form.onchange = () => {
    const options = houseRulesOf(rules()).map((pair) => pair.join(": "));
    const about = presetOf(rules(), scene.presets)?.description;
    fill(
      byId("dealer-rules"),
      about,
      options.length > 0 && ` With your house rules: ${options.join(", ")}.`,
      rules() !== scene.rules &&
        houseRulesOf(scene.rules).length > 0 &&
        ` Your house rules for ${scene.rules.preset} are set aside.`,
    );
    const { maxPlayers } = inForce(rules(), scene.presets);
    for (const [index, select] of seats.entries()) {
      // With this bot there would be the player, the bots before it, and itself.
      select.disabled = index > 0 && index + 2 > maxPlayers;
      if (select.disabled) select.value = "";
    }
  };
  form.onchange();
  byId("dealer-warning").hidden = !isUnfinished(scene.sitting) && !scene.hasGameSetAside;
  form.onsubmit = () =>
    onDone(withEdition(scene, edition.value), [
      null,
      ...[...seats].map(({ value }) => value).filter(Boolean),
    ]);
  dialog.showModal();
}
