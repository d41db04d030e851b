// Keeps the server's answers to the questions that the page has now. An answer is found by its
// whole request, so that one about an earlier board can never be shown.

export class Answers {
  #asked = new Map();

  /** `onAnswer` is called when one has ended. */
  constructor(line, onAnswer) {
    Object.assign(this, { line, onAnswer });
  }

  /**
   * The call that answers `question`, as `Line.ask` takes it, or nothing until it has been made. A new
   * question takes the place of the last one of that name, and a false one ends it.
   */
  to(name, question) {
    const key = question ? (JSON.stringify(question) ?? name) : undefined;
    const last = this.#asked.get(name);
    if (last?.key === key) return last?.call;
    last?.stop.abort();
    this.#asked.delete(name);
    if (question) this.#start(name, key, question);
  }

  async #start(name, key, question) {
    const entry = { key, stop: new AbortController() };
    this.#asked.set(name, entry);
    try {
      entry.call = await this.line.ask(question, entry.stop.signal);
    } catch (error) {
      if (entry.stop.signal.aborted) return;
      throw error;
    }
    this.onAnswer();
  }
}
