// A route's example, which can be edited and sent. An answer is only ever beside its own request.

import { CallView } from "../shared/call-view.js";
import { callWithText } from "../shared/calls.js";
import { element } from "../shared/dom.js";
import { UNAUTHENTICATED, watchKey, withKey } from "../shared/key.js";
import { READABLE_JSON, literal } from "../shared/literals.js";

const MOST_ROWS = 16;
const STRING_OR_SPACE = /("(?:[^"\\]|\\.)*")|\s+/g;

/** `method` is the client's, if it has one for this route. `body` is undefined for a GET. */
export function example(path, method, body) {
  const view = new CallView();
  const editor = body && bodyEditor(path, body);
  let running;
  let keyRefused = false;

  /** Drops the last call, and shows the request as it now stands beside a note. */
  const reset = (note = "Run the example to see its answer.") => {
    running?.abort();
    keyRefused = false;
    const request = { path, method, ...(editor && asTyped(editor.value)) };
    view.show({ ...request, received: note });
    return request;
  };

  // The text goes as it was typed, so that the server's error for bad JSON can be seen too.
  const run = async () => {
    const request = reset("Waiting for an answer…");
    const { signal } = (running = new AbortController());
    const text = editor?.value ?? null;
    const call = await withKey((apiKey) => callWithText(path, text, { apiKey, signal }));
    if (signal.aborted) return;
    keyRefused = call.status === UNAUTHENTICATED;
    view.show({ ...request, ...call });
  };

  const edit = ({ target }) => {
    editor.hidden = !editor.hidden;
    target.setAttribute("aria-expanded", String(!editor.hidden));
    editor.focus();
  };

  editor?.addEventListener("input", () => reset());
  watchKey(() => keyRefused && run());
  reset();
  // The view comes last, since its height changes as one types and as an answer arrives.
  return element(
    "div",
    { class: "example" },
    element(
      "div",
      { class: "bar" },
      element("button", { type: "button", class: "primary", onclick: run }, "Run"),
      editor &&
        element(
          "button",
          { type: "button", "aria-expanded": "false", onclick: edit },
          "Edit the body",
        ),
    ),
    editor,
    view.node,
  );
}

function bodyEditor(path, body) {
  const text = literal(body, READABLE_JSON);
  const rows = Math.min(MOST_ROWS, text.split("\n").length + 1);
  const label = `The body for ${path}`;
  // A phone would otherwise capitalise names and "correct" tiles.
  const verbatim = { spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
  return element("textarea", { rows, hidden: true, "aria-label": label, ...verbatim }, text);
}

/**
 * The text as a `body`, if it is an object that parsing leaves whole. Bad JSON, a repeated key or
 * a number that would be rounded make it `raw`.
 */
function asTyped(text) {
  try {
    const body = JSON.parse(text);
    const compact = text.replace(STRING_OR_SPACE, (_, string) =>
      string ? JSON.stringify(JSON.parse(string)) : "",
    );
    if (compact.startsWith("{") && compact === JSON.stringify(body)) return { body };
    return { body, raw: text };
  } catch {
    return { raw: text };
  }
}
