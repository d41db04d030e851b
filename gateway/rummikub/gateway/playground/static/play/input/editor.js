// The dialog in which a position is typed.

import { byId, fill, prose } from "../../shared/dom.js";
import { readTyped } from "../server/typed-position.js";
import { writeMeld } from "../state/link.js";
import { Mistake } from "../state/pasted.js";

const LABELS = {
  table: "Table",
  rack: "Rack",
  poolSize: "Pool",
  topDiscard: "Top discard",
  trump: "Trump",
};

const dialog = byId("editor");
const form = dialog.querySelector("form");
const inputs = form.elements;

const typedNow = () =>
  Object.fromEntries(Object.keys(LABELS).map((name) => [name, inputs[name].value]));

// The text that the editor was last filled with. While the board has the same, what was typed since
// is kept, so that a stray Esc loses nothing.
let filledWith;

form.addEventListener("input", clearMistake);

/** `onDone` is given the fields of the new state, unless nothing was changed. */
export function editPosition(scene, onDone) {
  const {
    board: { position },
    fields,
  } = scene;
  const texts = {
    table: position.table.map(writeMeld).join("\n"),
    rack: position.rack.join(" "),
    poolSize: String(position.poolSize ?? ""),
    topDiscard: position.topDiscard ?? "",
    trump: position.trump ?? "",
  };
  if (JSON.stringify(texts) !== filledWith) {
    for (const [name, text] of Object.entries(texts)) inputs[name].value = text;
  }
  filledWith = JSON.stringify(texts);
  byId("face-up-fields").hidden = !(
    fields.discards ||
    inputs.topDiscard.value ||
    inputs.trump.value
  );
  clearMistake();

  byId("editor-cancel").onclick = () => {
    filledWith = undefined;
    dialog.close();
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (JSON.stringify(typedNow()) === filledWith) return dialog.close();
    fill(byId("editor-status"), "Reading…");
    try {
      const read = await readTyped(scene, typedNow());
      if (!dialog.open) return;
      filledWith = undefined;
      dialog.close();
      onDone(read);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      showMistake(error);
    } finally {
      fill(byId("editor-status"));
    }
  };
  dialog.showModal();
}

function clearMistake() {
  fill(byId("editor-error"));
  for (const name of Object.keys(LABELS)) inputs[name].removeAttribute("aria-invalid");
}

function showMistake({ message, field, line }) {
  const where = line === undefined ? (LABELS[field] ?? "The position") : `Line ${line + 1}`;
  fill(byId("editor-error"), `${where}: `, prose(message));
  if (!(field in LABELS)) return;
  const input = inputs[field];
  input.setAttribute("aria-invalid", "true");
  input.focus();
  if (line === undefined) return;
  const lines = input.value.split("\n");
  const start = lines.slice(0, line).reduce((length, text) => length + text.length + 1, 0);
  input.setSelectionRange(start, start + lines[line].length);
  input.scrollTop = (input.scrollHeight * line) / lines.length - input.clientHeight / 2;
}
