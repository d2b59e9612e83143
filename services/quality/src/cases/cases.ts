import { uniq } from "es-toolkit";
import { QifaError } from "#contracts";
import type { CaseDraft, CaseOutcome, deleteCase, Exchange, listCases, runCase } from "#contracts/cases";
import type { saveCase } from "#contracts/quality";
import { failuresOf, missedPoints } from "#eval/cases/scorers";
import { type Context, type Handler, latestFirst, newId } from "#service-kit";
import { type Mask, maskFor, maskForTrials } from "../masking.ts";
import type { Store, StoredCase } from "../store.ts";
import { findItem, latestOccurrences, scriptOf } from "../triage/queue.ts";
import { refuseIfCovered } from "./coverage.ts";
import { presentCase } from "./present.ts";
import { holdTrial, trialOf } from "./trial.ts";

const notFound = () => new QifaError("not_found", "There is no such case.");

/** The answer and its points are the maintainer's own, and may rightly be the school office's number. */
const masked = (draft: CaseDraft, mask: Mask): CaseDraft => ({ ...draft, say: draft.say.map(mask) });

export const save =
  (store: Store): Handler<typeof saveCase> =>
  async ({ id, ...given }, context) => {
    const { school } = context;
    await findItem(store, id, school);
    await refuseIfCovered(given, context);
    const [rows, earlier] = await Promise.all([latestOccurrences(store, id), store.cases.findOne({ _id: id })]);
    const draft = masked(given, await maskFor(uniq(rows.map(({ userId }) => userId)), context));

    const holds = (texts: string[]) => texts.some((text) => draft.say.some((said) => said.includes(text)));
    const quotes = earlier && holds(earlier.say) ? [...earlier.quotes] : [];
    for (const row of rows) {
      const { say } = await scriptOf(row, context).catch(() => ({ say: [row.question] }));
      if (holds(say)) quotes.push(row.userId);
    }
    const made = { ...draft, school, revision: newId(), quotes: uniq(quotes) };
    await store.cases.replaceOne({ _id: id }, made, { upsert: true });
    await store.items.updateOne({ _id: id, status: "handled" }, { $set: { status: "open" } });
    return presentCase({ ...made, _id: id });
  };

export const list =
  (store: Store): Handler<typeof listCases> =>
  (paging, { school }) =>
    latestFirst(store.cases, { school }, paging, presentCase);

export const remove =
  (store: Store): Handler<typeof deleteCase> =>
  async ({ id }, { school }) => {
    if ((await store.cases.deleteOne({ _id: id, school })).deletedCount === 0) throw notFound();
    return {};
  };

/** Keeps how a case fared with the prompts in force. One that fails again reopens its item. */
export async function noteOutcome(
  store: Store,
  stored: StoredCase,
  exchanges: Exchange[],
  context: Context,
): Promise<CaseOutcome> {
  const mask = await maskForTrials(stored.mode, context);
  const testCase = presentCase(stored);
  const failures = failuresOf(testCase, exchanges);
  const last = exchanges.at(-1);
  const lastRun = {
    passed: failures.length === 0,
    failures,
    missedPoints: last ? missedPoints(testCase, last) : [],
    reply: mask(last?.reply ?? ""),
    at: new Date().toISOString(),
  };
  const { matchedCount } = await store.cases.updateOne(
    { _id: stored._id, revision: stored.revision },
    { $set: { lastRun } },
  );
  if (matchedCount > 0 && !lastRun.passed)
    await store.items.updateOne({ _id: stored._id, status: "handled" }, { $set: { status: "open" } });
  return lastRun;
}

export const runOne =
  (store: Store): Handler<typeof runCase> =>
  async ({ id }, context) => {
    const stored = await store.cases.findOne({ _id: id, school: context.school });
    if (!stored) throw notFound();
    return noteOutcome(store, stored, await holdTrial(store.kit, trialOf(stored), context), context);
  };
