// Draws one route: its example and its fields.

import { Client } from "../generated/rummikub-client.js";
import { element, prose } from "../shared/dom.js";
import { example } from "./example.js";
import { fieldsTable } from "./schemas.js";

export const methodLabel = (method) =>
  element("span", { class: `method ${method}` }, method.toUpperCase());

/** `resolve` gives the schema that a reference names. */
export function operationSection({ path, method, operation }, resolve) {
  const request = operation.requestBody?.content["application/json"];
  const { description, content } = operation.responses["200"];
  const answer = resolve(content["application/json"]?.schema ?? {});
  const asked = request && resolve(request.schema);
  const { operationId: id } = operation;
  return element(
    "section",
    { id, class: "operation" },
    element("h3", {}, methodLabel(method), path),
    element("p", {}, prose(operation.summary)),
    example(path, id in Client.prototype && id, request?.example),
    asked && [
      element("h4", {}, "Request"),
      element("p", {}, prose(asked.description)),
      fieldsTable(asked),
    ],
    element("h4", {}, "Answer"),
    element("p", {}, prose(description)),
    answer.properties && fieldsTable(answer),
  );
}
