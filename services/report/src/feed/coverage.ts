import type { ClientSession } from "mongodb";
import type { StudyAccess } from "#contracts/research";
import type { Reporter } from "../reporter.ts";
import type { NewEntry, StoredCoverage } from "../store.ts";

const COPIED_AT_ONCE = 2_000;

const isGranted = (study: StudyAccess, school: string) => study.schools.some(({ id }) => id === school);

const isUpToDate = (study: StudyAccess, known: StoredCoverage[]) =>
  study.schools.every(({ id }) => known.some(({ school }) => school === id)) &&
  known.every(({ school, isOpen, since, copiedTo }) => isOpen === isGranted(study, school) && copiedTo >= since);

/** One step towards the study's grants. Returns the entries that it calls for. */
async function advance({ coverage, entries }: Reporter, study: StudyAccess, session: ClientSession, head: number) {
  const studyId = study.id;
  const known = await coverage.find({ studyId }, { session }).toArray();
  const added: NewEntry[] = [];

  for (const { id: school, slug } of study.schools) {
    if (known.some((row) => row.school === school && row.isOpen)) continue;
    // Before its first reading a study holds no cursor, so there is nothing that it could have passed over.
    const $set = { slug, isOpen: true, since: known.length === 0 ? 0 : head, copiedTo: 0 };
    await coverage.updateOne({ studyId, school }, { $set }, { session, upsert: true });
  }

  for (const { school, since, copiedTo } of known.filter(({ isOpen }) => isOpen)) {
    if (!isGranted(study, school)) {
      await coverage.updateOne({ studyId, school }, { $set: { isOpen: false, copiedTo: since } }, { session });
      await entries.deleteMany({ studyId, school }, { session });
      added.push({ kind: "retraction", school, studyId });
    } else if (copiedTo < since) {
      const passed = {
        _id: { $gt: copiedTo, $lte: since },
        school,
        kind: "report",
        studyId: { $exists: false },
      } as const;
      const some = await entries.find(passed, { session, sort: { _id: 1 }, limit: COPIED_AT_ONCE }).toArray();
      await coverage.updateOne({ studyId, school }, { $set: { copiedTo: some.at(-1)?._id ?? since } }, { session });
      added.push(...some.map((entry) => ({ ...entry, studyId })));
    }
  }
  return added;
}

/**
 * Brings the stream in line with a study's grants. A school that grants late has its earlier reports repeated at the
 * end for that study, and one that withdraws is retracted, so a reader learns of both from any cursor.
 */
export async function cover(reporter: Reporter, study: StudyAccess): Promise<StoredCoverage[]> {
  for (;;) {
    const known = await reporter.coverage.find({ studyId: study.id }).toArray();
    if (isUpToDate(study, known)) return known;
    await reporter.feed.change((session, head) => advance(reporter, study, session, head));
  }
}
