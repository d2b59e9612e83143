import { QifaError } from "#contracts";
import { findPeople } from "#contracts/people";
import { type Concept, type Report, type Step, traceConcepts } from "#contracts/reports";
import type { Reporter } from "../reporter.ts";
import { fold } from "../writing/transcript.ts";
import { logRead, searching, viewOf } from "./view.ts";

const MOST_REPORTS = 1_000;

const bearsOn = ({ term, evidence }: Concept, { earlier, evidence: later }: Step) =>
  earlier !== undefined &&
  [earlier, later].some(({ turn, quotation }) => turn === evidence.turn || fold(quotation).includes(term));

/** Each term with its moments, oldest first. The terms that came up most often lead. */
function trace(reports: { _id: string; report: Report }[]) {
  const moments = reports.flatMap(({ _id: reportId, report }) =>
    report.concepts.map((concept) => ({
      ...concept,
      reportId,
      at: report.startedAt,
      changes: report.steps.filter((step) => bearsOn(concept, step)),
    })),
  );
  const byTerm = new Map<string, typeof moments>();
  for (const moment of moments.sort((a, b) => a.at.localeCompare(b.at))) {
    byTerm.set(moment.term, [...(byTerm.get(moment.term) ?? []), moment]);
  }
  return Array.from(byTerm, ([term, moments]) => ({ term, moments })).sort(
    (a, b) => b.moments.length - a.moments.length,
  );
}

export function serveConcepts(reporter: Reporter): void {
  reporter.serve(traceConcepts, async ({ pupilId }, context) => {
    const view = await viewOf(reporter, context);
    const userId = await view.resolve(pupilId);
    const [person] = (await context.call(findPeople, { ids: [userId] })).items;
    if (!person) throw new QifaError("not_found", "There is no such pupil.");
    await logRead(context, "report.trace", { subjectId: userId });
    const latest = { sort: { _id: -1 }, limit: MOST_REPORTS, projection: { report: 1 } } as const;
    const reports = await reporter.reports.find(searching(view.scope, {}, userId), latest).toArray();
    return { pupil: { id: pupilId, name: view.isInCare(userId) ? person.name : pupilId }, concepts: trace(reports) };
  });
}
