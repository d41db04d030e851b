// Keeps the timeline for as long as the tab lasts, and the latest game for longer.

import { writeLink } from "./link.js";
import { isAhead } from "./sitting.js";

// Named by path, since one host may serve several playgrounds under prefixes.
const TIMELINE = `rummikub-timeline-1:${location.pathname}`;
const GAME = `rummikub-game-1:${location.pathname}`;

/** Says whether the browser took it: its storage may be blocked or full. */
export function save({ states, index, now }) {
  try {
    // An undo, or a tab that was left behind, does not take the stored game back.
    if (now.sitting && !isAhead(savedGame()?.sitting, now.sitting)) {
      localStorage.setItem(GAME, JSON.stringify({ ...now, errand: undefined }));
    }
    sessionStorage.setItem(TIMELINE, JSON.stringify(pack({ states, index })));
    return true;
  } catch {
    return false;
  }
}

export function savedTimeline() {
  return read(
    () => unpack(JSON.parse(sessionStorage.getItem(TIMELINE))),
    ({ states, index }) => states[index],
  );
}

/** The state in which a game last stood, in any tab. */
export function savedGame() {
  return read(
    () => JSON.parse(localStorage.getItem(GAME)),
    (state) => state,
  );
}

/** Nothing if the storage is blocked, empty, or holds anything but a state that can be shown. */
function read(load, stateIn) {
  try {
    const saved = load();
    return writeLink(stateIn(saved)) && saved;
  } catch {
    return undefined;
  }
}

const isObject = (value) => typeof value === "object" && value !== null;

function mapValues(object, convert) {
  if (Array.isArray(object)) return object.map(convert);
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, convert(value)]));
}

// States share most of their objects, which plain JSON would write out again for each. So this
// lists every object once, the root last, and within another it is [its index].
function pack(root) {
  const objects = [];
  const references = new Map();
  const refer = (value) => {
    if (!isObject(value)) return value;
    if (!references.has(value)) references.set(value, [objects.push(mapValues(value, refer)) - 1]);
    return references.get(value);
  };
  refer(root);
  return objects;
}

function unpack(packed) {
  const objects = [];
  const follow = (value) => (isObject(value) ? objects[value[0]] : value);
  for (const object of packed) objects.push(mapValues(object, follow));
  return objects.at(-1);
}
