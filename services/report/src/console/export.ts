import { groupBy } from "es-toolkit";
import { exportReports } from "#contracts/reports";
import { asFile } from "#service-kit";
import { CSV_TYPE, streamCsv } from "#sheets";
import { reportJson } from "../report-json.ts";
import type { Reporter } from "../reporter.ts";
import { versionId } from "../store.ts";
import { BATCH, type Batch, batchesOf, ownSchool, studySchools } from "./export-sources.ts";
import { COLUMNS, type Row, rowsOf } from "./rows.ts";

const JSON_LINES = "application/jsonl; charset=utf-8";
const NEWLINE = Buffer.from("\n");
const FOR_REPORTS = { userId: 1, secret: 1, "report.version": 1 };
const FOR_TURNS = {
  ...FOR_REPORTS,
  mode: 1,
  age: 1,
  "report.steps.kind": 1,
  "report.steps.evidence.turn": 1,
  "report.parts.name": 1,
  "report.parts.status": 1,
};

async function* reportLines({ versions }: Reporter, batches: AsyncIterable<Batch>): AsyncGenerator<Buffer> {
  for await (const batch of batches) {
    const ids = batch.map(({ _id, report }) => versionId(_id, report.version));
    const found = await versions.find({ _id: { $in: ids } }, { projection: { json: 1 }, batchSize: BATCH }).toArray();
    const bodies = new Map(found.map(({ _id, json }) => [_id, json]));
    const pieces = batch.flatMap(({ _id, report, whose }) => {
      const json = bodies.get(versionId(_id, report.version));
      return json ? [reportJson(whose, json), NEWLINE] : [];
    });
    yield Buffer.concat(pieces);
  }
}

async function* turnRows(reporter: Reporter, batches: AsyncIterable<Batch>, coderId: string): AsyncGenerator<Row[]> {
  for await (const batch of batches) {
    const reportId = { $in: batch.map(({ _id }) => _id) };
    const [stretches, codings] = await Promise.all([
      reporter.transcripts
        .find(
          { reportId },
          { sort: { reportId: 1, firstTurn: 1 }, batchSize: BATCH, projection: { _id: 0, reportId: 1, lines: 1 } },
        )
        .toArray(),
      reporter.codings.find({ reportId, coderId }).toArray(),
    ]);
    const stretchesOf = groupBy(stretches, (stretch) => stretch.reportId);
    yield batch.flatMap((report) => {
      const lines = stretchesOf[report._id]?.flatMap((stretch) => stretch.lines) ?? [];
      return rowsOf(report, lines, codings.find((coding) => coding.reportId === report._id)?.codes ?? []);
    });
  }
}

export function serveExports(reporter: Reporter): void {
  reporter.serveStream(exportReports, async function* ({ file: name, studyId, ...asked }, context) {
    const sources = await (studyId
      ? studySchools(reporter, studyId, asked, context)
      : ownSchool(reporter, asked, context));
    if (name === "reports.jsonl") {
      return yield* asFile(
        { name, type: JSON_LINES },
        reportLines(reporter, batchesOf(reporter, sources, FOR_REPORTS)),
      );
    }
    const rows = turnRows(reporter, batchesOf(reporter, sources, FOR_TURNS), context.user.userId);
    if (name === "turns.csv") return yield* asFile({ name, type: CSV_TYPE }, streamCsv(COLUMNS, rows));
    async function* lines() {
      for await (const some of rows) yield some.map((row) => `${JSON.stringify(row)}\n`).join("");
    }
    yield* asFile({ name, type: JSON_LINES }, lines());
  });
}
