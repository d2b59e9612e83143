import { uniq } from "es-toolkit";
import { QifaError } from "#contracts";
import { getReport, listReports, type Report } from "#contracts/reports";
import { latestFirst } from "#service-kit";
import type { Reporter } from "../reporter.ts";
import { versionId } from "../store.ts";
import { isPending } from "../writing/compose.ts";
import { logRead, searching, transcriptOf, viewOf, visibleReport } from "./view.ts";

export function serveReading(reporter: Reporter): void {
  const { reports, versions, jobs } = reporter;

  reporter.serve(listReports, async (asked, context) => {
    const view = await viewOf(reporter, context);
    const subjectId = asked.pupil && (await view.resolve(asked.pupil));
    const filter = searching(view.scope, asked, subjectId);
    await logRead(context, "report.list", { subjectId });
    const { items, nextCursor } = await latestFirst(reports, filter, asked, (stored) => stored);
    const pupilOf = await view.pupilsOf(items);
    return {
      nextCursor,
      items: items.map(({ _id, title, report, ...owner }) => ({
        ...report,
        id: _id,
        title,
        pupil: pupilOf(owner),
        turns: report.data.turns,
        steps: uniq(report.steps.map(({ kind }) => kind)),
        isPending: isPending(report),
      })),
    };
  });

  reporter.serve(getReport, async ({ id, version }, context) => {
    const { stored, view } = await visibleReport(reporter, id, "report.read", context);
    const [found, numbers, transcript, job, pupilOf] = await Promise.all([
      versions.findOne({ _id: versionId(id, version ?? stored.report.version) }),
      versions.distinct("version", { reportId: id }),
      transcriptOf(reporter, id),
      jobs.findOne({ _id: id }),
      view.pupilsOf([stored]),
    ]);
    if (!found) throw new QifaError("not_found", "There is no such version of this report.");
    const report = JSON.parse(found.json.toString("utf8")) as Report;
    return {
      ...report,
      id,
      pupil: pupilOf(stored),
      versions: numbers.sort((a, b) => a - b),
      isQueued: job !== null,
      transcript: transcript.slice(0, report.data.turns),
    };
  });
}
