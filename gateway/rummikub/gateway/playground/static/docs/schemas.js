// Draws JSON Schemas as tables of fields and values.

import { element, prose } from "../shared/dom.js";

export const nameOf = (schema) => schema.$ref.split("/").at(-1);

const number = (value) => value.toLocaleString("en-US");

function typeOf(schema) {
  if (schema.$ref) return element("a", { href: `#${nameOf(schema)}` }, nameOf(schema));
  if (schema.anyOf) return schema.anyOf.map((form, index) => [index > 0 && " | ", typeOf(form)]);
  return schema.type === "array" ? [typeOf(schema.items), "[]"] : schema.type;
}

function limitsOf(schema) {
  const ranges = [
    [schema.minimum, schema.maximum, ""],
    [schema.minItems ?? 0, schema.maxItems, " items"],
    [schema.minLength ?? 0, schema.maxLength, " long"],
  ];
  const [low, high, unit] = ranges.find(([, most]) => most !== undefined) ?? [];
  return high !== undefined && element("small", {}, `${number(low)} to ${number(high)}${unit}`);
}

/** Marks the rarer case: what a request must give, and what an answer may lack. */
export function fieldsTable(schema) {
  const isRequest = schema.additionalProperties === false;
  const mark = (name) => {
    const required = schema.required?.includes(name) ?? false;
    return (
      required === isRequest &&
      element("small", { class: "mark" }, required ? "required" : "optional")
    );
  };
  const rows = Object.entries(schema.properties).map(([name, field]) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, element("code", {}, name), mark(name)),
      element("td", { class: "type" }, element("code", {}, typeOf(field)), limitsOf(field)),
      element("td", {}, prose(field.description)),
    ),
  );
  return rows.length
    ? element("table", {}, rows)
    : element("p", { class: "muted" }, "An empty object.");
}

/** With `anchored`, each value can be linked to by its own name. */
export function valuesTable(schema, anchored = false) {
  const meanings = schema["x-enum-descriptions"];
  if (!meanings)
    return element(
      "p",
      {},
      schema.enum.map((value) => [element("code", {}, value), " "]),
    );
  const rows = schema.enum.map((value, index) =>
    element(
      "tr",
      { id: anchored && value },
      element("th", { scope: "row" }, element("code", {}, value)),
      element("td", {}, prose(meanings[index])),
    ),
  );
  return element("table", { class: "enum" }, rows);
}

export function typeSection(name, schema) {
  const examples = schema.examples?.map((example, index) => [
    index > 0 && ", ",
    element("code", {}, JSON.stringify(example)),
  ]);
  return element(
    "section",
    { id: name, class: "schema" },
    element("h3", {}, name),
    element("p", {}, prose(schema.description)),
    schema.anyOf && element("p", {}, element("code", {}, typeOf(schema))),
    examples && element("p", { class: "muted" }, "Such as ", examples),
    schema.properties && fieldsTable(schema),
    schema.enum && valuesTable(schema),
  );
}
