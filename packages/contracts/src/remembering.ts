import { z } from "zod";
import { operation } from "./operation.ts";
import { id, mode, nothing, timestamp } from "./shapes.ts";

export const traitKind = z.enum(["nickname", "interest", "topic", "manner", "mood"]);
export type TraitKind = z.infer<typeof traitKind>;

export const traitValue = z.string().trim().min(1).max(40);

/** One entry of a pupil's profile, with the words of theirs that it rests on. */
export const trait = z.object({
  id,
  kind: traitKind,
  value: z.string(),
  quotation: z.string(),
  conversationId: id,
  turn: z.int(),
  /** An adult has rewritten it, so the model may not. */
  corrected: z.boolean(),
  notedAt: timestamp,
});
export type Trait = z.infer<typeof trait>;

export const recollection = z.object({
  profile: z.array(trait.pick({ kind: true, value: true })),
  /** Up to three exchanges that are not in the prompt already, most relevant first. */
  exchanges: z.array(z.object({ said: z.string(), replied: z.string(), at: timestamp })),
});
export type Recollection = z.infer<typeof recollection>;

export const recall = operation({
  owner: "memory",
  name: "recall",
  summary: "Give a user's profile, and their earlier exchanges in this mode that bear on a text",
  roles: ["service"],
  input: z.object({ userId: id, mode, text: z.string(), conversationId: id, beforeTurn: z.int() }),
  output: recollection,
  timeoutMs: 2_000,
});

const carers = ["guardian", "teacher", "admin", "safeguarding"] as const;

export const getProfile = operation({
  owner: "memory",
  name: "get-profile",
  summary: "Read what the tutor remembers of oneself, or of a pupil in one's care",
  roles: ["pupil", ...carers],
  route: { method: "GET", path: "/api/pupils/:userId/profile" },
  input: z.object({ userId: id }),
  output: z.object({ items: z.array(trait), nextCursor: z.null() }),
});

export const correctTrait = operation({
  owner: "memory",
  name: "correct-trait",
  summary: "Rewrite an entry of a pupil's profile",
  roles: ["guardian", "admin"],
  route: { method: "PUT", path: "/api/pupils/:userId/profile/:id" },
  input: z.object({ userId: id, id, value: traitValue }),
  output: nothing,
});

export const removeTrait = operation({
  owner: "memory",
  name: "remove-trait",
  summary: "Remove an entry of a pupil's profile; the same one is not noted again",
  roles: ["guardian", "admin"],
  route: { method: "DELETE", path: "/api/pupils/:userId/profile/:id" },
  input: z.object({ userId: id, id }),
  output: nothing,
});
