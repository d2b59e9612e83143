import { escapeRegExp } from "es-toolkit";
import type { Filter } from "mongodb";
import { QifaError } from "#contracts";
import { pupilsInCare, recordAudit } from "#contracts/identity";
import { withheldConversations } from "#contracts/incidents";
import { findPeople } from "#contracts/people";
import type { Line, ReportSearch } from "#contracts/reports";
import type { Context } from "#service-kit";
import { consenting } from "../feed/consent.ts";
import { matching } from "../filter.ts";
import { pupilPseudonym } from "../pseudonyms.ts";
import type { Reporter } from "../reporter.ts";
import type { StoredReport } from "../store.ts";
import { fold } from "../writing/transcript.ts";

type Owned = Pick<StoredReport, "userId" | "secret">;

/** The school's reports as one reader may see them: by name for pupils in their care, and otherwise by pseudonym. */
interface View {
  /** Includes the reports that are only counted. */
  scope: Filter<StoredReport>;
  /** Some are shown under a pseudonym. */
  isResearch: boolean;
  isInCare(userId: string): boolean;
  pupilsOf(reports: Owned[]): Promise<(report: Owned) => { id: string; name: string }>;
  /** The user id behind what `pupilsOf` gives as an id. */
  resolve(pupil: string): Promise<string>;
}

// Whoever may not see a report does not learn that it exists.
export const noSuchReport = () => new QifaError("not_found", "There is no such report.");

async function withheldFrom(context: Context): Promise<string[]> {
  if (!context.user.roles.includes("guardian")) return [];
  const [reader] = (await context.call(findPeople, { ids: [context.user.userId] })).items;
  const lists = await Promise.all(
    (reader?.childIds ?? []).map((userId) => context.call(withheldConversations, { userId })),
  );
  return lists.flatMap(({ conversationIds }) => conversationIds);
}

export async function viewOf({ participants }: Reporter, context: Context): Promise<View> {
  const { school, userId: readerId, roles } = context.user;
  const [care, withheld] = await Promise.all([context.call(pupilsInCare, { userId: readerId }), withheldFrom(context)]);
  const isResearch = roles.includes("researcher") && !care.wholeSchool;
  const studied = isResearch ? await consenting(context) : [];
  const named = new Set(care.pupilIds);
  const isInCare = (userId: string) => care.wholeSchool || named.has(userId);

  return {
    scope: { school, _id: { $nin: withheld }, userId: care.wholeSchool ? undefined : { $in: [...named, ...studied] } },
    isResearch,
    isInCare,
    async pupilsOf(reports) {
      const ids = [...new Set(reports.map(({ userId }) => userId))].filter(isInCare);
      const people = ids.length > 0 ? (await context.call(findPeople, { ids })).items : [];
      const names = new Map(people.map(({ id, name }) => [id, name]));
      return ({ userId, secret }) => {
        if (isInCare(userId)) return { id: userId, name: names.get(userId) ?? "" };
        const pseudonym = pupilPseudonym(secret, readerId);
        return { id: pseudonym, name: pseudonym };
      };
    },
    async resolve(pupil) {
      if (isInCare(pupil)) return pupil;
      const candidates = await participants.find({ _id: { $in: studied } }).toArray();
      const found = candidates.find(({ secret }) => pupilPseudonym(secret, readerId) === pupil);
      if (!found) throw new QifaError("not_found", "There is no such pupil.");
      return found._id;
    },
  };
}

/** Every word of a search must occur. They are matched as substrings, since Chinese has no spaces to go by. */
export function searching(scope: Filter<StoredReport>, asked: ReportSearch, userId?: string): Filter<StoredReport> {
  const words = fold(asked.search ?? "").match(/[^\s\0]+/g) ?? [];
  return {
    $and: [
      scope,
      { ...matching(asked), userId, isEmpty: false, "report.steps.kind": asked.step },
      ...words.map((word) => ({ text: { $regex: escapeRegExp(word) } })),
    ],
  };
}

export const logRead = (context: Context, action: string, about: { subjectId?: string; resourceId?: string } = {}) =>
  context.call(recordAudit, { actorId: context.user.userId, action, ...about });

/** Finds a report that the caller may read, and logs the act first. */
export async function visibleReport(reporter: Reporter, id: string, action: string, context: Context) {
  const view = await viewOf(reporter, context);
  const stored = await reporter.reports.findOne({ $and: [view.scope, { _id: id, isEmpty: false }] });
  if (!stored) throw noSuchReport();
  await logRead(context, action, { subjectId: stored.userId, resourceId: id });
  return { stored, view };
}

export async function transcriptOf({ transcripts }: Reporter, reportId: string): Promise<Line[]> {
  const stretches = await transcripts.find({ reportId }, { sort: { firstTurn: 1 } }).toArray();
  return stretches.flatMap(({ lines }) => lines);
}
