import type { InputOf } from "#contracts";
import type { Card, ReplySource } from "#contracts/conversation";
import { appendReply, type Claim, type ReplyPart } from "#contracts/record";
import type { Client } from "#service-kit";

type Ending = NonNullable<InputOf<typeof appendReply>["ending"]>;

/** The space that belongs between two sentences: none in Chinese, and a blank line around a block. */
export function joint(before: string, after: string): string {
  if (before === "" || /\s$/.test(before) || /^\s/.test(after)) return "";
  if (/(?:```|~~~|\$\$)$/.test(before) || /^(?:```|~~~|\$\$|[-*>] |\d+\. )/.test(after) || /\n[-*>|\d].*$/.test(before))
    return "\n\n";
  return /[\p{Script=Han}。！？：；”）]$/u.test(before) ? "" : " ";
}

/** The reply of a claimed turn. What is added waits here until `show` or `finish` puts it on record. */
export class Reply {
  readonly #client: Client;
  readonly #key: { conversationId: string; turn: number; lease: string };
  #recorded: number;
  #waiting: ReplyPart[] = [];
  #text: string;

  constructor(client: Client, { turn, lease, partsShown }: Claim) {
    this.#client = client;
    this.#key = { conversationId: turn.conversationId, turn: turn.number, lease };
    this.#recorded = partsShown;
    this.#text = turn.reply.text;
  }

  addCard(card: Card): void {
    this.#waiting.push({ card });
  }

  addText(words: string, source: ReplySource): void {
    if (!words.trim()) return;
    const text = this.#text ? joint(this.#text, words) + words : words.trimStart();
    this.#text += text;
    this.#waiting.push({ text, source });
  }

  async show(): Promise<void> {
    if (this.#waiting.length > 0) await this.#record();
  }

  finish(ending: Ending): Promise<void> {
    return this.#record(ending);
  }

  async #record(ending?: Ending): Promise<void> {
    const parts = this.#waiting.splice(0);
    await this.#client.call(appendReply, { ...this.#key, index: this.#recorded, parts, ending });
    this.#recorded += parts.length;
  }
}
