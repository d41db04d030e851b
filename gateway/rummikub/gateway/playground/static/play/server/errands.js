// Does what the current state is waiting for: the player's errand, or a bot's move. Since that is
// read from the state, it goes on after a reload and ends with an undo.

import { awaitsBot } from "../state/sitting.js";
import { Refusal, botMove, deal, playerMove } from "./game.js";
import { hint, repair } from "./hints.js";

const ERRANDS = { deal, move: playerMove, hint, repair };

export class Errands {
  /** The calls made since the player's latest step. */
  calls = [];
  #state;
  #stop;
  #isAmending = false;

  constructor(line, timeline) {
    Object.assign(this, { line, timeline });
  }

  follow() {
    const state = this.timeline.now;
    if (state === this.#state) return;
    if (!this.#isAmending) this.calls = [];
    this.#state = state;
    this.#stop?.abort();
    this.#stop = new AbortController();
    // A call that failed would fail again, so the player is asked first.
    const botsGoOn = awaitsBot(state.sitting) && state.news?.kind !== "failure";
    const errand = state.errand ? ERRANDS[state.errand.kind] : botsGoOn && botMove;
    if (errand) this.#run(errand, state, this.#stop.signal);
  }

  async #run(errand, state, signal) {
    const ask = async (question) => {
      const call = await this.line.ask(question, signal);
      this.calls.push(call);
      if (call.error) throw new Refusal(call.error.detail);
      return call.answer;
    };
    let fields;
    try {
      fields = await errand(ask, state, state.errand);
    } catch (error) {
      if (!signal.aborted && !(error instanceof Refusal)) throw error;
      fields = { news: { kind: "failure", detail: error.message } };
    }
    if (signal.aborted) return;
    this.#isAmending = true;
    this.timeline.amend(fields);
    this.#isAmending = false;
  }
}
