// The API key and its form. It lasts as long as the tab, and is never put in a link or a snippet.

import { callMethod } from "./calls.js";
import { byId, element, fill, sentence } from "./dom.js";
import { TAKES_KEY } from "./service.js";

export const UNAUTHENTICATED = 401;

const STORED_AS = "rummikub-api-key";

// What to call a character that came along when a key was pasted.
const STRAY_NAMES = [
  [/[\u2018-\u201f]/u, "a curly quote"],
  [/[\u2010-\u2015\u2212]/u, "a long dash"],
  [/\s/u, "a space"],
  [/\p{C}/u, "an invisible character"],
];

const changes = new EventTarget();
let key = withStorage((storage) => storage.getItem(STORED_AS)) ?? "";
// What the form says while it has nothing to say of the key that is typed.
let invitation = "For a server that wants one.";
// Aborts the check of a key that is under way.
let check;

export const apiKey = () => key;

/** Calls `watcher` whenever the key in use changes. */
export const watchKey = (watcher, options) => changes.addEventListener("key", watcher, options);

export const nextKey = () => new Promise((resolve) => watchKey(resolve, { once: true }));

/** Gives the call that `attempt` makes with the key in use, and asks for another if it is refused. */
export async function withKey(attempt) {
  const used = key;
  const call = await attempt(used || undefined);
  if (call.status !== UNAUTHENTICATED) return call;
  // A late refusal of an old key says nothing about the new one.
  if (used !== key) return withKey(attempt);
  invitation = refusalOf("");
  // If another key has been typed, what the form says is about that one.
  if (byId("key").value.trim() === key) say(refusalOf(key));
  show(true);
  return call;
}

export function setUpKeyForm() {
  byId("key-toggle").hidden = !TAKES_KEY;
  const input = element("input", {
    type: "password",
    id: "key",
    autocomplete: "off",
    "aria-describedby": "key-reason",
    oninput: () => {
      check?.abort();
      say(invitation);
    },
  });
  input.value = key;
  const form = fill(
    byId("key-form"),
    element("span", { id: "key-reason", role: "alert" }, invitation),
    element("label", {}, "API key ", input),
    element("button", { class: "primary" }, "Use key"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    tryKey(input.value.trim());
  });
  byId("key-toggle").addEventListener("click", () => {
    show(form.hidden);
    input.focus();
  });
}

/** Takes a key into use if the server accepts it. Otherwise the form stays open and says why. */
async function tryKey(offered) {
  check?.abort();
  check = new AbortController();
  const { signal } = check;
  const stray = offered.match(/[^!-~]/u)?.[0];
  if (stray) return say(`This key has ${nameOf(stray)}, which an API key cannot hold.`);
  // Forgetting a key does not wait for the server to agree.
  if (offered === "") use("");

  say("Checking the key…");
  const options = { apiKey: offered || undefined, retries: 0, signal };
  const { status, error } = await callMethod({ method: "listPresets" }, options);
  if (signal.aborted) return;
  if (status === UNAUTHENTICATED) return say(refusalOf(offered));
  if (error) return say(`The key could not be checked, so try again. ${sentence(error.detail)}`);

  use(offered);
  say(key ? "This key is in use." : "This server wants no key.");
  if (byId("key-form").contains(document.activeElement))
    byId("key-toggle").focus({ preventScroll: true });
  show(false);
}

function use(accepted) {
  key = accepted;
  withStorage((storage) => storage.setItem(STORED_AS, key));
  changes.dispatchEvent(new Event("key"));
}

const refusalOf = (offered) =>
  offered ? "The server refused this key." : "This server wants a key.";

function nameOf(character) {
  const code = character.codePointAt(0).toString(16).toUpperCase().padStart(4, "0");
  const [, name = `the character ${character}`] =
    STRAY_NAMES.find(([kind]) => kind.test(character)) ?? [];
  return `${name} (U+${code})`;
}

function say(reason) {
  byId("key-reason").textContent = reason;
}

function show(visible) {
  byId("key-form").hidden = !visible;
  byId("key-toggle").setAttribute("aria-expanded", String(visible));
}

function withStorage(act) {
  try {
    return act(sessionStorage);
  } catch {
    return null; // Storage is blocked, so the key lasts until a reload.
  }
}
