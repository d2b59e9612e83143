import { z } from "zod";
import { signedIn } from "./caller.ts";
import { card } from "./conversation.ts";
import { chatMessage, tokenUsage } from "./inference.ts";
import { operation } from "./operation.ts";
import { speaker, turn } from "./record.ts";
import { id, mode, nothing, typedText } from "./shapes.ts";

// How a reply came about, and the trials that ask for one on nobody's behalf.

export const workings = z.object({
  prompt: z.array(chatMessage).optional(),
  promptVersion: z.string().optional(),
  /** The school's own prompts that were in force, such as `zh/maths/system.njk#3`. */
  overrides: z.array(z.string()).optional(),
  outcome: z.enum(["written", "rejected", "failed"]).optional(),
  rejections: z.array(z.object({ text: z.string(), objection: z.string() })).optional(),
  usage: tokenUsage.extend({ estimated: z.boolean().optional() }).optional(),
  /** On the server, from the moment that the message was stored. */
  timings: z
    .object({ plannedMs: z.number(), firstSentenceMs: z.number(), finishedMs: z.number() })
    .partial()
    .optional(),
});

const milliseconds = z.int().min(0).max(3_600_000);

/** By the page's own clock, from the moment that the user sent the message. */
export const waited = z.object({ firstTextMs: milliseconds, finishedMs: milliseconds });
export type Waited = z.infer<typeof waited>;

export const timeline = z.object({ turn, cards: z.array(card), workings, waited: waited.optional() });
export type Timeline = z.infer<typeof timeline>;

export const replyKey = z.object({ conversationId: id, messageId: id });
export const REPLY_PATH = "/api/conversations/:conversationId/replies/:messageId";

export const getTimeline = operation({
  owner: "memory",
  name: "get-timeline",
  summary: "Read how a reply came about: facts, move, prompt, guards, tokens and timings. The read is logged",
  roles: ["teacher", "admin", "safeguarding"],
  route: { method: "GET", path: `${REPLY_PATH}/timeline` },
  input: replyKey,
  output: timeline,
});

export const recordWait = operation({
  owner: "memory",
  name: "record-wait",
  summary: "Keep how long one's own page waited for a reply; the first report stands",
  roles: signedIn,
  route: { method: "PUT", path: `${REPLY_PATH}/wait` },
  input: replyKey.extend(waited.shape),
  output: nothing,
});

export const findOwnReply = operation({
  owner: "memory",
  name: "find-own-reply",
  summary: "Give the turn of a finished reply in one's own conversation",
  roles: signedIn,
  input: replyKey,
  output: z.object({ turn: z.int() }),
});

export const readWorkings = operation({
  owner: "memory",
  name: "read-workings",
  summary: "Read a turn with its workings",
  roles: ["service"],
  input: z.object({ conversationId: id, turn: z.int() }),
  output: timeline,
});

export const TRIAL_PREFIX = "trial-";

/** A trial's turns are screened and answered like any others, but are nobody's: they reach no record, report or incident. */
export const isTrial = (conversationId: string): boolean => conversationId.startsWith(TRIAL_PREFIX);

const trialId = id.refine(isTrial, "must be a trial's id");

export const sayInTrial = operation({
  owner: "memory",
  name: "say-in-trial",
  summary: "Add a message to a trial",
  roles: ["service"],
  input: z.object({ conversationId: trialId, mode, exerciseId: id.optional(), speaker, text: typedText }),
  output: z.object({ turn: z.int() }),
});

export const discardTrial = operation({
  owner: "memory",
  name: "discard-trial",
  summary: "Remove a trial's turns",
  roles: ["service"],
  input: z.object({ conversationId: trialId }),
  output: nothing,
});
