// Sets up a position from text. The server reads the notation, so the page needs no parser.

import { send } from "../shared/api.js";
import { byId } from "../shared/dom.js";

const dialog = byId("editor");
const form = dialog.querySelector("form");

byId("editor-cancel").addEventListener("click", () => dialog.close());

export function editPosition(position, { rules, discards }, onDone) {
  const fields = form.elements;
  fields.table.value = position.table.map((meld) => meld.tiles.join(" ")).join("\n");
  fields.rack.value = position.rack.join(" ");
  fields.topDiscard.value = position.topDiscard ?? "";
  fields.trump.value = position.trump ?? "";
  byId("face-up-fields").hidden = !discards;
  byId("editor-error").textContent = "";

  form.onsubmit = async (event) => {
    event.preventDefault();
    const typed = {
      ...position,
      table: fields.table.value.split("\n").filter((line) => line.trim()),
      rack: fields.rack.value,
      topDiscard: fields.topDiscard.value.trim() || undefined,
      trump: fields.trump.value.trim() || undefined,
    };
    // Resigning is always legal and moves no tile, so the position comes back as it was read.
    const request = { rules, position: typed, move: { resign: {} } };
    const { answer, error } = await send("/v1/moves/validate", request);
    byId("editor-error").textContent = error?.detail ?? "";
    if (error) return;
    dialog.close();
    onDone({ ...position, ...pick(answer.position) });
  };
  dialog.showModal();
}

const pick = ({ table, rack, topDiscard, trump }) => ({ table, rack, topDiscard, trump });
