const FENCES: [open: string, close: string][] = [
  ["```", "```"],
  ["~~~", "~~~"],
  ["$$", "$$"],
  ["\\[", "\\]"],
  ["\\(", "\\)"],
  ["`", "`"],
  ["$", "$"],
];
const FULL_STOPS = "。！？";
const ASCII_STOPS = ".!?";
const CLOSERS = "。！？.!?”’\"'）)」』】*_";
// A full stop after one of these is not a sentence's end: "1." in a list, "e.g.", "Mr.".
const NOT_AN_ENDING = /(?:^\s*\d{1,2}|\b(?:e\.g|i\.e|vs|Mr|Mrs|Ms|Dr))$/;
const MAY_NEED_CLOSING = /[“‘"（(「『【*_]/;
const STOP_AHEAD = /^(?:[。！？]|[.?]\s)/;
const PRICE_SO_FAR = /\$\d[^$\\]*$/;

/**
 * Cuts a streamed reply into sentences, never inside a formula or code. Joined, the sentences are the reply,
 * however it was split on its way here.
 */
export class SentenceCutter {
  /** Whether a Chinese full stop ends a sentence at once, where no quotation, bracket or emphasis is left to close. */
  isEager = false;
  #text = "";
  #scanned = 0;
  #closer: string | undefined;

  push(piece: string): string[] {
    this.#text += piece;
    const sentences: string[] = [];
    for (let end = this.#findEnd(); end !== undefined; end = this.#findEnd()) {
      sentences.push(this.#text.slice(0, end));
      this.#text = this.#text.slice(end);
      this.#scanned = 0;
    }
    return sentences;
  }

  /** What is left when the reply ends. */
  rest(): string {
    return this.#text;
  }

  #findEnd(): number | undefined {
    const text = this.#text;
    while (this.#scanned < text.length) {
      const at = this.#scanned;
      const character = text.charAt(at);
      // A fence is up to three characters long, and a stop depends on what follows it, so both wait for more.
      if ("`~$\\".includes(character) && at + 3 > text.length) return undefined;
      if (ASCII_STOPS.includes(character) && at + 1 === text.length) return undefined;

      if (this.#closer) this.#scanned += this.#stepInside(this.#closer);
      else if (character === "\n" && text.slice(0, at).trim()) return at;
      else if ((FULL_STOPS + ASCII_STOPS).includes(character)) {
        const end = this.#endAfterStop(at);
        if (end !== "none") return end;
        this.#scanned += 1;
      } else this.#scanned += this.#stepOutside();
    }
    return undefined;
  }

  #stepOutside(): number {
    if (this.#text.startsWith("\\$", this.#scanned)) return 2;
    const [open, close] = FENCES.find(([opener]) => this.#text.startsWith(opener, this.#scanned)) ?? [" "];
    this.#closer = close;
    return open.length;
  }

  #stepInside(closer: string): number {
    const rest = this.#text.slice(this.#scanned, this.#scanned + 3);
    if (rest.startsWith(closer)) {
      this.#closer = undefined;
      return closer.length;
    }
    // An unmatched "`" or "$" does not hold past its line, nor a price past its sentence.
    const lapsed = closer.length === 1 && (rest.startsWith("\n") || this.#wasPrice(rest));
    if (lapsed) this.#closer = undefined;
    return lapsed ? 0 : 1;
  }

  #wasPrice(rest: string): boolean {
    return STOP_AHEAD.test(rest) && PRICE_SO_FAR.test(this.#text.slice(0, this.#scanned));
  }

  /** Where the sentence ends, "none" if this is no ending, or nothing until more has come. */
  #endAfterStop(at: number): number | "none" | undefined {
    const text = this.#text;
    if (!/[\p{L}\p{N}]/u.test(text.slice(0, at))) return "none";
    let end = at + 1;
    if (this.isEager && end === text.length && text.charAt(at) === "。" && !MAY_NEED_CLOSING.test(text)) return end;
    while (end < text.length && CLOSERS.includes(text.charAt(end))) end += 1;
    if (end === text.length) return undefined;
    if (FULL_STOPS.includes(text.charAt(at))) return end;
    const endsHere = /[\s\p{Script=Han}]/u.test(text.charAt(end)) && !NOT_AN_ENDING.test(text.slice(0, at));
    return endsHere ? end : "none";
  }
}
