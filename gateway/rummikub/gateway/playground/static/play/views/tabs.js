// The tabs beside the board. A wide screen always shows one; a phone shows one only on request.

import { byId } from "../../shared/dom.js";

const tabs = [...byId("tabs").children];

export class Tabs {
  #chosen;

  /** `onChange` is called when the player has chosen. */
  constructor(onChange) {
    for (const tab of tabs) {
      tab.addEventListener("click", () => {
        const { name } = tab.dataset;
        this.choose(name === this.#chosen ? undefined : name, true);
        onChange();
      });
    }
  }

  get chosen() {
    return this.#chosen;
  }

  /** With no name it goes back to the usual one, which a phone hides. */
  choose(name, byPlayer = false) {
    // Where a panel is always shown, a second click on its tab should not close it.
    const isAlwaysShown = getComputedStyle(byId("panel")).getPropertyValue("--always-shown");
    if (name || !byPlayer || !isAlwaysShown) this.#chosen = name;
  }

  focus() {
    tabs.find((tab) => tab.dataset.name === this.#chosen).focus();
  }

  draw({ sitting }) {
    if (!sitting && this.#chosen === "turns") this.#chosen = undefined;
    const shown = this.#chosen ?? (sitting ? "turns" : "call");
    document.body.classList.toggle("panel-open", Boolean(this.#chosen));
    for (const tab of tabs) {
      const { name } = tab.dataset;
      tab.hidden = name === "turns" && !sitting;
      tab.setAttribute("aria-expanded", String(name === shown));
      byId(tab.getAttribute("aria-controls")).hidden = name !== shown;
    }
  }
}
