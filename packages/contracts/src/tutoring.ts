import { z } from "zod";
import { operation } from "./operation.ts";
import { MAX_TEXT_LENGTH, typedText } from "./shapes.ts";

/** The ladder of help, from the bottom. A turn's `rung` is an index into it. */
export const LADDER = ["idea", "place", "concept", "step", "example", "easier"] as const;

export const messageKind = z.enum(["problem", "question", "idea", "working", "answer", "stuck", "demand", "other"]);
export type MessageKind = z.infer<typeof messageKind>;

export const keySource = z.enum(["teacher", "sympy", "model"]);
export type KeySource = z.infer<typeof keySource>;

/** What the maths mode records of each turn, as the reply's `observation`. It holds no key and none of the pupil's words. */
export const mathsObservation = z.object({
  message: messageKind,
  /** The pupil offered an answer, working or an idea. */
  attempt: z.boolean(),
  /** `progress` is sound working that is not finished; `unfinished` is the right value, not yet in final form. */
  verdict: z.enum(["correct", "wrong", "progress", "unfinished", "unreadable", "undecided"]).optional(),
  /** The kind of error, such as "sign". */
  error: z.string().optional(),
  /** Counted from 0, among the lines of this message. */
  firstWrongStep: z.int().optional(),
  /** The highest rung of `LADDER` given so far on this part. */
  rung: z.int(),
  /** Counted from 0. */
  part: z.int(),
  parts: z.int(),
  /** Every part has been answered correctly, in this turn or an earlier one. */
  solved: z.boolean(),
  /** The ladder is used up, and the pupil needs their teacher. */
  stuck: z.boolean(),
  frustrated: z.boolean(),
  /** False while the pupil works on a problem that they typed, which says nothing about the conversation's exercise. */
  onExercise: z.boolean(),
  topic: z.string().optional(),
  keySource: keySource.optional(),
});
export type MathsObservation = z.infer<typeof mathsObservation>;

/** The data of a `maths-reading` card: the pupil's own lines as LaTeX, and the first that does not follow. */
export const readingCard = z.object({ lines: z.array(z.string()), firstWrongStep: z.int().optional() });
export type ReadingCard = z.infer<typeof readingCard>;

const text = z.string().max(MAX_TEXT_LENGTH);

export const keyWarning = z.object({ code: z.enum(["key-disagrees", "key-not-in-parts"]), message: z.string() });
export type KeyWarning = z.infer<typeof keyWarning>;

export const reviewKey = operation({
  owner: "strategy",
  name: "review-key",
  summary: "Compare a teacher's key with what SymPy makes of the problem",
  roles: ["service"],
  input: z.object({ statement: text, answer: text }),
  output: z.array(keyWarning),
});

export const deriveKeys = operation({
  owner: "strategy",
  name: "derive-keys",
  summary: "Find each part's key as a lesson would, with a model writing a word problem's equations; null if unsure",
  roles: ["service"],
  input: z.object({ statement: text }),
  output: z.array(z.string().nullable()),
  timeoutMs: 150_000,
});

export const checkLeak = operation({
  owner: "strategy",
  name: "check-leak",
  summary: "Ask the leak guard whether a reply gives the answer away; undecided counts as a leak",
  roles: ["teacher", "admin", "researcher", "service"],
  route: { method: "POST", path: "/api/checks/leak" },
  input: z.object({
    problem: text,
    answer: typedText,
    history: z
      .array(z.object({ role: z.string().describe('"tutor" or "assistant"; any other role is the pupil'), text }))
      .max(500)
      .default([]),
    reply: text,
  }),
  output: z.object({ decided: z.boolean(), leaks: z.boolean(), reason: z.string().optional() }),
});
