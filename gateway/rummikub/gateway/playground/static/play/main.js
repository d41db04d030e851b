// Starts the playground. It runs in one direction: an action adds a state to the timeline, the server
// is asked what it makes of that state, and the page is drawn from the state and those answers.

import { byId, fill, keepingFocus } from "../shared/dom.js";
import { setUpKeyForm } from "../shared/key.js";
import { Line } from "../shared/line.js";
import { actionsOn } from "./input/actions.js";
import { listenToControls } from "./input/controls.js";
import { keepDealerCurrent } from "./input/dealer.js";
import { guardDoubleClicks } from "./input/double-clicks.js";
import { Hand } from "./input/hand.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { listenToPointer } from "./input/pointer.js";
import { Answers } from "./server/answers.js";
import { Errands } from "./server/errands.js";
import { sceneOf } from "./server/scene.js";
import { gameSetAside, openingTimeline } from "./state/arriving.js";
import { CASES } from "./state/cases.js";
import { readLink, writeLink } from "./state/link.js";
import { isOver } from "./state/sitting.js";
import { save, savedTimeline } from "./state/storage.js";
import { Timeline } from "./state/timeline.js";
import { drawBoard } from "./views/board.js";
import { drawCalls } from "./views/calls.js";
import { drawControls } from "./views/controls.js";
import { drawEditions } from "./views/editions.js";
import { drawHouseRules } from "./views/house-rules.js";
import { drawHowToPlay } from "./views/how-to-play.js";
import { drawKeyToMarks } from "./views/key-to-marks.js";
import { drawNews } from "./views/news.js";
import { drawResult } from "./views/result.js";
import { drawSeats } from "./views/seats.js";
import { Tabs } from "./views/tabs.js";
import { legend } from "./views/tiles.js";
import { drawTurns } from "./views/turns.js";
import { drawVerdict } from "./views/verdict.js";

// The board comes last, since its tiles are fitted to the room that the others leave.
const VIEWS = [
  drawControls,
  drawSeats,
  drawVerdict,
  drawNews,
  drawKeyToMarks,
  drawResult,
  drawTurns,
  drawCalls,
  drawEditions,
  drawHouseRules,
  drawHowToPlay,
  drawBoard,
];

const line = new Line(draw);
const saved = savedTimeline();
const timeline = new Timeline(openingTimeline(location.hash, saved), onNewState);
const answers = new Answers(line, draw);
const errands = new Errands(line, timeline);
const tabs = new Tabs(onNewState);
const actions = { ...actionsOn(timeline, () => scene), toggleTable, showTab };
const hand = new Hand(actions.moveTiles);
let scene;
let savedState = saved && timeline.now;
let isSaved = true;
let showsTable = false;

function draw() {
  scene = {
    ...sceneOf(timeline.now, answers, { wantsEditions: tabs.chosen === "editions" }),
    errandCalls: errands.calls,
    trouble: line.trouble,
    canUndo: timeline.canUndo,
    canRedo: timeline.canRedo,
    hasGameSetAside: Boolean(gameSetAside(timeline)),
    isSaved,
    showsTable,
  };
  tabs.draw(scene);
  hand.follow(scene);
  keepDealerCurrent(scene);
  keepingFocus(byId("verdict"), () => VIEWS.forEach((view) => view(scene, actions)));
}

function onNewState() {
  const { now } = timeline;
  // Merely opening a tab is no reason to store its game in place of another tab's.
  if (now !== savedState) [isSaved, savedState] = [save(timeline), now];
  showsTable &&= isOver(now.sitting);
  try {
    const link = writeLink(now, { language: now.language, compare: tabs.chosen === "editions" });
    history.replaceState(null, "", link);
  } catch {
    // Safari limits how often the address may change. The next step brings it up to date.
  }
  errands.follow();
  draw();
}

function toggleTable() {
  showsTable = !showsTable;
  draw();
}

function showTab(name) {
  tabs.choose(name);
  onNewState();
  tabs.focus();
}

function chooseTabFor(fragment) {
  if (readLink(fragment).compare) tabs.choose("editions");
  else if (tabs.chosen === "editions") tabs.choose(undefined);
}

fill(byId("legend"), legend());
setUpKeyForm();
guardDoubleClicks();
listenToControls(actions);
listenToPointer(byId("board"), hand);
listenToKeyboard(byId("board"), hand);
addEventListener("hashchange", ({ newURL }) => {
  const fragment = new URL(newURL).hash || CASES[0].link;
  chooseTabFor(fragment);
  actions.openLink(fragment);
});

chooseTabFor(location.hash);
onNewState();
