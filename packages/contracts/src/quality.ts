import { z } from "zod";
import { signedIn } from "./caller.ts";
import { caseDraft, schoolCase, script } from "./cases.ts";
import { operation } from "./operation.ts";
import { id, mode, nothing, pageOf, paging, timestamp } from "./shapes.ts";
import { REPLY_PATH, replyKey } from "./workings.ts";

export const rating = z.enum(["up", "down"]);
export type Rating = z.infer<typeof rating>;

export const MAX_REASON_LENGTH = 1_000;

export const rateReply = operation({
  owner: "quality",
  name: "rate-reply",
  summary: "Give a reply in one's own conversation a thumbs up or down, or take it back with null",
  roles: signedIn,
  route: { method: "PUT", path: `${REPLY_PATH}/rating` },
  input: replyKey.extend({ rating: rating.nullable(), reason: z.string().max(MAX_REASON_LENGTH).optional() }),
  output: z.object({ support: z.string().optional().describe("Safety's answer to the reason, to be shown") }),
});

export const listRatings = operation({
  owner: "quality",
  name: "list-ratings",
  summary: "List one's own ratings in a conversation",
  roles: signedIn,
  route: { method: "GET", path: "/api/ratings" },
  input: z.object({ conversationId: id }),
  output: pageOf(z.object({ messageId: id, rating })),
});

export const signal = z.enum(["thumbs-down", "declined", "guard-fallback"]);
export type Signal = z.infer<typeof signal>;

export const cause = z.enum(["document", "prompt", "tool", "model"]);
export type Cause = z.infer<typeof cause>;

export const itemStatus = z.enum(["open", "handled", "dismissed"]);
export type ItemStatus = z.infer<typeof itemStatus>;

/** Similar bad answers, to be mended together. Personal details in its texts are masked. */
export const triageItem = z.object({
  id,
  mode,
  cause,
  status: itemStatus,
  question: z.string(),
  count: z.int(),
  signals: z.array(signal),
  lastAt: timestamp,
});
export type TriageItem = z.infer<typeof triageItem>;

export const occurrence = replyKey.extend({
  question: z.string(),
  reply: z.string(),
  reason: z.string().optional(),
  signals: z.array(signal),
  at: timestamp,
});
export type Occurrence = z.infer<typeof occurrence>;

const forAdmins = { owner: "quality", roles: ["admin"] } as const;

export const listTriage = operation({
  ...forAdmins,
  name: "list-triage",
  summary: "List bad answers, similar ones together, latest first. The read is logged",
  route: { method: "GET", path: "/api/quality/items" },
  input: z.object({ status: itemStatus.default("open"), ...paging }),
  output: pageOf(triageItem),
});

export const getTriageItem = operation({
  ...forAdmins,
  name: "get-triage-item",
  summary: "Read an item with its latest occurrences, and its case or the start of one. The read is logged",
  route: { method: "GET", path: "/api/quality/items/:id" },
  input: z.object({ id }),
  output: triageItem.extend({ occurrences: z.array(occurrence), script, case: schoolCase.optional() }),
});

export const saveCase = operation({
  ...forAdmins,
  name: "save-case",
  summary: "Make an item's test case, or replace it. Personal details are masked",
  route: { method: "PUT", path: "/api/quality/items/:id/case" },
  input: caseDraft.extend({ id }),
  output: schoolCase,
});

export const setItemStatus = operation({
  ...forAdmins,
  name: "set-item-status",
  summary: "Close or reopen an item. It is `handled` only if its case passed when last run",
  route: { method: "PUT", path: "/api/quality/items/:id/status" },
  input: z.object({ id, status: itemStatus }),
  output: nothing,
});
