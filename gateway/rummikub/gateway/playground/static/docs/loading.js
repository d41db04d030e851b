// Fetches the OpenAPI document for as long as it takes, and says how that is going.

import { send } from "../shared/api.js";
import { byId, element, fill } from "../shared/dom.js";
import { watchKey } from "../shared/key.js";

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 8000;
const LONGEST_RETRY_AFTER_MS = 60_000;
const WAITING = "Waiting for the server…";

export async function loadDocument() {
  const notice = byId("loading");
  let retry = () => {};
  watchKey(() => retry());
  fill(notice, WAITING);

  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
    const { answer, error, unanswered, retryAfterMs = 0 } = await send("/openapi.json");
    if (answer?.paths) return answer;

    const detail = error?.detail ?? "The server sent something other than its OpenAPI document.";
    const reason = element("p", { class: "error" }, detail);
    if (unanswered) {
      fill(notice, reason, element("p", {}, `${WAITING} This page tries again by itself.`));
      const waitMs = Math.max(pauseMs, Math.min(retryAfterMs, LONGEST_RETRY_AFTER_MS));
      await new Promise((resolve) => setTimeout(resolve, waitMs));
    } else {
      const button = element("button", { type: "button", onclick: () => retry() }, "Try again");
      fill(notice, reason, element("p", {}, button));
      await new Promise((resolve) => (retry = resolve));
      fill(notice, WAITING);
    }
  }
}
