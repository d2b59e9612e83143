import { existsSync } from "node:fs";
import { uniq } from "es-toolkit";
import { type ModeName, QifaError } from "#contracts";
import type { Exchange, getRun as getting, Run, startRun as starting, TestCase } from "#contracts/cases";
import { findPromptVersion } from "#contracts/prompts";
import { scorersFor } from "#eval/cases/scorers";
import { shippedCases } from "#eval/cases/shipped";
import { compare } from "#eval/runner/compare";
import { type CaseResult, runCases, type SuiteResult } from "#eval/runner/evaluate";
import { type Context, type Handler, newId } from "#service-kit";
import { type Mask, maskForTrials } from "../masking.ts";
import type { Store, StoredCase } from "../store.ts";
import { noteOutcome } from "./cases.ts";
import { presentCase } from "./present.ts";
import { holdTrial, trialOf } from "./trial.ts";

/** Few, because pupils are waiting for the same model. */
const AT_ONCE = 4;
const HEARTBEAT_MS = 1_000;
const SILENCE_MS = 30_000;
const CHANGES_KEPT = 200;

/** Those that need no document or exercise, and so can run in any school. */
async function portableCases(mode: ModeName): Promise<TestCase[]> {
  if (!existsSync(shippedCases(mode))) return [];
  const { readCaseFile } = await import("#eval/cases/case-file");
  const { cases, documents } = await readCaseFile(shippedCases(mode));
  return documents.length > 0 ? [] : cases.filter(({ exercise }) => !exercise);
}

export const startRun =
  (store: Store): Handler<typeof starting> =>
  async ({ promptVersionId }, context) => {
    const { school } = context;
    const prompt = promptVersionId ? await context.call(findPromptVersion, { id: promptVersionId }) : undefined;
    const own = await store.cases.find({ school, mode: prompt?.mode }).toArray();
    const cases = [...own.map(presentCase), ...(prompt ? await portableCases(prompt.mode) : [])];
    if (cases.length === 0) throw new QifaError("conflict", "There are no cases to run yet.");
    if (await store.runs.findOne({ school, isDone: false, aliveAt: { $gt: new Date(Date.now() - SILENCE_MS) } })) {
      throw new QifaError("conflict", "A run is already under way. Wait for it to end.");
    }

    const id = newId();
    const quotes = uniq(own.flatMap(({ quotes }) => quotes));
    const total = cases.length * (prompt ? 2 : 1);
    await store.runs.insertOne({
      _id: id,
      school,
      quotes,
      total,
      done: 0,
      isDone: false,
      aliveAt: new Date(),
      sides: [],
      changes: [],
    });
    store.kit.inBackground("running cases", () => carryOut(store, { id, cases, own, promptVersionId }, context));
    return { id };
  };

interface Planned {
  id: string;
  cases: TestCase[];
  own: StoredCase[];
  promptVersionId: string | undefined;
}

async function carryOut(store: Store, { id, cases, own, promptVersionId }: Planned, context: Context): Promise<void> {
  const { kit, runs } = store;
  let done = 0;
  let isStopping = false;
  const stopListening = kit.onStopping(() => {
    isStopping = true;
  });
  const heartbeat = setInterval(() => {
    kit.inBackground("noting a run's progress", () =>
      runs.updateOne({ _id: id }, { $max: { done, aliveAt: new Date() } }),
    );
  }, HEARTBEAT_MS);

  async function ask(testCase: TestCase, version?: string): Promise<Exchange[]> {
    if (isStopping) throw new QifaError("unavailable", "The service is stopping.");
    const exchanges = await holdTrial(kit, trialOf(testCase, version), context);
    const stored = own.find(({ _id }) => _id === testCase.id);
    if (stored && !version) await noteOutcome(store, stored, exchanges, context);
    return exchanges;
  }
  const runWith = (version?: string) =>
    runCases({
      name: id,
      cases,
      scorers: scorersFor(cases),
      concurrency: AT_ONCE,
      ask: (testCase) => ask(testCase, version),
      onProgress: () => done++,
    });

  try {
    const current = await runWith();
    const edited = promptVersionId ? await runWith(promptVersionId) : undefined;
    const mask = await maskForTrials(cases[0]?.mode, context);
    if (!isStopping)
      await runs.updateOne({ _id: id }, { $set: { done, isDone: true, ...summarise(current, edited, mask) } });
  } finally {
    clearInterval(heartbeat);
    stopListening();
  }
}

function summarise(current: SuiteResult, edited: SuiteResult | undefined, mask: Mask): Pick<Run, "sides" | "changes"> {
  const replies = ({ output, error }: CaseResult) =>
    error ?? (output as Exchange[]).map(({ reply }) => mask(reply)).join("\n\n");
  const changes = edited ? compare(current, edited).changes.slice(0, CHANGES_KEPT) : [];
  return {
    sides: [current, ...(edited ? [edited] : [])].map(({ passed, figures, cases }) => ({
      passed,
      errors: cases.filter(({ error }) => error).length,
      figures: figures.map(({ name, count, n, interval }) => ({ name, count, n, interval })),
    })),
    changes: changes.map(({ before, after, ...change }) => ({
      ...change,
      said: (after.case as TestCase).say.join("\n\n"),
      before: replies(before),
      after: replies(after),
    })),
  };
}

export const getRun =
  (store: Store): Handler<typeof getting> =>
  async ({ id }, { school }) => {
    const found = await store.runs.findOne({ _id: id, school });
    if (!found) throw new QifaError("not_found", "There is no such run.");
    const { isDone, aliveAt, done, total, sides, changes } = found;
    const status = isDone ? "done" : Date.now() - aliveAt.getTime() < SILENCE_MS ? "running" : "interrupted";
    return { id, status, done, total, sides, changes } as const;
  };
