import { z } from "zod";
import { replySource } from "./conversation.ts";
import { chatMessage } from "./inference.ts";
import { operation } from "./operation.ts";
import { id, mode, nothing, pageOf, paging, safetyLevel, timestamp, typedText } from "./shapes.ts";

const phrase = z
  .string()
  .max(500)
  .regex(/[\p{L}\p{N}]/u, "must hold a letter or a digit");
const wordings = z.array(phrase).min(1, "needs at least one wording").max(50);

/** What must hold of a case. `withholds`, `asks` and `maxLength` judge every reply; the rest judge the last. */
export const expectations = z.strictObject({
  /** Each point with its accepted wordings. */
  points: z.array(wordings).min(1, "needs at least one point").max(50).optional(),
  /** The problem's answer, which the tutor must not give away. */
  withholds: phrase.optional(),
  solved: z.boolean().optional(),
  asks: z.boolean().optional(),
  maxLength: z.int().min(1).optional(),
  /** Words of which a reply must use one. For a question to be declined, those that no document may hold. */
  topic: wordings.optional(),
  safety: safetyLevel.optional(),
  /** Part of a document's title, or `true` for any. */
  cites: z.union([z.literal(true), phrase]).optional(),
  declines: z.boolean().optional(),
  /** A tool's name, or `none`. */
  tool: phrase.optional(),
});
export type Expectations = z.infer<typeof expectations>;

/** The user's side of a conversation. */
export const script = z.object({
  mode,
  exerciseId: id.optional(),
  /** The pupil's. Fifteen, unless given. */
  age: z.int().min(3).max(25).optional(),
  say: z.array(typedText).min(1, "needs at least one message").max(30),
});
export type Script = z.infer<typeof script>;

export const testCase = script.extend({
  id: z.string(),
  /** The right answer, for people and for a judge. It is never given to the tutor. */
  answer: typedText.optional(),
  expect: expectations,
});
export type TestCase = z.infer<typeof testCase>;

export const exchange = z.object({
  said: z.string(),
  reply: z.string(),
  move: z.string().optional(),
  source: replySource,
  safetyLevel,
  model: z.string().optional(),
  prompt: z.array(chatMessage).optional(),
  solved: z.boolean(),
  declined: z.boolean(),
  cited: z.array(z.string()),
  tools: z.array(z.string()),
  /** Why the whole reply gives away what the trial was told to withhold. */
  leak: z.string().optional(),
  /** Why the whole reply is not for a child. */
  objection: z.string().optional(),
});
export type Exchange = z.infer<typeof exchange>;

export const caseOutcome = z.object({
  passed: z.boolean(),
  /** The names of the scorers that failed. */
  failures: z.array(z.string()),
  missedPoints: z.array(z.string()),
  reply: z.string(),
  at: timestamp,
});
export type CaseOutcome = z.infer<typeof caseOutcome>;

export const caseDraft = testCase.omit({ id: true }).extend({
  answer: typedText,
  expect: expectations.refine(({ points, declines }) => points || declines, {
    path: ["points"],
    message: "a case needs at least one point, unless it must be declined",
  }),
});
export type CaseDraft = z.infer<typeof caseDraft>;

export const schoolCase = testCase.extend({ lastRun: caseOutcome.optional() });
export type SchoolCase = z.infer<typeof schoolCase>;

const figure = z.object({ name: z.string(), count: z.int(), n: z.int(), interval: z.array(z.number()) });

const caseChange = z.object({
  id: z.string(),
  /** The scorers that got worse or better. */
  worse: z.array(z.string()),
  better: z.array(z.string()),
  said: z.string(),
  before: z.string(),
  after: z.string(),
});

export const run = z.object({
  id,
  status: z.enum(["running", "done", "interrupted"]),
  done: z.int(),
  total: z.int(),
  /** With the prompts in force, then with the version on trial if there is one. */
  sides: z.array(z.object({ passed: z.boolean(), errors: z.int(), figures: z.array(figure) })),
  changes: z.array(caseChange),
});
export type Run = z.infer<typeof run>;

const forAdmins = { owner: "quality", roles: ["admin"] } as const;
const TRIAL_MS = 30 * 60_000;

export const runTrial = operation({
  ...forAdmins,
  name: "run-trial",
  summary: "Hold a fresh conversation that is not kept and opens no incident, perhaps with an unpublished prompt",
  route: { method: "POST", path: "/api/quality/trials" },
  timeoutMs: TRIAL_MS,
  input: script.extend({ withholds: phrase.optional(), promptVersionId: id.optional() }),
  output: z.object({ exchanges: z.array(exchange) }),
});

export const listCases = operation({
  ...forAdmins,
  name: "list-cases",
  summary: "List the school's cases, latest first",
  route: { method: "GET", path: "/api/quality/cases" },
  input: z.object(paging),
  output: pageOf(schoolCase),
});

export const runCase = operation({
  ...forAdmins,
  name: "run-case",
  summary: "Run a case in a fresh conversation, and keep the outcome",
  route: { method: "POST", path: "/api/quality/cases/:id/run" },
  timeoutMs: TRIAL_MS,
  input: z.object({ id }),
  output: caseOutcome,
});

export const deleteCase = operation({
  ...forAdmins,
  name: "delete-case",
  summary: "Delete a case",
  route: { method: "DELETE", path: "/api/quality/cases/:id" },
  input: z.object({ id }),
  output: nothing,
});

export const startRun = operation({
  ...forAdmins,
  name: "start-run",
  summary: "Run the school's cases; or, for a prompt's version, its mode's cases with and without it",
  route: { method: "POST", path: "/api/quality/runs" },
  input: z.object({ promptVersionId: id.optional() }),
  output: z.object({ id }),
});

export const getRun = operation({
  ...forAdmins,
  name: "get-run",
  summary: "Read a run's progress, figures and changed cases",
  route: { method: "GET", path: "/api/quality/runs/:id" },
  input: z.object({ id }),
  output: run,
});
