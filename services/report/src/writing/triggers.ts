import { setMaxListeners } from "node:events";
import { QifaError } from "#contracts";
import { conversationEnded, messageScreenedLate } from "#contracts/events";
import { listEnded } from "#contracts/record";
import { regenerateReport } from "#contracts/reports";
import { visibleReport } from "../console/view.ts";
import type { Reporter } from "../reporter.ts";
import { type Request, request, work, workOff } from "./jobs.ts";
import { writer } from "./write.ts";

const MOST_VERSIONS = 50;
const ENDED_AT_ONCE = 500;

/** Finds the conversations whose end, or a later verdict, may not have been heard of. */
async function requestMissed(reporter: Reporter, before: Date): Promise<void> {
  const { bookmarks, reports, jobs } = reporter;
  for (;;) {
    const after = (await bookmarks.findOne({ _id: "ended" }))?.endedAt;
    const ended = await reporter
      .asService()
      .call(listEnded, { after, before: before.toISOString(), limit: ENDED_AT_ONCE });
    for (const { conversationId: _id, school, userId, lastTurn, isRevised } of ended) {
      const reached = { _id, lastTurn: { $gte: lastTurn } };
      const isKnown = (await jobs.countDocuments(reached)) > 0 || (await reports.countDocuments(reached)) > 0;
      if ((isRevised || !isKnown) && !reporter.isErased(userId))
        await request(reporter, { _id, school, userId, lastTurn });
    }
    const last = ended.at(-1);
    if (!last) return;
    await bookmarks.updateOne({ _id: "ended" }, { $max: { endedAt: last.endedAt } }, { upsert: true });
  }
}

/** Everything that makes a report due. */
export async function startWriting(reporter: Reporter): Promise<void> {
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  reporter.onStopping(() => stop.abort());
  const write = writer(reporter, stop.signal);

  async function writeNow(owed: Request) {
    await request(reporter, owed);
    await work(reporter, write, { _id: owed._id });
  }

  await reporter.on(
    conversationEnded,
    ({ school, key, data: { userId, lastTurn } }) => writeNow({ _id: key, school, userId, lastTurn }),
    { concurrency: 32 },
  );

  // Safety reads a message again once a model is back, which may be long after the report.
  await reporter.on(messageScreenedLate, async ({ school, key, data }) => {
    const covering = { _id: key, school, lastTurn: { $gte: data.turn } };
    const found = (await reporter.jobs.findOne(covering)) ?? (await reporter.reports.findOne(covering));
    if (found) await writeNow({ _id: key, school, userId: found.userId, lastTurn: found.lastTurn });
  });

  reporter.serve(regenerateReport, async ({ id }, context) => {
    const { stored } = await visibleReport(reporter, id, "report.regenerate", context);
    if (stored.report.version >= MOST_VERSIONS) {
      throw new QifaError("conflict", `A report is regenerated only up to version ${MOST_VERSIONS}.`);
    }
    if (await reporter.jobs.findOne({ _id: id, regenerate: true })) return {};
    await request(reporter, { ...stored, regenerate: true });
    reporter.inBackground("regenerating a report", () => work(reporter, write, { _id: id }));
    return {};
  });

  const pauseMs = reporter.settings.QIFA_REPORT_SWEEP_SECONDS * 1000;
  // It keeps behind the clock, so that an end whose write is still under way is not passed over.
  reporter.every("finding unwritten reports", pauseMs, () =>
    requestMissed(reporter, new Date(Date.now() - 3 * pauseMs)),
  );
  reporter.every("writing overdue reports", pauseMs, () => workOff(reporter, write, false, stop.signal));
  reporter.every("filling in pending reports", pauseMs, () => workOff(reporter, write, true, stop.signal));
}
