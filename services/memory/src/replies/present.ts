import type { Message, ReplyEvent, ReplySource } from "#contracts/conversation";
import type { ReplyPart, Turn } from "#contracts/record";
import type { StoredTurn } from "../store.ts";

// One stored turn, as each of its readers sees it.

const textOf = (parts: ReplyPart[]) => parts.map((part) => ("text" in part ? part.text : "")).join("");

/** A reply counts as the model's, and is labelled so, if the model wrote any of it. */
const sourceOf = (parts: ReplyPart[]): ReplySource =>
  parts.some((part) => "text" in part && part.source === "model") ? "model" : "prepared";

const isOpen = ({ reply }: StoredTurn) => reply.status === "streaming";

/** For other services, which have no use for notices. */
export function toTurns(rows: StoredTurn[]): Turn[] {
  return rows.flatMap(
    ({ conversationId, number, mode, exerciseId, speaker, screening, message, createdAt, ...row }) => {
      if (!message) return [];
      const { parts, finishedAt: _, ...reply } = row.reply;
      return {
        ...{ conversationId, number, mode, exerciseId, speaker, screening },
        message: { ...message, createdAt: createdAt.toISOString() },
        reply: { ...reply, text: textOf(parts), source: sourceOf(parts) },
      };
    },
  );
}

export function toMessages(turn: StoredTurn): Message[] {
  const { message, reply } = turn;
  const common = { turn: turn.number, safetyLevel: turn.screening?.level ?? null };
  const messages: Message[] = [];
  if (message) {
    const { id, text, via } = message;
    messages.push({ ...common, id, role: "user", text, via, createdAt: turn.createdAt.toISOString() });
  }
  if (reply.parts.length > 0) {
    messages.push({
      ...common,
      id: reply.id,
      role: "tutor",
      text: textOf(reply.parts),
      createdAt: (reply.finishedAt ?? turn.createdAt).toISOString(),
      replyTo: message?.id,
      status: reply.status,
      move: reply.move,
      source: sourceOf(reply.parts),
      cards: reply.parts.flatMap((part) => ("card" in part ? [part.card] : [])),
    });
  }
  return messages;
}

export type RecordedEvent = Extract<ReplyEvent, { id: string }>;

/** A turn's events are numbered from 1: one for each part, then `done`. */
export function toEvents(turn: StoredTurn): RecordedEvent[] {
  const { id: messageId, parts, move = "" } = turn.reply;
  const id = (index: number) => `${turn.number}.${index + 1}`;
  const events = parts.map(
    (part, index): RecordedEvent =>
      "card" in part
        ? { event: "card", id: id(index), data: part.card }
        : { event: "text", id: id(index), data: { text: part.text } },
  );
  if (isOpen(turn)) return events;
  const data = { messageId, move, safetyLevel: turn.screening?.level ?? "normal", source: sourceOf(parts) };
  return [...events, { event: "done", id: id(parts.length), data }];
}

/** The stream's position once these turns have been shown. */
export function positionAfter(turns: StoredTurn[]): string {
  const last = turns.find(isOpen) ?? turns.at(-1);
  return last ? `${last.number}.${toEvents(last).length}` : "0.0";
}
