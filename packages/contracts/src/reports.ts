import { z } from "zod";
import { inputMethod } from "./conversation.ts";
import { operation, streamOperation } from "./operation.ts";
import { fileChunk, id, language, mode, nothing, pageOf, paging, timestamp } from "./shapes.ts";

/** What a model may observe in a pupil's reasoning, the weightiest first. */
export const reasoningKind = z.enum([
  "view-revised",
  "view-widened",
  "view-kept",
  "counter-example-accepted",
  "reason",
  "example",
  "position",
]);
export type ReasoningKind = z.infer<typeof reasoningKind>;

export const stepKind = z.enum([...reasoningKind.options, "attempt", "error", "hint", "solved"]);
export type StepKind = z.infer<typeof stepKind>;

export const reportMode = mode.exclude(["assistant"]);
export type ReportMode = z.infer<typeof reportMode>;

/** Words that code has found in the pupil's message of that turn. */
export const citation = z.object({ turn: z.int(), quotation: z.string() });
export type Citation = z.infer<typeof citation>;

const claim = z.object({ text: z.string(), evidence: citation });
export type Claim = z.infer<typeof claim>;

const tally = z.object({ name: z.string(), count: z.int() });
export type Tally = z.infer<typeof tally>;

const concept = z.object({ term: z.string(), meaning: z.string(), count: z.int(), evidence: citation });
export type Concept = z.infer<typeof concept>;

const step = z.object({
  kind: stepKind,
  evidence: citation,
  /** The view that was widened, revised or kept. */
  earlier: citation.optional(),
  /** The tutor's move that came just before. */
  after: z.string().optional(),
  note: z.string().optional(),
  /** An attempt's verdict, an error's kind or a hint's rung. */
  detail: z.string().optional(),
});
export type Step = z.infer<typeof step>;

export const partName = z.enum(["theme", "concepts", "reasoning"]);
export type PartName = z.infer<typeof partName>;

const part = z.object({
  name: partName,
  status: z.enum(["done", "pending", "unreadable"]),
  model: z.string().optional(),
  promptVersion: z.string().optional(),
  /** How many of the model's claims were dropped. */
  dropped: z.int(),
});
export type Part = z.infer<typeof part>;

const outcome = z.enum(["solved", "stuck", "unfinished", "not-attempted"]);

/** The same fields as `qifa.research.v1.Report`, less those that say whose it is. */
export const report = z.object({
  version: z.int(),
  mode: reportMode,
  language,
  age: z.int().optional(),
  startedAt: timestamp,
  endedAt: timestamp,
  writtenAt: timestamp,
  aiGenerated: z.literal(true),
  theme: claim.optional(),
  question: claim.optional(),
  concepts: z.array(concept),
  words: z.array(tally),
  steps: z.array(step),
  suggestions: z.array(claim),
  data: z.object({
    turns: z.int(),
    seconds: z.int(),
    typed: z.int(),
    tapped: z.int(),
    generated: z.int(),
    prepared: z.int(),
    moves: z.array(tally),
    /** What the mode took each turn to be about: a philosophy theme, or a topic in maths or code. */
    topics: z.array(tally),
    practice: z.object({ attempts: z.int(), hints: z.int(), errors: z.array(tally), outcome }).optional(),
  }),
  parts: z.array(part),
});
export type Report = z.infer<typeof report>;

/** A turn as reports know it: masked, and numbered among those that are no safeguarding matter. */
export const line = z.object({
  turn: z.int(),
  at: timestamp,
  said: z.string(),
  via: inputMethod.exclude(["group"]),
  replied: z.string(),
  source: z.enum(["generated", "prepared"]),
  move: z.string().optional(),
  model: z.string().optional(),
  promptVersion: z.string().optional(),
});
export type Line = z.infer<typeof line>;

/** For a researcher, the id and the name are both the pseudonym. */
const pupil = z.object({ id, name: z.string() });

