import { randomBytes } from "node:crypto";
import { chunk } from "es-toolkit";
import { Binary } from "mongodb";
import { QifaError } from "#contracts";
import type { Report } from "#contracts/reports";
import { consenting, entryFor } from "../feed/consent.ts";
import { encodeReport } from "../grpc/wire.ts";
import type { Reporter } from "../reporter.ts";
import { type StoredJob, type StoredReport, versionId } from "../store.ts";
import { opening } from "./counted.ts";
import type { Material } from "./material.ts";
import { fold, isTyped } from "./transcript.ts";

const LINES_TO_A_DOCUMENT = 50;
const SEARCHED_LENGTH = 200_000;

/** Whether safety has since flagged a turn that the earlier report was made from. */
export const isTainted = (earlier: StoredReport, { turns }: Material): boolean =>
  earlier.sourceTurns.some((number, index) => turns[index]?.number !== number);

function toStored({ _id, school, userId, lastTurn }: StoredJob, material: Material, report: Report) {
  const { conversation, turns, digest, lastSpokenAt, safety } = material;
  const { mode, age, theme, question, concepts } = report;
  const first = conversation.lines.find(isTyped) ?? conversation.lines[0];
  const searched = [theme?.text, question?.text, ...concepts.map(({ meaning }) => meaning)];
  return {
    ...{ _id, school, userId, lastTurn, mode, age, report, digest, lastSpokenAt, safety },
    startedAt: first ? new Date(report.startedAt) : lastSpokenAt,
    title: question?.text ?? theme?.text ?? (first ? opening(first).quotation : ""),
    text: fold([...searched, ...conversation.lines.map(({ said }) => said)].join("\n")).slice(0, SEARCHED_LENGTH),
    isEmpty: !first,
    sourceTurns: turns.map(({ number }) => number),
  };
}

/** Stores a version and its entry in the stream, both or neither. */
export async function save(reporter: Reporter, job: StoredJob, material: Material, report: Report): Promise<void> {
  const { reports, versions, transcripts, participants, entries, codings } = reporter;
  const { _id: reportId, school, userId } = job;
  const { version } = report;
  const owner = { school, userId, reportId };
  const encoded = { json: new Binary(Buffer.from(JSON.stringify(report))), protobuf: new Binary(encodeReport(report)) };
  const stretches = chunk(material.conversation.lines, LINES_TO_A_DOCUMENT);
  const hasConsent = (await consenting(reporter.asService(school), [userId])).length > 0;

  await reporter.feed.change(async (session) => {
    // If the report was asked for again meanwhile, this material may hold a turn that has since been flagged.
    const isWanted = await reporter.jobs.findOne({ _id: reportId, token: job.token }, { session });
    if (!isWanted || reporter.isErased(userId)) return [];
    const earlier = await reports.findOne({ _id: reportId }, { session });
    if ((earlier?.report.version ?? 0) !== version - 1) {
      throw new QifaError("conflict", "Another version of this report was written meanwhile.");
    }
    const known = await participants.findOne({ _id: userId }, { session });
    const { secret, isShared } = known ?? { secret: randomBytes(24).toString("base64url"), isShared: hasConsent };
    if (!known) await participants.insertOne({ _id: userId, school, secret, isShared }, { session });

    const retracts = earlier !== null && isTainted(earlier, material);
    for (const collection of retracts ? [entries, versions, codings, transcripts] : [transcripts]) {
      await collection.deleteMany({ reportId }, { session });
    }
    const stored = { ...toStored(job, material, report), secret };
    await reports.replaceOne({ _id: reportId }, stored, { session, upsert: true });
    await versions.insertOne({ _id: versionId(reportId, version), ...owner, version, ...encoded }, { session });
    for (const [index, lines] of stretches.entries()) {
      await transcripts.insertOne({ ...owner, firstTurn: index * LINES_TO_A_DOCUMENT + 1, lines }, { session });
    }

    if (!isShared) return [];
    const retraction = { kind: "retraction" as const, ...owner, secret };
    return [...(retracts ? [retraction] : []), ...(stored.isEmpty ? [] : [entryFor(stored)])];
  });
}
