import type { Filter } from "mongodb";
import { QifaError } from "#contracts";
import { recordAudit, whoAmI } from "#contracts/identity";
import type { ReportSearch } from "#contracts/reports";
import { authenticateStudy, type Whose } from "#contracts/research";
import type { Context } from "#service-kit";
import { consenting } from "../feed/consent.ts";
import { pupilPseudonym, reportPseudonym } from "../pseudonyms.ts";
import type { Reporter } from "../reporter.ts";
import type { StoredReport } from "../store.ts";
import { logRead, searching, viewOf } from "./view.ts";

export const BATCH = 250;

export type Batch = (StoredReport & { whose: Whose })[];

/** Some of one school's reports, and how to say whose they are. One that gets no name is left out. */
interface Source {
  filter: Filter<StoredReport>;
  name(reports: StoredReport[]): Promise<(report: StoredReport) => Whose | undefined>;
}

/** Consent is asked for each batch, since an export can outlast it. */
async function stillConsenting(client: Context, userIds: string[]): Promise<Set<string>> {
  return new Set(userIds.length > 0 ? await consenting(client, [...new Set(userIds)]) : []);
}

export async function ownSchool(reporter: Reporter, asked: ReportSearch, context: Context): Promise<Source[]> {
  const view = await viewOf(reporter, context);
  const subjectId = asked.pupil && (await view.resolve(asked.pupil));
  const filter = searching(view.scope, asked, subjectId);
  const { id: readerId, school } = await context.asCaller.call(whoAmI, {});
  await logRead(context, "report.export", { subjectId });
  async function name(reports: StoredReport[]) {
    const studied = reports.map(({ userId }) => userId).filter((userId) => !view.isInCare(userId));
    const [pupilOf, given] = await Promise.all([view.pupilsOf(reports), stillConsenting(context, studied)]);
    return (report: StoredReport) => {
      const known = { pupil: pupilOf(report).name, school: school.slug };
      if (view.isInCare(report.userId)) return { id: report._id, ...known };
      return given.has(report.userId)
        ? { id: reportPseudonym(report.secret, readerId, report._id), ...known }
        : undefined;
    };
  }
  return [{ filter, name }];
}

export async function studySchools(
  reporter: Reporter,
  id: string,
  asked: ReportSearch,
  context: Context,
): Promise<Source[]> {
  if (asked.pupil) throw new QifaError("invalid_input", "pupil: cannot be given with studyId");
  const { ownerId, schools } = await context.call(authenticateStudy, { id, ownerId: context.user.userId });
  if (schools.length === 0) throw new QifaError("forbidden", "No school has granted this study yet.");
  return Promise.all(
    schools.map(async ({ id: school, slug }) => {
      const client = reporter.asService(school);
      const filter = searching({ school }, asked);
      await client.call(recordAudit, { actorId: ownerId, action: "report.export", resourceId: id });
      async function name(reports: StoredReport[]) {
        const given = await stillConsenting(
          client,
          reports.map(({ userId }) => userId),
        );
        return ({ _id, userId, secret }: StoredReport) =>
          given.has(userId)
            ? { id: reportPseudonym(secret, id, _id), pupil: pupilPseudonym(secret, id), school: slug }
            : undefined;
      }
      return { filter, name };
    }),
  );
}

export async function* batchesOf({ reports }: Reporter, sources: Source[], projection: object): AsyncGenerator<Batch> {
  for (const { filter, name } of sources) {
    // A query for each batch, because MongoDB closes a cursor that a slow download leaves idle.
    for (let after = ""; ; ) {
      const options = { sort: { _id: 1 }, limit: BATCH, batchSize: BATCH, projection } as const;
      const some = await reports.find({ _id: { $gt: after }, ...filter }, options).toArray();
      const last = some.at(-1);
      if (!last) break;
      after = last._id;
      const whoseIs = await name(some);
      yield some.flatMap((report) => {
        const whose = whoseIs(report);
        return whose ? { ...report, whose } : [];
      });
    }
  }
}
