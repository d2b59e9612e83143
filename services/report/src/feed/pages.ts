import { groupBy, uniq } from "es-toolkit";
import type { Filter } from "mongodb";
import type { Retraction, Subscription, Whose } from "#contracts/research";
import { matching } from "../filter.ts";
import { pupilPseudonym, reportPseudonym } from "../pseudonyms.ts";
import type { Reporter } from "../reporter.ts";
import { type StoredCoverage, type StoredEntry, type StoredVersion, versionId } from "../store.ts";
import { consenting, setSharing } from "./consent.ts";
import { together } from "./together.ts";

const PAGE = 250;

export type Encoding = "json" | "protobuf";

export type Delivery<As extends Encoding = Encoding> = { cursor: number } & (
  | { kind: "report"; whose: Whose; body: StoredVersion[As] }
  | { kind: "retraction"; retraction: Retraction }
  | { kind: "caught-up" }
);

interface Reader {
  studyId: string;
  filter: Omit<Subscription, "cursor" | "replayOnly">;
  encoding: Encoding;
}

function entriesFor({ studyId, filter }: Reader, covered: StoredCoverage[]): Filter<StoredEntry> {
  const own = { studyId, school: { $in: covered.map(({ school }) => school) } };
  const common = covered
    .filter(({ isOpen }) => isOpen)
    .map(({ school, since }) => ({ school, _id: { $gt: since }, studyId: { $exists: false } }));
  return { $and: [{ $or: [own, ...common] }, { $or: [{ kind: "retraction" }, matching(filter)] }] };
}

/** Reads what a study is owed after a cursor, and says how far that reaches. Readers in step share the work. */
export function pager(reporter: Reporter) {
  const { coverage, entries, versions } = reporter;

  const bodiesOf = together(async (ids: string[], encoding: Encoding) => {
    const found = await versions
      .find({ _id: { $in: ids } }, { projection: { [encoding]: 1 }, batchSize: PAGE })
      .toArray();
    return new Map(found.map((version) => [version._id, version[encoding]]));
  });

  const refusersAmong = together(async (school: string, userIds: string[]) => {
    const given = new Set(await consenting(reporter.asService(school), userIds));
    const refusers = userIds.filter((userId) => !given.has(userId));
    // What is passed over now must be sent anew if consent returns, so the withdrawal is put on record first.
    for (const userId of refusers) await setSharing(reporter, userId, false);
    return refusers;
  });

  return together(async (reader: Reader, after: number, head: number) => {
    const { studyId, filter, encoding } = reader;
    const slug = filter.schools?.length ? { $in: filter.schools } : undefined;
    const covered = await coverage.find({ studyId, slug }).toArray();
    const page = await entries
      .find({ _id: { $gt: after, $lte: head }, ...entriesFor(reader, covered) })
      .sort({ _id: 1 })
      .hint({ _id: 1 })
      .limit(PAGE)
      .batchSize(PAGE)
      .toArray();

    const reports = page.filter((entry) => entry.kind === "report");
    const [bodies, ...refusals] = await Promise.all([
      bodiesOf(
        reports.map(({ reportId, version }) => versionId(reportId, version)),
        encoding,
      ),
      ...Object.entries(groupBy(reports, ({ school }) => school)).map(([school, some]) =>
        refusersAmong(school, uniq(some.map(({ userId }) => userId))),
      ),
    ]);
    const refusers = new Set(refusals.flat());
    const slugs = new Map(covered.map(({ school, slug }) => [school, slug]));

    const deliveries = page.flatMap((entry): Delivery[] => {
      const { _id: cursor, secret, reportId } = entry;
      const school = slugs.get(entry.school) ?? "";
      const pupil = secret && pupilPseudonym(secret, studyId);
      const report = secret && reportId && reportPseudonym(secret, studyId, reportId);
      if (entry.kind === "retraction") return [{ kind: "retraction", cursor, retraction: { school, pupil, report } }];
      const body = bodies.get(versionId(entry.reportId, entry.version));
      if (!body || !pupil || !report || refusers.has(entry.userId)) return [];
      return [{ kind: "report", cursor, whose: { id: report, pupil, school }, body }];
    });
    return { deliveries, through: page[PAGE - 1]?._id ?? head };
  });
}
