// A game of Rummikub against a bot. The page holds no rule, and calls no server.

import { checkMeld, Client, rackPenalty } from "rummikub-client";
import { startEngine } from "rummikub-engine";

const YOU = 0;
const BOT = 1;
const $ = (selector) => document.querySelector(selector);

let client, match, turn, view;
// What the player has made of this turn so far, and the tile in their hand.
let table, rack, chosen;

async function deal() {
  const onProgress = ({ loaded, total }) => ($("progress").value = loaded / total);
  client = new Client(await startEngine({ onProgress }));
  $("progress").hidden = true;
  // Without a seed in the address, the deal is random.
  const seed = new URLSearchParams(location.search).get("seed") ?? undefined;
  show(await client.startMatch({ seats: [{}, { bot: "MEDIUM" }], games: 1, seed }));
}

async function makeMove(move) {
  show(await client.advanceMatch({ match, turn, play: { seat: YOU, move } }));
}

/** Shows how the game stands, now that the bot has moved too. */
function show(outcome) {
  if (!outcome.legal) return say(outcome.violations.map(({ message }) => message).join("; "));
  match = outcome.match;
  ({ turn, view } = outcome.updates[YOU]);
  takeBack();
  if (!view.result) return say("Your turn");
  const { winners, scores } = view.result;
  say(`${winners.includes(YOU) ? "You win" : "The bot wins"}. Your score is ${scores[YOU]}.`);
}

function takeBack() {
  table = view.position.table.map(({ tiles }) => [...tiles]);
  rack = [...view.position.rack].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  chosen = undefined;
  render();
}

function put(row) {
  if (!chosen) return;
  row.push(...chosen.row.splice(chosen.index, 1));
  chosen = undefined;
  render();
}

function render() {
  table = [...table.filter((meld) => meld.length), []];
  $("#table").replaceChildren(
    // This check is synchronous, so no frame shows a meld before its verdict.
    ...table.map((meld) => rowOf(meld, meld.length && !checkMeld(meld, view.rules).valid)),
  );
  $("#rack").replaceChildren(rowOf(rack));
  $("#draw").textContent = view.position.poolSize ? "Draw" : "Pass";
  $("#counts").textContent =
    `Your rack would cost you ${rackPenalty(rack, view.rules)}. ` +
    `The bot has ${view.players[BOT].rackSize} tiles, and the pool ${view.position.poolSize}.`;
}

function rowOf(row, isInvalid) {
  const tiles = row.map((tile, index) => {
    const element = button(tile, () => {
      chosen = { row, index };
      render();
    });
    element.className = `tile ${tile[0]}`;
    element.ariaPressed = chosen?.row === row && chosen.index === index;
    return element;
  });
  const element = document.createElement("div");
  element.className = isInvalid ? "row invalid" : "row";
  element.append(
    ...tiles,
    button("+", () => put(row)),
  );
  return element;
}

function button(textContent, onclick) {
  return Object.assign(document.createElement("button"), { textContent, onclick });
}

function say(text) {
  $("#status").textContent = text;
}

/** Holds the controls while the engine works, and shows any error. */
async function run(work) {
  $("fieldset").disabled = true;
  await work().catch((error) => say(error.message));
  $("fieldset").disabled = !view || Boolean(view.result);
}

$("#end").onclick = () => run(() => makeMove({ play: { table } }));
$("#draw").onclick = () =>
  run(() => makeMove(view.position.poolSize ? { draw: {} } : { pass: {} }));
$("#undo").onclick = takeBack;
$("#hint").onclick = () => run(async () => makeMove((await client.suggestMove({ view })).move));
await run(deal);
