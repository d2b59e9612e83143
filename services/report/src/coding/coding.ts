import { groupBy, isEqual } from "es-toolkit";
import { QifaError } from "#contracts";
import { findPeople } from "#contracts/people";
import { measureAgreement, nextToCode, submitCodes, type TurnCode } from "#contracts/research";
import { type Context, isDuplicateKey } from "#service-kit";
import { logRead, noSuchReport, transcriptOf, viewOf } from "../console/view.ts";
import { consenting } from "../feed/consent.ts";
import type { Reporter } from "../reporter.ts";
import { isTyped } from "../writing/transcript.ts";
import { agreementOf, modelCodes, type Pair } from "./agreement.ts";

export function serveCoding(reporter: Reporter): void {
  const { reports, codings } = reporter;

  /** Coding is research, so it needs consent even of a pupil in the coder's care. */
  async function codable(context: Context) {
    const [{ scope }, given] = await Promise.all([viewOf(reporter, context), consenting(context)]);
    return { $and: [scope, { userId: { $in: given }, "report.data.typed": { $gt: 0 } }] };
  }

  reporter.serve(nextToCode, async ({ mode }, context) => {
    const coded = await codings.distinct("reportId", { coderId: context.user.userId });
    const waiting = { ...(await codable(context)), mode, _id: { $nin: coded } };
    const [next, remaining] = await Promise.all([
      reports.findOne(waiting, { sort: { _id: 1 } }),
      reports.countDocuments(waiting),
    ]);
    if (!next) return { remaining };
    await logRead(context, "report.code", { subjectId: next.userId, resourceId: next._id });
    return { remaining, sheet: { id: next._id, transcript: await transcriptOf(reporter, next._id) } };
  });

  reporter.serve(submitCodes, async ({ id: reportId, codes }, context) => {
    const stored = await reports.findOne({ ...(await codable(context)), _id: reportId });
    if (!stored) throw noSuchReport();
    const typed = (await transcriptOf(reporter, reportId)).filter(isTyped).map(({ turn }) => turn);
    if (
      !isEqual(
        codes.map(({ turn }) => turn).sort((a, b) => a - b),
        typed,
      )
    ) {
      throw new QifaError(
        "invalid_input",
        `codes: must hold one code for each typed turn, which are ${typed.join(", ")}`,
      );
    }
    const { school, userId } = stored;
    // Agreement is shown once the codes are in, so codes that could still be changed would not be blind.
    await codings
      .insertOne({ school, userId, reportId, coderId: context.user.userId, codes })
      .catch((error: unknown) => {
        throw isDuplicateKey(error) ? new QifaError("conflict", "You have already coded this conversation.") : error;
      });
    return {};
  });

  reporter.serve(measureAgreement, async (_, context) => {
    const { school, userId: coderId } = context.user;
    const own = await codings.find({ school, coderId, userId: { $in: await consenting(context) } }).toArray();
    const ownCodes = new Map(own.map(({ reportId, codes }) => [reportId, codes]));
    const ids = { $in: [...ownCodes.keys()] };
    const [coded, others] = await Promise.all([
      reports.find({ _id: ids }, { projection: { "report.steps": 1, "report.parts": 1 } }).toArray(),
      codings.find({ reportId: ids, coderId: { $ne: coderId } }).toArray(),
    ]);
    const paired = (reportId: string, codeOf?: (turn: number) => TurnCode | undefined) =>
      (ownCodes.get(reportId) ?? []).flatMap(({ turn, code }): Pair[] => {
        const theirs = codeOf?.(turn);
        return theirs ? [[code, theirs]] : [];
      });

    const byColleague = groupBy(others, (coding) => coding.coderId);
    const colleagues = (await context.call(findPeople, { ids: Object.keys(byColleague) })).items;
    const withColleagues = colleagues.map(({ id, name }) => {
      const pairs = (byColleague[id] ?? []).flatMap(({ reportId, codes }) => {
        const theirs = new Map(codes.map(({ turn, code }) => [turn, code]));
        return paired(reportId, (turn) => theirs.get(turn));
      });
      return { colleague: { id, name }, ...agreementOf(pairs) };
    });
    const withModel = agreementOf(coded.flatMap(({ _id, report }) => paired(_id, modelCodes(report))));
    return { items: [withModel, ...withColleagues].filter(({ turns }) => turns > 0) };
  });
}
