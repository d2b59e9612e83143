import { z } from "zod";
import { signedIn } from "./caller.ts";
import { errorBody } from "./errors.ts";
import { operation, streamOperation } from "./operation.ts";
import { id, mode, nothing, pageOf, paging, safetyLevel, timestamp, typedText } from "./shapes.ts";

export const replySource = z.enum(["model", "prepared"]);
export type ReplySource = z.infer<typeof replySource>;

/** Something that the page draws beside a reply, made by code and never by the model. It must hold no key. */
export const card = z.object({ kind: z.string(), data: z.unknown() });
export type Card = z.infer<typeof card>;

/** `group`: said in a group chat, where others will read the reply. */
export const inputMethod = z.enum(["typed", "tapped", "group"]);
export const replyStatus = z.enum(["streaming", "done", "interrupted"]);

export const message = z.object({
  id: z.string(),
  role: z.enum(["user", "tutor"]),
  turn: z.int(),
  text: z.string(),
  /** Null until the message has been screened. */
  safetyLevel: safetyLevel.nullable(),
  createdAt: timestamp,
  via: inputMethod.optional(),
  /** Absent from a notice, which follows a reply when safety's verdict came late. */
  replyTo: z.string().optional(),
  status: replyStatus.optional(),
  move: z.string().optional(),
  source: replySource.optional(),
  cards: z.array(card).optional(),
});
export type Message = z.infer<typeof message>;

export const conversation = z.object({
  id,
  userId: id,
  mode,
  exerciseId: id.optional(),
  title: z.string(),
  hidden: z.boolean(),
  createdAt: timestamp,
  updatedAt: timestamp,
});
export type Conversation = z.infer<typeof conversation>;

export const newMessage = z.object({
  id: z.string().min(1).max(200),
  text: typedText,
  via: inputMethod.default("typed"),
});

/** `<turn>.<index>`: a place in the record, and so the id of an event of the reply stream. */
const streamPosition = z.string().regex(/^\d{1,9}\.\d{1,9}$/, "must be the id of an event of this stream");

export const replyEvent = z.discriminatedUnion("event", [
  z.object({ event: z.literal("text"), id: streamPosition, data: z.object({ text: z.string() }) }),
  z.object({ event: z.literal("card"), id: streamPosition, data: card }),
  z.object({
    event: z.literal("done"),
    id: streamPosition,
    data: z.object({ messageId: z.string(), move: z.string(), safetyLevel, source: replySource }),
  }),
  z.object({ event: z.literal("waiting"), data: nothing }),
  z.object({ event: z.literal("error"), data: errorBody }),
]);
export type ReplyEvent = z.infer<typeof replyEvent>;

export const startConversation = operation({
  owner: "memory",
  name: "start-conversation",
  summary: "Start a conversation",
  roles: signedIn,
  route: { method: "POST", path: "/api/conversations" },
  input: z.object({ mode, exerciseId: id.optional() }),
  output: z.object({ id }),
});

export const listConversations = operation({
  owner: "memory",
  name: "list-conversations",
  summary: "List one's own conversations, or those of a pupil in one's care, latest first",
  roles: signedIn,
  route: { method: "GET", path: "/api/conversations" },
  input: z.object({ userId: id.optional(), mode: mode.optional(), exerciseId: id.optional(), ...paging }),
  output: pageOf(conversation),
});

export const getConversation = operation({
  owner: "memory",
  name: "get-conversation",
  summary: "Read a conversation's latest turns, oldest first; the cursor leads to earlier ones",
  roles: signedIn,
  route: { method: "GET", path: "/api/conversations/:id" },
  input: z.object({ id, ...paging }),
  output: conversation.extend({
    messages: z.array(message),
    nextCursor: z.string().nullable(),
    /** Pass it as `Last-Event-ID` to get whatever follows these messages. */
    position: streamPosition,
  }),
});

export const hideConversation = operation({
  owner: "memory",
  name: "hide-conversation",
  summary: "Hide one's own conversation; the school keeps it for review",
  roles: signedIn,
  route: { method: "DELETE", path: "/api/conversations/:id" },
  input: z.object({ id }),
  output: nothing,
});

export const endConversation = operation({
  owner: "memory",
  name: "end-conversation",
  summary: "Say that one's own conversation is over for now, without waiting for it to go idle",
  roles: signedIn,
  route: { method: "POST", path: "/api/conversations/:id/end" },
  input: z.object({ id }),
  output: nothing,
});

export const sendMessage = streamOperation({
  owner: "gateway",
  name: "send-message",
  summary: "Send a message and stream its reply; the same id again replays the same reply",
  roles: signedIn,
  route: { method: "POST", path: "/api/conversations/:conversationId/messages", handWritten: true },
  produces: "events",
  input: newMessage.extend({ conversationId: id }),
  output: replyEvent,
});

export const followReplies = streamOperation({
  owner: "gateway",
  name: "follow-replies",
  summary: "Stream the replies after `Last-Event-ID`, until one has ended and no other is open",
  roles: signedIn,
  route: { method: "GET", path: "/api/conversations/:conversationId/events", handWritten: true },
  produces: "events",
  input: z.object({ conversationId: id, lastEventId: streamPosition.default("0.0") }),
  output: replyEvent,
});
