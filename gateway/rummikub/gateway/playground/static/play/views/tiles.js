// How a tile looks and is called. Each colour has a shape too, so that none depends on its hue.

import { element } from "../../shared/dom.js";
import { COLORS, JOKER, face } from "../state/tiles.js";

export function spoken(name) {
  const { color, number } = face(name) ?? {};
  return color ? `${color} ${number}` : name === JOKER ? "joker" : name;
}

/** A name that is no tile's, as a link may hold, is shown as the text that it is. */
export function tileNode(name, tag = "span", attributes = {}) {
  const { color, number } = face(name) ?? {};
  const look = color ?? (name === JOKER ? "joker" : "unknown");
  return element(
    tag,
    { class: `tile ${look}`, "data-name": name, "aria-label": spoken(name), ...attributes },
    look !== "joker" && element("span", { class: "number" }, String(number ?? name)),
    color && element("span", { class: "shape" }),
  );
}

/** A tile within a line of text: its shape and its name. */
export function tileLabel(name) {
  const color = face(name)?.color;
  const shape = color && element("span", { class: "shape" });
  return element("span", { class: `tile-label ${color ?? ""}` }, shape, name);
}

/** What a joker stands for: the number, after the shape of each colour that it may be. */
export function meaningLabel(names) {
  const faces = names.map(face);
  const shapes = faces.map(({ color }) => element("span", { class: `shape ${color}` }));
  return element("span", { class: "tile-label stands-for" }, shapes, String(faces[0].number));
}

export function legend() {
  return Object.entries(COLORS).map(([letter, color]) =>
    element(
      "span",
      { class: `tile-label ${color}` },
      element("span", { class: "shape" }),
      `${letter} ${color}`,
    ),
  );
}