const age = z.int().min(1).max(120);
const moment = z.iso.datetime({ offset: true, error: "must be a time such as 2026-09-01T00:00:00+08:00" });

export const reportFilter = z.object({
  modes: z.array(reportMode).max(4).optional(),
  minAge: age.optional(),
  maxAge: age.optional(),
  since: moment.optional(),
  until: moment.optional(),
});
export type ReportFilter = z.infer<typeof reportFilter>;

export const reportSearch = reportFilter.extend({
  pupil: id.optional(),
  step: stepKind.optional(),
  search: z.string().max(200).optional(),
});
export type ReportSearch = z.infer<typeof reportSearch>;

export const reportStaff = ["teacher", "researcher", "safeguarding", "admin"] as const;
export const reportReaders = [...reportStaff, "guardian"] as const;

export const listReports = operation({
  owner: "report",
  name: "list-reports",
  summary: "Search the reports on pupils in one's care or, for a researcher, on those with consent; latest first",
  roles: reportReaders,
  route: { method: "GET", path: "/api/reports" },
  input: reportSearch.extend(paging),
  output: pageOf(
    report
      .pick({ mode: true, age: true, startedAt: true })
      .extend({ id, pupil, title: z.string(), turns: z.int(), steps: z.array(stepKind), isPending: z.boolean() }),
  ),
});

export const getReport = operation({
  owner: "report",
  name: "get-report",
  summary: "Read a conversation's report, in its latest version or an earlier one, with the transcript; it is logged",
  roles: reportReaders,
  route: { method: "GET", path: "/api/reports/:id" },
  input: z.object({ id, version: z.int().min(1).optional() }),
  output: report.extend({ id, pupil, versions: z.array(z.int()), isQueued: z.boolean(), transcript: z.array(line) }),
});

export const regenerateReport = operation({
  owner: "report",
  name: "regenerate-report",
  summary: "Have the model write a further version, as soon as one is available",
  roles: reportStaff,
  route: { method: "POST", path: "/api/reports/:id/versions" },
  input: z.object({ id }),
  output: nothing,
});

export const traceConcepts = operation({
  owner: "report",
  name: "trace-concepts",
  summary: "Follow what one pupil meant by each concept, from conversation to conversation",
  roles: reportReaders,
  route: { method: "GET", path: "/api/pupils/:pupilId/concepts" },
  input: z.object({ pupilId: id }),
  output: z.object({
    pupil,
    concepts: z.array(
      z.object({
        term: z.string(),
        moments: z.array(
          z.object({ reportId: id, at: timestamp, meaning: z.string(), evidence: citation, changes: z.array(step) }),
        ),
      }),
    ),
  }),
});

export const describeCohort = operation({
  owner: "report",
  name: "describe-cohort",
  summary: "Count concepts, reasoning steps, the tutor's moves and safety alerts across the reports that one may read",
  roles: reportStaff,
  route: { method: "GET", path: "/api/cohort" },
  timeoutMs: 60_000,
  input: reportFilter,
  output: z.object({
    conversations: z.int(),
    pupils: z.int(),
    /** By the number of pupils who used each. */
    concepts: z.array(tally),
    steps: z.array(tally),
    moves: z.array(tally),
    outcomes: z.array(tally),
    stepsAfterMoves: z.array(z.object({ move: z.string(), kind: stepKind, count: z.int() })),
    /** Messages at each level. Absent for a researcher if the cohort is small enough to point at a child. */
    safety: z.object({ caution: z.int(), escalate: z.int() }).optional(),
  }),
});

export const exportReports = streamOperation({
  owner: "report",
  name: "export-reports",
  summary: "Download turns or reports; with `studyId`, from all the study's schools and under its pseudonyms",
  roles: reportStaff,
  route: { method: "GET", path: "/api/exports/:file" },
  produces: "file",
  input: reportSearch.extend({ file: z.enum(["turns.csv", "turns.jsonl", "reports.jsonl"]), studyId: id.optional() }),
  output: fileChunk,
});
