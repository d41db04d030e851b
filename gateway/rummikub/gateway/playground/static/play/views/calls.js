// The calls behind what is shown. The first is open, and any other on request.

import { CallView } from "../../shared/call-view.js";
import { byId, element, update } from "../../shared/dom.js";

const list = byId("calls");
const view = new CallView();
let listed = [];
let shown;
let chosen;

byId("call").append(view.node);
list.addEventListener("change", () => show((chosen = listed[list.selectedIndex])));

function show(call) {
  if (call !== shown) view.show((shown = call));
}

export function drawCalls({ errandCalls, calls, trouble }) {
  const all = [...errandCalls, ...calls, trouble?.call].filter((call) => call?.body);
  // The first answer is about to come, or the page is about to say that it waits.
  if (all.length === 0) return;
  listed = all;
  update(
    list,
    listed.map(({ path }) => element("option", {}, `POST ${path}`)),
  );
  list.selectedIndex = Math.max(0, listed.indexOf(chosen));
  show(listed[list.selectedIndex]);
}
