// Every state that the page has been in, so that each change can be undone.
//
// A state is plain data and is never changed:
//   rules, language  as requests have them
//   rulesAside       the house rules of editions that were left, by edition
//   board, shelved   see board.js and rules.js
//   sitting          the game against bots, if there is one: see sitting.js
//   errand           what the player asked for and the server has yet to do
//   news             what led to this state. No later state inherits it, so it cannot go stale

const MOST_STATES = 500;

export class Timeline {
  #onChange;

  constructor({ states, index }, onChange) {
    this.states = states;
    this.index = index;
    this.#onChange = onChange;
  }

  get now() {
    return this.states[this.index];
  }

  get canUndo() {
    return this.index > 0;
  }

  get canRedo() {
    return this.index < this.states.length - 1;
  }

  /** A step of the player's. It takes the place of an errand that is still out. */
  change(fields) {
    const next = { ...this.now, errand: undefined, news: undefined, ...fields };
    const past = this.states.slice(0, this.now.errand ? this.index : this.index + 1);
    this.states = [...past, next].slice(-MOST_STATES);
    this.#go(this.states.length - 1);
  }

  /** What the server made of the latest step. One undo takes back both. */
  amend(fields) {
    this.states[this.index] = { ...this.now, errand: undefined, news: undefined, ...fields };
    this.#go(this.index);
  }

  undo() {
    if (this.canUndo) this.#go(this.index - 1);
  }

  redo() {
    if (this.canRedo) this.#go(this.index + 1);
  }

  /** Makes a state the current one, by redoing the steps to it if that can be done. */
  returnTo(state) {
    const index = this.states.indexOf(state);
    if (index > this.index) this.#go(index);
    else this.change({ shelved: undefined, ...state, language: this.now.language });
  }

  #go(index) {
    this.index = index;
    this.#onChange();
  }
}
