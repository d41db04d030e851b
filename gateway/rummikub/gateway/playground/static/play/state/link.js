// A position and a move as the fragment of a link, which no server ever sees or logs:
//   #edition=classic&table=R4+R5+R6,K7+B7+J&rack=R7+B9&opened=1&after=R4+R5+R6+R7,K7+B7+J
// A tile or an edition is passed on as the text that it is, for the server to accept or refuse.

import { moveOf, setOut } from "./board.js";
import { lay } from "./laying.js";
import { houseRulesOf } from "./rules.js";
import { JOKER } from "./tiles.js";

export const ACTIONS = ["play", "draw", "pass", "declare"];
const FREE_TEXT = "edition options language table rack pool top trump after discard".split(" ");

const readTiles = (text) => text.split(/\s+/).filter(Boolean).map(canonical);
const canonical = (name) => (/^([kbor]\d\d?|j)$/i.test(name) ? name.toUpperCase() : name);

/** The text of a meld's tiles, and the kind that may follow it. */
export function splitKind(text) {
  const [, tiles, kind] = /^(.*?)(?::\s*(RUN|GROUP)\s*)?$/is.exec(text);
  return { tiles, kind: kind?.toUpperCase() };
}

export function writeMeld({ tiles, kind }) {
  return tiles.join(" ") + (kind && tiles.includes(JOKER) ? `:${kind}` : "");
}

function readTable(text) {
  const melds = (text ? text.split(",") : []).map(splitKind);
  return melds.map(({ tiles, kind }) => ({ tiles: readTiles(tiles), kind }));
}

// The space keeps a table that was cleared apart from one that is unchanged.
const writeTable = (table) => table.map((meld) => writeMeld(meld) || " ").join(",");

/** An option's value, from the text that a link or `wouldAllow` has for it. */
export const readValue = (text) =>
  /^(true|false|0|[1-9]\d{0,8})$/.test(text) ? JSON.parse(text) : text;

function readOptions(text) {
  const pairs = (text ? text.split(",") : []).map((pair) => /^([^:]*):?(.*)$/s.exec(pair));
  const options = pairs.map(([, option, value]) => [option, readValue(value)]);
  return Object.fromEntries(options.filter(([option]) => option !== "preset"));
}

/** The names of the fields that the board cannot show, so that the page can say so. */
function leftOut(fields) {
  const flag = ["0", "1"];
  const take = [fields.get("top") && "DISCARD", fields.get("trump") && "TRUMP"];
  const choices = new Map(
    Object.entries({ opened: flag, drawn: flag, compare: flag, move: ACTIONS, take }),
  );
  const isKnown = ([name, value]) => FREE_TEXT.includes(name) || choices.get(name)?.includes(value);
  return [...fields].filter((field) => !isKnown(field)).map(([name]) => name);
}

export function readLink(fragment) {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const text = (name) => fields.get(name) || undefined;
  const tile = (name) => text(name) && canonical(text(name));
  const action = ACTIONS.find((name) => name === text("move")) ?? "play";
  const position = {
    table: readTable(text("table")),
    rack: readTiles(text("rack") ?? ""),
    opened: text("opened") === "1",
    poolSize: readValue(text("pool")),
    drawn: text("drawn") === "1" || undefined,
    topDiscard: tile("top"),
    trump: tile("trump"),
  };
  const table = action === "play" ? readTable(text("after")) : [];
  return {
    // Every link that the page writes names its edition. One that names none is standard.
    rules: { preset: text("edition") ?? "standard", ...readOptions(text("options")) },
    board: lay(setOut(position), {
      [action]: { table, take: text("take"), discard: tile("discard") },
    }),
    language: text("language"),
    compare: text("compare") === "1",
    leftOut: leftOut(fields),
  };
}

/** Without `language` and `compare`, two states have one link if they ask for one verdict. */
export function writeLink({ rules, board }, { language, compare } = {}) {
  const { position } = board;
  const [[action, { table, take, discard }]] = Object.entries(moveOf(board));
  const [before, after] = [position.table, table ?? position.table].map(writeTable);
  const fields = Object.entries({
    edition: rules.preset,
    options: houseRulesOf(rules)
      .map((pair) => pair.join(":"))
      .join(),
    table: before,
    rack: position.rack.join(" "),
    opened: position.opened && 1,
    pool: position.poolSize,
    drawn: position.drawn && 1,
    top: position.topDiscard,
    trump: position.trump,
    move: action !== "play" && action,
    after: after !== before && after,
    take,
    discard,
    language,
    compare: compare && 1,
  }).filter(([, value]) => value || value === 0);
  return `#${new URLSearchParams(fields)}`.replaceAll("%2C", ",").replaceAll("%3A", ":");
}
