// The calls that the player's latest step led to. The first is shown, and any other on request.

import { CallView } from "../../shared/call-view.js";
import { byId, element } from "../../shared/dom.js";

const list = byId("calls");
const view = new CallView();
let made = [];
let stepHasCalls = false;

byId("call").append(view.node);
list.addEventListener("change", showChosen);

function showChosen() {
  const call = made[list.selectedIndex]?.call;
  if (call) view.show(call);
}

/** The list is cleared by the step's first call, since a step may need none. */
export function beginStep() {
  stepHasCalls = false;
}

/** Lists a call that is about to be made. Gives the function that takes each try at it. */
export function listCall(path) {
  if (!stepHasCalls) {
    made = [];
    list.replaceChildren();
    stepHasCalls = true;
  }
  const entry = {};
  made.push(entry);
  list.append(element("option", {}, `POST ${path}`));
  return (call) => {
    entry.call = call;
    if (made[list.selectedIndex] === entry) showChosen();
  };
}
