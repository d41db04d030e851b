// Draws one route: its fields, and an example that can be edited and sent.

import { describe, send } from "../shared/api.js";
import { CallView } from "../shared/call-view.js";
import { element, prose } from "../shared/dom.js";
import { READABLE_JSON, literal } from "../shared/literals.js";
import { fieldsTable } from "./schemas.js";

export const methodLabel = (method) => element("span", { class: `method ${method}` }, method.toUpperCase());

/** `resolve` gives the schema that a reference names. */
export function operationSection({ path, method, operation }, resolve) {
  const request = operation.requestBody?.content["application/json"];
  const { description, content } = operation.responses["200"];
  const answer = resolve(content["application/json"]?.schema ?? {});
  return element(
    "section",
    { id: operation.operationId, class: "operation" },
    element("h3", {}, methodLabel(method), path),
    element("p", {}, prose(operation.summary)),
    example(path, request?.example, !content["application/json"]),
    request && [element("h4", {}, "Request"), fieldsTable(resolve(request.schema))],
    element("h4", {}, "Answer"),
    element("p", {}, prose(description)),
    answer.properties && fieldsTable(answer),
  );
}

function example(path, body, answersText) {
  const view = new CallView();
  const text = body && literal(body, READABLE_JSON);
  const rows = Math.min(16, text?.split("\n").length + 1);
  const editor = body && element("textarea", { rows, spellcheck: "false", hidden: true, "aria-label": `The body for ${path}` }, text);

  // The text goes as it was typed, so that the server's error for bad JSON can be seen too.
  const run = async () => {
    try {
      body = editor && JSON.parse(editor.value);
    } catch {
      // The snippets keep the last body that was JSON.
    }
    view.show({ ...(await send(path, body, { text: editor?.value })), answersText });
  };
  const edit = () => editor.toggleAttribute("hidden") || editor.focus();

  view.show({ ...describe(path, body), answersText, answer: "Run the example to see this server's answer." });
  return element(
    "div",
    { class: "example" },
    view.node,
    editor,
    element(
      "div",
      { class: "bar" },
      element("button", { type: "button", class: "primary", onclick: run }, "Run"),
      editor && element("button", { type: "button", onclick: edit }, "Edit the body"),
    ),
  );
}
