import type { Card, Message, ReplyEvent } from "#contracts/conversation";

/** A message as the user sent it. Its id lets it be sent any number of times and stored once. */
export type Outgoing = Pick<Message, "id" | "text" | "via" | "createdAt">;

/** A message and what has arrived of its reply, until the record has both. */
export interface Exchange {
  sent: Outgoing;
  phase: "thinking" | "waiting" | "reconnecting" | "done" | "refused";
  /** The index of the last event taken in; a replay repeats those up to it. */
  seen: number;
  text: string;
  cards: Card[];
  ending?: Extract<ReplyEvent, { event: "done" }>["data"];
  refusal?: Error;
}

export const begin = (sent: Outgoing): Exchange => ({ sent, phase: "thinking", seen: -1, text: "", cards: [] });

export function advance(exchange: Exchange, event: ReplyEvent): Exchange {
  if (event.event === "waiting") return { ...exchange, phase: "waiting" };
  if (event.event === "done") return { ...exchange, phase: "done", ending: event.data };
  if (event.event !== "text" && event.event !== "card") return exchange;
  const index = Number(event.id.split(".")[1]);
  if (index <= exchange.seen) return { ...exchange, phase: "thinking" };
  const added =
    event.event === "text" ? { text: exchange.text + event.data.text } : { cards: [...exchange.cards, event.data] };
  return { ...exchange, ...added, phase: "thinking", seen: index };
}

const isOpen = (message: Message) => message.status === "streaming";

/** The recorded messages whose reply is not yet closed. */
export function unanswered(recorded: Message[]): Message[] {
  const answered = new Set(recorded.filter((message) => !isOpen(message)).map(({ replyTo }) => replyTo));
  return recorded.filter(({ id, role }) => role === "user" && !answered.has(id));
}

export interface Line {
  /** Stays the same as the message passes from the stream to the record. */
  key: string;
  message: Message;
  exchange?: Exchange;
}

function replyLine(question: Message, exchange: Exchange, recorded?: Message): Line {
  const { text, cards, ending } = exchange;
  // After a reload the record is ahead until the replay catches up.
  const shown = recorded && recorded.text.length > text.length ? recorded : { text, cards };
  const { messageId = "", ...outcome } = ending ?? {};
  const message: Message = {
    ...question,
    ...shown,
    ...outcome,
    id: messageId,
    role: "tutor",
    replyTo: question.id,
    status: ending ? "done" : "streaming",
  };
  return { key: `reply:${question.id}`, message, exchange };
}

/** What the page shows: the record, with live replies in place of open ones and unrecorded messages at the end. */
export function transcript(recorded: Message[], exchanges: Exchange[]): Line[] {
  const live = new Map(exchanges.map((exchange) => [exchange.sent.id, exchange]));
  const replies = new Map(recorded.map((message) => [message.replyTo, message]));
  const known = new Set(recorded.map(({ id }) => id));
  const unrecorded = exchanges
    .filter(({ sent }) => !known.has(sent.id))
    .map(({ sent }): Message => ({ ...sent, role: "user", turn: (recorded.at(-1)?.turn ?? 0) + 1, safetyLevel: null }));

  return [...recorded, ...unrecorded].flatMap((message): Line[] => {
    if (message.replyTo) return [];
    const line = { key: `${message.role}:${message.id}`, message };
    if (message.role === "tutor") return [line];
    const [reply, exchange] = [replies.get(message.id), live.get(message.id)];
    if (reply && !isOpen(reply)) return [line, { key: `reply:${message.id}`, message: reply }];
    return [line, replyLine(message, exchange ?? begin(message), reply)];
  });
}
