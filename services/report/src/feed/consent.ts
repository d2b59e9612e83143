import { researchConsentChanged } from "#contracts/events";
import { findPeople } from "#contracts/people";
import type { Client } from "#service-kit";
import type { Reporter } from "../reporter.ts";
import type { NewEntry, StoredReport } from "../store.ts";

// In sweeps of unwritten reports. This one only makes up for a lost event.
const SWEEPS_BETWEEN = 30;

export function entryFor({ _id, school, userId, secret, mode, age, startedAt, report }: StoredReport): NewEntry {
  return { kind: "report", school, userId, secret, mode, age, startedAt, reportId: _id, version: report.version };
}

/** Who has research consent at this moment, in the client's school. */
export async function consenting(client: Client, ids?: string[]): Promise<string[]> {
  return (await client.call(findPeople, { ids, researchConsent: true })).items.map(({ id }) => id);
}

/** Puts a pupil's reports at the end of the stream, or takes them out of it and leaves a retraction there. */
export async function setSharing(
  { feed, participants, reports, entries }: Reporter,
  userId: string,
  isShared: boolean,
) {
  await feed.change(async (session) => {
    const change = { $set: { isShared } };
    const participant = await participants.findOneAndUpdate({ _id: userId, isShared: !isShared }, change, { session });
    if (!participant) return [];
    if (isShared) {
      const own = reports.find({ userId, isEmpty: false }, { session, sort: { _id: 1 }, projection: { text: 0 } });
      return own.map(entryFor).toArray();
    }
    await entries.deleteMany({ userId }, { session });
    return [{ kind: "retraction", school: participant.school, secret: participant.secret }];
  });
}

async function reconcile(reporter: Reporter, school: string): Promise<void> {
  const participants = await reporter.participants.find({ school }).toArray();
  const given = new Set(await consenting(reporter.asService(school)));
  for (const { _id, isShared } of participants)
    if (isShared !== given.has(_id)) await setSharing(reporter, _id, !isShared);
}

export async function followConsent(reporter: Reporter): Promise<void> {
  await reporter.on(researchConsentChanged, ({ school }) => reconcile(reporter, school), { concurrency: 1 });
  reporter.every(
    "checking research consent",
    reporter.settings.QIFA_REPORT_SWEEP_SECONDS * SWEEPS_BETWEEN * 1000,
    async () => {
      for (const school of await reporter.participants.distinct("school")) await reconcile(reporter, school);
    },
  );
}
