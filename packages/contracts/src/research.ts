import { z } from "zod";
import { displayName } from "./identity.ts";
import { operation, streamOperation } from "./operation.ts";
import { line, reasoningKind, report, reportFilter, reportMode } from "./reports.ts";
import { eventBatch, id, nothing, pageOf, timestamp } from "./shapes.ts";

const purpose = z.string().trim().min(1).max(2_000);

export const createStudy = operation({
  owner: "identity",
  name: "create-study",
  summary: "Describe a study, which asks one's own school for access",
  roles: ["researcher"],
  route: { method: "POST", path: "/api/studies" },
  input: z.object({ name: displayName, purpose }),
  output: z.object({ id }),
});

export const askSchool = operation({
  owner: "identity",
  name: "ask-school",
  summary: "Ask a further school, by its slug, for access for one's study",
  roles: ["researcher"],
  route: { method: "POST", path: "/api/studies/:id/schools" },
  input: z.object({ id, slug: z.string().trim().min(1).max(64) }),
  output: nothing,
});

export const study = z.object({
  id,
  name: z.string(),
  purpose: z.string(),
  researcher: z.object({ id, name: z.string(), school: z.string(), isOfThisSchool: z.boolean() }),
  createdAt: timestamp,
  hasKey: z.boolean(),
  /** An admin is shown only their own school. */
  schools: z.array(z.object({ slug: z.string(), name: z.string(), granted: z.boolean() })),
});
export type Study = z.infer<typeof study>;

export const listStudies = operation({
  owner: "identity",
  name: "list-studies",
  summary: "List one's own studies or, for an admin, those that have asked the school",
  roles: ["researcher", "admin"],
  route: { method: "GET", path: "/api/studies" },
  input: nothing,
  output: pageOf(study),
});

export const grantStudy = operation({
  owner: "identity",
  name: "grant-study",
  summary: "Let a study read the school's reports on pupils with research consent, or take that back",
  roles: ["admin"],
  route: { method: "PUT", path: "/api/studies/:id/grant" },
  input: z.object({ id, granted: z.boolean() }),
  output: nothing,
});

export const issueStudyKey = operation({
  owner: "identity",
  name: "issue-study-key",
  summary: "Make the key to a study's stream, shown only this once; an earlier key stops working",
  roles: ["researcher"],
  route: { method: "POST", path: "/api/studies/:id/key" },
  input: z.object({ id }),
  output: z.object({ token: z.string() }),
});

export const revokeStudyKey = operation({
  owner: "identity",
  name: "revoke-study-key",
  summary: "Revoke a study's key, which ends its open streams; an admin may for the school's own researchers",
  roles: ["researcher", "admin"],
  route: { method: "DELETE", path: "/api/studies/:id/key" },
  input: z.object({ id }),
  output: nothing,
});

export const authenticateStudy = operation({
  owner: "identity",
  name: "authenticate-study",
  summary: "Say which schools have granted a study, known by its key, that key's digest, or its id and researcher",
  roles: ["service"],
  input: z.union([z.object({ token: z.string() }), z.object({ digest: z.string() }), z.object({ id, ownerId: id })]),
  output: z.object({ id, ownerId: id, schools: z.array(z.object({ id, slug: z.string() })) }),
});
export type StudyCredential = z.infer<typeof authenticateStudy.input>;
export type StudyAccess = z.infer<typeof authenticateStudy.output>;

const cursor = z.string().regex(/^(\d{1,15}|now)$/, 'must be a cursor that this stream gave, or "now"');

export const subscription = reportFilter.extend({
  cursor: cursor.optional(),
  /** Slugs. */
  schools: z.array(z.string().max(64)).max(1_000).optional(),
  replayOnly: z.boolean().optional(),
});
export type Subscription = z.infer<typeof subscription>;

const whose = z.object({ id: z.string(), pupil: z.string(), school: z.string() });
export type Whose = z.infer<typeof whose>;

/** Delete what you hold of the report, or with none named of the pupil, or with neither of the school. */
const retraction = z.object({ school: z.string(), pupil: z.string().optional(), report: z.string().optional() });
export type Retraction = z.infer<typeof retraction>;

const researchFeed = {
  owner: "report",
  // A study belongs to no one school, so its key signs nobody in, and the owner of the operation checks it.
  roles: ["anyone"],
  produces: "events",
  input: subscription.extend({ lastEventId: cursor.optional() }),
} as const;

export const followResearchInBatches = streamOperation({
  ...researchFeed,
  name: "follow-research-in-batches",
  summary: "Give the gateway the events of a study's stream, many at a time",
  output: eventBatch,
});

export const followResearch = streamOperation({
  ...researchFeed,
  name: "follow-research",
  summary: "With a study's key as the bearer token, replay reports from a cursor and then follow them live",
  route: { method: "GET", path: "/api/research/events" },
  batchedBy: followResearchInBatches,
  output: z.discriminatedUnion("event", [
    z.object({ event: z.literal("report"), id: cursor, data: whose.extend(report.shape) }),
    z.object({ event: z.literal("retraction"), id: cursor, data: retraction }),
    z.object({ event: z.literal("caught-up"), id: cursor, data: nothing }),
  ]),
});

export const turnCode = z.enum([...reasoningKind.options, "none"]);
export type TurnCode = z.infer<typeof turnCode>;

export const nextToCode = operation({
  owner: "report",
  name: "next-to-code",
  summary: "Read the next conversation to code, with nobody's codes; every researcher gets them in the same order",
  roles: ["researcher"],
  route: { method: "GET", path: "/api/coding/next" },
  input: z.object({ mode: reportMode.default("philosophy") }),
  output: z.object({ remaining: z.int(), sheet: z.object({ id, transcript: z.array(line) }).optional() }),
});

export const submitCodes = operation({
  owner: "report",
  name: "submit-codes",
  summary: "Give one code to each typed turn of a conversation, once and for all",
  roles: ["researcher"],
  route: { method: "POST", path: "/api/reports/:id/codes" },
  input: z.object({ id, codes: z.array(z.object({ turn: z.int(), code: turnCode })).max(20_000) }),
  output: nothing,
});

export const measureAgreement = operation({
  owner: "report",
  name: "measure-agreement",
  summary: "Compare one's codes with the model's and with each colleague's, on the turns that both have coded",
  roles: ["researcher"],
  route: { method: "GET", path: "/api/coding/agreement" },
  input: nothing,
  output: z.object({
    items: z.array(
      z.object({
        /** Absent for the model. */
        colleague: z.object({ id, name: z.string() }).optional(),
        turns: z.int(),
        agreed: z.int(),
        /** Cohen's κ. Null where both gave one and the same code throughout, which leaves it undefined. */
        kappa: z.number().nullable(),
      }),
    ),
  }),
});
