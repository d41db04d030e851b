// Keeps the timeline for as long as the tab lasts, and the latest game for longer.

import { writeLink } from "./link.js";
import { isAhead } from "./sitting.js";
import { upgraded } from "./upgrade.js";

// Named by path, since one host may serve several playgrounds under prefixes. A tab that is still
// open on an earlier release could not read a later format, so each has keys of its own.
const FORMAT = 2;
const timelineKey = (format) => `rummikub-timeline-${format}:${location.pathname}`;
const gameKey = (format) => `rummikub-game-${format}:${location.pathname}`;

/** Says whether the browser took it: its storage may be blocked or full. */
export function save({ states, index, now }) {
  try {
    // An undo, or a tab that was left behind, does not take the stored game back.
    if (now.sitting && !isAhead(savedGame()?.sitting, now.sitting)) {
      store(localStorage, gameKey, { ...now, errand: undefined });
    }
    store(sessionStorage, timelineKey, pack({ states, index }));
    return true;
  } catch {
    return false;
  }
}

function store(storage, key, value) {
  storage.setItem(key(FORMAT), JSON.stringify(value));
  storage.removeItem(key(1));
}

export function savedTimeline() {
  const load = (format) => unpack(JSON.parse(sessionStorage.getItem(timelineKey(format))));
  const upgrade = ({ states, index }) => ({ states: states.map(upgraded), index });
  const stateIn = ({ states, index }) => states[index];
  return read(() => upgrade(load(1)), stateIn) ?? read(() => load(FORMAT), stateIn);
}

/** The state in which a game last stood, in any tab. */
export function savedGame() {
  const load = (format) => JSON.parse(localStorage.getItem(gameKey(format)));
  const [old, game] = [read(() => upgraded(load(1))), read(() => load(FORMAT))];
  // With both there, a tab on the earlier release stored its game last.
  return isAhead(game?.sitting, old?.sitting) ? game : (old ?? game);
}

/** Nothing if the storage is blocked, empty, or holds anything but a state that can be shown. */
function read(load, stateIn = (state) => state) {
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
