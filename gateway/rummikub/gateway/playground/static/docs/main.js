// Draws the API reference from the OpenAPI document.

import { fetchDocument } from "../shared/calls.js";
import { byId, element, fill, prose, sentence } from "../shared/dom.js";
import { setUpKeyForm } from "../shared/key.js";
import { Line } from "../shared/line.js";
import { methodLabel, operationSection } from "./operation.js";
import { fieldsTable, nameOf, typeSection, valuesTable } from "./schemas.js";

const link = (id, ...text) => element("a", { href: `#${id}` }, text);
const file = (name) => element("a", { href: name }, name);

function operationsByTag(api) {
  const all = Object.entries(api.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method, operation })),
  );
  return api.tags.map(({ name }) => [
    name,
    all.filter(({ operation }) => operation.tags.includes(name)),
  ]);
}

function introduction({ info, components }) {
  return element(
    "section",
    { id: "introduction" },
    element("h1", {}, "API reference ", element("small", {}, info.version)),
    info.description.split("\n\n").map((paragraph) => element("p", {}, prose(paragraph))),
    element("p", {}, prose(components.securitySchemes.apiKey.description)),
    element(
      "p",
      {},
      "This page is drawn from ",
      file("openapi.json"),
      ". The strict document is ",
      file("openapi.strict.json"),
      ".",
    ),
  );
}

/** The section on violations or on errors: the message, and the codes that it may carry. */
function codesSection(title, message, codes, schemas) {
  return element(
    "section",
    { id: message },
    element("h2", {}, title),
    element("p", {}, prose(schemas[message].description)),
    fieldsTable(schemas[message]),
    element("h4", { id: codes }, "Codes"),
    element("p", {}, prose(schemas[codes].description)),
    valuesTable(schemas[codes], true),
  );
}

function draw(api) {
  const { schemas } = api.components;
  const resolve = (schema) => (schema.$ref ? schemas[nameOf(schema)] : schema);
  const tags = operationsByTag(api);
  const shown = ["Violation", "ViolationCode", "Problem", "ProblemCode"];
  // A route shows its own request and answer. Types lists only what some field refers to.
  const fields = JSON.stringify(schemas);
  const types = Object.entries(schemas).filter(
    ([name]) => !shown.includes(name) && fields.includes(`/${name}"`),
  );

  fill(
    byId("contents"),
    link("introduction", "Introduction"),
    link("Violation", "Violations"),
    link("Problem", "Errors"),
    link("types", "Types"),
    tags.map(([tag, routes]) => [
      element("b", {}, tag),
      routes.map(({ path, method, operation }) =>
        link(operation.operationId, methodLabel(method), element("code", {}, path)),
      ),
    ]),
  );
  fill(
    byId("reference"),
    introduction(api),
    tags.map(([tag, routes]) => [
      element("h2", {}, tag),
      routes.map((route) => operationSection(route, resolve)),
    ]),
    codesSection("Violations", "Violation", "ViolationCode", schemas),
    codesSection("Errors", "Problem", "ProblemCode", schemas),
    element("h2", { id: "types" }, "Types"),
    types.map(([name, schema]) => typeSection(name, schema)),
  );
}

function sayWhy({ detail }, remedy) {
  const reason = element("p", { class: "error" }, sentence(detail));
  fill(byId("loading"), reason, element("p", {}, remedy));
}

setUpKeyForm();
const line = new Line(() => {
  if (line.trouble?.call) sayWhy(line.trouble.call.error, "This page tries again by itself.");
});
const { answer, error } = await line.ask(fetchDocument);
const again = { type: "button", onclick: () => location.reload() };
if (answer) draw(answer);
else sayWhy(error, element("button", again, "Try again"));
// The browser looked for the fragment before there was anything to find.
if (location.hash) location.replace(location.hash);
