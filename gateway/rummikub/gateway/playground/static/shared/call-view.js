// Shows one call: the request as code, beside its answer.

import { copy, element, fill, sentence } from "./dom.js";
import { apiKey, watchKey } from "./key.js";
import { READABLE_JSON, literal } from "./literals.js";
import { SNIPPETS } from "./snippets.js";

// Its three groups are those of TOKEN_CLASSES, in order.
const TOKENS = /("(?:[^"\\\n]|\\.)*"(?!:))|("[\w-]*"(?=:))|\b(true|false|True|False)\b/g;
const TOKEN_CLASSES = ["string", "key", "word"];

const views = [];
let language = "curl";

export class CallView {
  #call;
  #request = element("pre", { class: "request", tabindex: 0, "aria-label": "The request" });
  #answer = element("pre", { class: "answer", tabindex: 0, "aria-label": "The answer" });
  #status = element("span", { class: "status", role: "status" });
  #tabs = Object.keys(SNIPPETS).map((name) =>
    element("button", { type: "button", onclick: () => CallView.#choose(name) }, name),
  );

  constructor() {
    const select = () => getSelection().selectAllChildren(this.#request);
    const onclick = (event) => copy(event.target, this.#request.textContent, select);
    const copier = element("button", { type: "button", class: "copy", onclick }, "Copy");
    this.node = element(
      "div",
      { class: "call" },
      element("div", {}, element("header", {}, this.#tabs, copier), this.#request),
      element(
        "div",
        {},
        element("header", {}, element("b", {}, "Answer"), this.#status),
        this.#answer,
      ),
    );
    views.push(this);
    watchKey(() => this.#showRequest());
  }

  static #choose(name) {
    language = name;
    for (const view of views) view.#showRequest();
  }

  show(call) {
    this.#call = call;
    this.#showRequest();
    const answer = call.received ?? (call.error ? sentence(call.error.detail) : "");
    fill(
      this.#answer,
      typeof answer === "string" ? answer : coloured(literal(answer, READABLE_JSON)),
    );
    this.#status.textContent = call.status ?? "";
    this.#status.classList.toggle("failed", Boolean(call.error));
  }

  #showRequest() {
    if (!this.#call) return;
    for (const tab of this.#tabs) {
      tab.setAttribute("aria-pressed", String(tab.textContent === language));
    }
    // A snippet is for running now, so it follows the key in use and not the call's.
    const request = { ...this.#call, withKey: apiKey() !== "" };
    fill(this.#request, coloured(SNIPPETS[language](request)));
  }
}

function coloured(code) {
  const nodes = document.createDocumentFragment();
  let end = 0;
  for (const match of code.matchAll(TOKENS)) {
    const kind = TOKEN_CLASSES[match.slice(1).findIndex(Boolean)];
    nodes.append(code.slice(end, match.index), element("span", { class: kind }, match[0]));
    end = match.index + match[0].length;
  }
  nodes.append(code.slice(end));
  return nodes;
}
