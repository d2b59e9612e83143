const MAY_END_SENTENCE = /[。！？.!?\n>]/;
const WORD = /[\p{L}\p{N}]/u;

/**
 * Holds tokens back while no sentence can be ending, since a message on the bus for each of them is a fifth of what a
 * turn costs. From a possible ending until the next word, which settles it, nothing is held.
 */
export class Gatherer {
  #held = "";
  #isNearEnding = true;

  /** Returns the text to pass on now, which may be none. */
  push(text: string): string {
    this.#held += text;
    const mayEnd = MAY_END_SENTENCE.test(text);
    const isDue = mayEnd || this.#isNearEnding;
    this.#isNearEnding = mayEnd || (this.#isNearEnding && !WORD.test(text));
    return isDue ? this.rest() : "";
  }

  rest(): string {
    const text = this.#held;
    this.#held = "";
    return text;
  }
}
