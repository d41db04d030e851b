// Finds a table, a position or a whole request in pasted text: JSON, or a snippet of The call's.

import { presetOf } from "./rules.js";

/** What is wrong, in which `field` of the editor, and for the table on which `line`, from 0. */
export class Mistake extends Error {
  constructor(message, { field, line } = {}) {
    super(message);
    Object.assign(this, { field, line });
  }
}

export const inTable = (message) => new Mistake(message, { field: "table" });

// Where the body begins in curl, Python and JavaScript.
const BODY = /(?:\s(?:-d|--data(?:-raw)?) '|\bjson=|\bclient\.\w+\()\s*(\{.*)/s;
const TOKENS = /"(?:[^"\\]|\\.)*"|[a-z]\w*:?|[^]/gi;
const PYTHON_WORDS = { True: "true", False: "false", None: "null" };

/** Gives {position} or {request}, or nothing for text that is not code. */
export function readPasted(text) {
  const json = /^\s*[[{]/.test(text) ? text : bodyOfSnippet(text);
  if (json === undefined) return undefined;
  const value = parseJson(json, "table");
  if (Array.isArray(value)) return { position: { table: value } };
  const { position, ...others } = value;
  if (value.view || value.game || value.match || (position && Object.keys(others).length > 0))
    return { request: value };
  if (value.requests) throw inTable("this is a batch, so paste one of its `requests`");
  // These two mean something by being absent.
  return { position: { poolSize: undefined, drawn: undefined, ...(position ?? value) } };
}

/** As JSON, up to the brace that closes it. */
function bodyOfSnippet(text) {
  let [json, depth] = [undefined, 0];
  for (const token of BODY.exec(text)?.[1].match(TOKENS) ?? []) {
    const word = Object.hasOwn(PYTHON_WORDS, token) ? PYTHON_WORDS[token] : token;
    json = (json ?? "") + word.replace(/^(\w+):$/, '"$1":');
    depth += Number(token === "{") - Number(token === "}");
    if (depth === 0) break;
  }
  return json;
}

export function parseJson(text, field) {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Mistake(`this starts as JSON, but is not: ${error.message}`, { field });
  }
}

/** A request's rules as the page holds them: a preset, and the options that differ from it. */
export function asEdition(given, presets) {
  const { preset: named, ...options } =
    typeof given === "string" ? { preset: given } : { ...given };
  // The first preset is the default, and the first of each game is that game's.
  const usual = presets.find(({ rules }) => rules.game === options.game) ?? presets[0];
  const preset = String(named ?? usual?.name ?? "");
  const own = presetOf({ preset }, presets)?.rules ?? {};
  const changed = Object.entries(options).filter(
    ([name, value]) => value !== null && JSON.stringify(value) !== JSON.stringify(own[name]),
  );
  const [list] = changed.find(([, value]) => typeof value === "object") ?? [];
  if (list) throw inTable(`the board has no switch for \`${list}\`, so leave that out`);
  return { preset, ...Object.fromEntries(changed) };
}
