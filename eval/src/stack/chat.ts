import { randomUUID } from "node:crypto";
import type { Api } from "#client";
import { QifaError } from "#contracts";
import { type Card, getConversation, type Message, type ReplyEvent, sendMessage } from "#contracts/conversation";

type Done = Extract<ReplyEvent, { event: "done" }>["data"];

export interface Answer extends Done {
  text: string;
  cards: Card[];
  /** Each piece of text, with the time from sending to its arrival. */
  pieces: { text: string; afterMs: number }[];
  totalMs: number;
}

export interface Chat {
  id: string;
  /** Sends a message and waits for the whole reply. */
  say(text: string, message?: { id?: string; via?: "typed" | "tapped" }): Promise<Answer>;
  messages(): Promise<Message[]>;
}

export function openChat(api: Api, id: string): Chat {
  return {
    id,
    messages: async () => (await api.call(getConversation, { id, limit: 500 })).messages,

    async say(text, message) {
      const sentAt = performance.now();
      const pieces: Answer["pieces"] = [];
      const cards: Card[] = [];
      let done: Done | undefined;
      for await (const { event, data } of api.events(sendMessage, {
        conversationId: id,
        id: randomUUID(),
        text,
        ...message,
      })) {
        if (event === "text") pieces.push({ text: data.text, afterMs: performance.now() - sentAt });
        if (event === "card") cards.push(data);
        if (event === "error") throw QifaError.from(data);
        if (event === "done") done = data;
      }
      if (!done) throw new QifaError("unavailable", "The stream ended before the reply did.");
      const whole = pieces.map((piece) => piece.text).join("");
      return { ...done, text: whole, cards, pieces, totalMs: performance.now() - sentAt };
    },
  };
}
