const OPEN = "<think>";
const CLOSE = "</think>";

/**
 * What untagged text at the start of `content` is taken for.
 * - `reply`: it is streamed at once
 * - `thought`: the chat template has opened the thought, so only `</think>` starts the reply
 * - `either`: it is held back until `</think>` or the reply's natural end settles the matter
 */
export type Opening = "reply" | "thought" | "either";

export interface Split {
  text: string;
  reasoning: string;
}

/** Takes reasoning out of streamed `content`, wherever the chunks happen to be cut. */
export class ReasoningSplitter {
  /** A `</think>` came that no `<think>` had opened. */
  sawBareClose = false;
  /** Text that was given out as reply turned out to be reasoning. */
  misled = false;
  #state: "start" | "undecided" | "thought" | "reply" = "start";
  #pending = "";
  #undecided = "";
  #hasReplied = false;
  #followsThought = false;
  readonly #opening: Opening;
  readonly #expectsJson: boolean;

  constructor(opening: Opening, expectsJson = false) {
    this.#opening = expectsJson ? "either" : opening;
    this.#expectsJson = expectsJson;
  }

  push(content: string): Split {
    const split = { text: "", reasoning: "" };
    const hadReplied = this.#hasReplied;
    let rest = this.#pending + content;
    this.#pending = "";

    if (this.#state === "start") {
      const start = rest.trimStart();
      if (start.length < OPEN.length && OPEN.startsWith(start)) {
        this.#pending = rest;
        return split;
      }
      if (start.startsWith(OPEN)) rest = start;
      const isJson = this.#expectsJson && /^[{[]/.test(start);
      this.#state = isJson || this.#opening === "reply" ? "reply" : "undecided";
    }
    // Inside a JSON string a tag is data, such as a pupil's words quoted.
    if (this.#expectsJson && this.#state === "reply") return { text: this.#reply(rest), reasoning: "" };

    for (let tag = /<\/?think>/.exec(rest); tag; tag = /<\/?think>/.exec(rest)) {
      const before = rest.slice(0, tag.index);
      rest = rest.slice(tag.index + tag[0].length);
      if (tag[0] === OPEN) {
        this.#take(before, split);
        this.#state = "thought";
      } else {
        if (this.#state !== "thought") {
          this.sawBareClose = true;
          this.misled ||= hadReplied;
          split.reasoning += split.text;
          split.text = "";
          this.#hasReplied = hadReplied;
        }
        split.reasoning += this.#undecided + before;
        this.#undecided = "";
        this.#state = "reply";
        this.#followsThought = true;
        if (this.#expectsJson) return { ...split, text: this.#reply(rest) };
      }
    }

    const lastBracket = rest.lastIndexOf("<");
    const tail = lastBracket < 0 ? "" : rest.slice(lastBracket);
    if (OPEN.startsWith(tail) || CLOSE.startsWith(tail)) this.#pending = tail;
    this.#take(rest.slice(0, rest.length - this.#pending.length), split);
    return split;
  }

  /** `complete` is false for a reply that was cut short, which may have stopped in mid-thought. */
  end(complete: boolean): Split {
    const held = this.#undecided + this.#pending;
    this.#undecided = this.#pending = "";
    const isReply = this.#state === "reply" || (this.#state !== "thought" && this.#opening !== "thought" && complete);
    return isReply ? { text: this.#reply(held), reasoning: "" } : { text: "", reasoning: held };
  }

  #take(text: string, split: Split): void {
    if (this.#state === "reply") split.text += this.#reply(text);
    else if (this.#state === "thought") split.reasoning += text;
    else this.#undecided += text;
  }

  #reply(text: string): string {
    // Templates put blank lines between the thought and the reply.
    const reply = this.#followsThought ? text.replace(/^\n+/, "") : text;
    this.#followsThought &&= reply === "";
    this.#hasReplied ||= reply !== "";
    return reply;
  }
}
