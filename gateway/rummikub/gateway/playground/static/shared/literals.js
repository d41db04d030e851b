// Writes a JSON value as source code. Strings come out as printable ASCII with no single quote,
// so that whatever a link put in them stays text in a shell, in Python and in JavaScript.

const WIDTH = 58;
// Anything but printable ASCII, and the single quote.
const UNSAFE = /[^ -&(-~]/gu;

const hex = (number, digits) => number.toString(16).padStart(digits, "0");
const utf16 = (text) =>
  text
    .split("")
    .map((unit) => `\\u${hex(unit.charCodeAt(0), 4)}`)
    .join("");
const utf32 = (text) => (text.length > 1 ? `\\U${hex(text.codePointAt(0), 8)}` : utf16(text));

const jsonString = (text) => JSON.stringify(text).replace(UNSAFE, utf16);
const pythonString = (text) => JSON.stringify(text).replace(UNSAFE, utf32);

export const JSON_TEXT = { step: "  ", string: jsonString, key: jsonString, word: String };

/** For reading only: an answer's messages keep their apostrophes. */
export const READABLE_JSON = { ...JSON_TEXT, string: JSON.stringify };

export const JAVASCRIPT = {
  ...JSON_TEXT,
  key: (name) => (/^[a-z]\w*$/i.test(name) ? name : `[${jsonString(name)}]`),
};

export const PYTHON = {
  step: "    ",
  string: pythonString,
  key: pythonString,
  word: (value) => ({ true: "True", false: "False", null: "None" })[value] ?? String(value),
};

/** Keeps on one line whatever fits. `used` is how much of the line its key has taken. */
export function literal(value, language, indent = "", used = 0) {
  if (typeof value === "string") return language.string(value);
  if (value === null || typeof value !== "object") return language.word(value);

  const inner = indent + language.step;
  const isList = Array.isArray(value);
  const [open, close] = isList ? "[]" : "{}";
  const parts = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([name, item]) => {
      const key = isList ? "" : `${language.key(name)}: `;
      return key + literal(item, language, inner, key.length);
    });
  const line = open + parts.join(", ") + close;
  const fits = !line.includes("\n") && indent.length + used + line.length <= WIDTH;
  if (fits || parts.length === 0) return line;
  const rows =
    isList && value.every((item) => typeof item !== "object") ? packed(parts, inner) : parts;
  return `${open}\n${inner}${rows.join(`,\n${inner}`)}\n${indent}${close}`;
}

/** Fills each row with as many of a list's items as fit. */
function packed(parts, indent) {
  const rows = [];
  for (const part of parts) {
    const longer = `${rows.at(-1)}, ${part}`;
    if (rows.length && indent.length + longer.length < WIDTH) rows[rows.length - 1] = longer;
    else rows.push(part);
  }
  return rows;
}
