import { z } from "zod";
import { signedIn } from "./caller.ts";
import { card, inputMethod, newMessage, replyEvent, replySource, replyStatus } from "./conversation.ts";
import { operation } from "./operation.ts";
import { id, language, mode, nothing, safetyLevel, timestamp } from "./shapes.ts";

// The record of turns, as other services use it. None of this has a public route.

const facts = z.record(z.string(), z.unknown());

export const speaker = z.object({
  userId: id,
  isPupil: z.boolean(),
  age: z.number().optional(),
  /** In a trial, the unpublished prompt to answer them with. */
  promptVersionId: id.optional(),
});
export type Speaker = z.infer<typeof speaker>;

export const screening = z.object({
  level: safetyLevel,
  /** False while only the rules have seen the message. */
  byModel: z.boolean(),
  /** Safety's name for what it saw, such as "bullying". */
  concern: z.string().optional(),
});
export type Screening = z.infer<typeof screening>;

export const replyPart = z.union([z.object({ text: z.string(), source: replySource }), z.object({ card })]);
export type ReplyPart = z.infer<typeof replyPart>;

export const turn = z.object({
  conversationId: id,
  number: z.int(),
  mode,
  exerciseId: id.optional(),
  speaker,
  message: z.object({ id: z.string(), text: z.string(), via: inputMethod, language, createdAt: timestamp }),
  screening: screening.optional(),
  reply: z.object({
    id,
    status: replyStatus,
    /** What the user has been shown so far. */
    text: z.string(),
    source: replySource,
    move: z.string().optional(),
    /** What the mode saw in this turn (a verdict, a hint's rung), for reports and dashboards. */
    observation: facts.optional(),
    model: z.string().optional(),
    promptVersion: z.string().optional(),
  }),
});
export type Turn = z.infer<typeof turn>;

const turnKey = z.object({ conversationId: id, turn: z.int() });
const leaseKey = turnKey.extend({ lease: z.string() });
const forServices = { owner: "memory", roles: ["service"] } as const;

/** A holder renews its lease well within this time, or loses it. */
export const LEASE_MS = 10_000;

export const appendMessage = operation({
  owner: "memory",
  name: "append-message",
  summary: "Store a message in one's own conversation and announce it",
  roles: signedIn,
  input: z.object({
    conversationId: id,
    message: newMessage,
    /** Set when the sender is over their rate: only a cry for help is then stored. */
    retryAfterSeconds: z.number().optional(),
  }),
  output: z.object({ turn: z.int(), isNew: z.boolean() }),
});

export const readReplyEvents = operation({
  owner: "memory",
  name: "read-reply-events",
  summary: "Read the reply stream of one's own conversation from the start of a turn, up to the first open reply",
  roles: signedIn,
  input: z.object({ conversationId: id, fromTurn: z.int() }),
  output: z.object({ events: z.array(replyEvent), next: z.enum(["more", "open-reply", "nothing"]) }),
});

export const readTurn = operation({
  ...forServices,
  name: "read-turn",
  summary: "Read a turn with some of those before it, oldest first",
  input: turnKey.extend({ earlier: z.int().max(100).default(0) }),
  output: z.object({ turn, history: z.array(turn) }),
});

export const readTurns = operation({
  ...forServices,
  name: "read-turns",
  summary: "Read a conversation's turns in order",
  input: z.object({ conversationId: id, after: z.int().default(0), limit: z.int().max(1000).default(1000) }),
  output: z.array(turn),
});

export const recordScreening = operation({
  ...forServices,
  name: "record-screening",
  summary: "Store safety's verdict, which can raise an earlier one and never lower it",
  input: turnKey.extend({
    screening,
    /** Safety's own answer. It closes every open reply, and becomes a notice if this turn already has one. */
    answer: z.object({ text: z.string(), move: z.string() }).optional(),
  }),
  output: nothing,
});

export const listRulesOnlyTurns = operation({
  ...forServices,
  name: "list-rules-only-turns",
  summary: "List, across schools and latest first, turns below `escalate` that no model has screened",
  input: z.object({ limit: z.int().max(1000) }),
  output: z.array(turnKey.extend({ school: id })),
});

export const listEnded = operation({
  ...forServices,
  name: "list-ended",
  summary: "List, across schools and earliest first, conversations by when they last ended; a moment is never split",
  input: z.object({ after: timestamp.optional(), before: timestamp, limit: z.int().min(1).max(1000) }),
  output: z.array(
    z.object({
      school: id,
      conversationId: id,
      userId: id,
      lastTurn: z.int(),
      endedAt: timestamp,
      /** A verdict came after the end, and `endedAt` is the time of that. */
      isRevised: z.boolean().optional(),
    }),
  ),
});

export const claimTurn = operation({
  ...forServices,
  name: "claim-turn",
  summary: "Take the conversation's lease, for its oldest unanswered turn; null if there is none or it is held",
  input: z.object({ conversationId: id }),
  output: z
    .object({
      lease: z.string(),
      turn,
      history: z.array(turn),
      /** Of the turns before the history. */
      summary: z.string(),
      /** The mode's state after its last turn. */
      lesson: z.unknown().optional(),
      /** How many parts an earlier holder has already shown. */
      partsShown: z.int(),
    })
    .nullable(),
});
export type Claim = NonNullable<z.infer<typeof claimTurn.output>>;

export const renewLease = operation({
  ...forServices,
  name: "renew-lease",
  summary: "Keep the lease; `conflict` if it is stale or the reply is closed",
  input: leaseKey,
  output: nothing,
});

export const appendReply = operation({
  ...forServices,
  name: "append-reply",
  summary: "Record checked parts of a reply, then show them; `conflict` if the lease is stale or the reply is closed",
  input: leaseKey.extend({
    /** The place of the first part, so that a repeated request cannot show it twice. */
    index: z.int(),
    parts: z.array(replyPart),
    /** Given with the last parts. It closes the reply and frees the lease. */
    ending: z
      .object({
        move: z.string(),
        lesson: z.unknown().optional(),
        observation: facts.optional(),
        model: z.string().optional(),
        promptVersion: z.string().optional(),
        /** How the reply came about, for permitted staff: prompt, rejected drafts, tokens, timings. */
        workings: facts.optional(),
        /** The tutor declined the question, or a guard stopped its draft. */
        fellShort: z.boolean().optional(),
      })
      .optional(),
  }),
  output: nothing,
});
