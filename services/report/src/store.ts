import type { Binary, Db } from "mongodb";
import type { Line, Report, ReportMode } from "#contracts/reports";
import type { TurnCode } from "#contracts/research";
import type { Migration } from "#service-kit";
import type { Reading } from "./writing/interpret.ts";

interface OfPupil {
  school: string;
  userId: string;
}

/** What filters look at. Reports and entries name these alike, so one query serves both. */
export interface Facets {
  mode: ReportMode;
  age?: number;
  startedAt: Date;
}

/** A conversation's latest report, under the conversation's id. */
export interface StoredReport extends OfPupil, Facets {
  _id: string;
  /** Its participant's. */
  secret: string;
  report: Report;
  title: string;
  /** What a search looks through. */
  text: string;
  /** Every turn was a safeguarding matter, so it is counted and never shown. */
  isEmpty: boolean;
  /** The record's numbers for the transcript's turns, and a digest of their content. */
  sourceTurns: number[];
  digest: string;
  lastTurn: number;
  lastSpokenAt: Date;
  safety: { caution: number; escalate: number };
}

/** Kept ready to send, since a replay or an export would otherwise spend most of its time encoding. */
export interface StoredVersion extends OfPupil {
  _id: string;
  reportId: string;
  version: number;
  json: Binary;
  protobuf: Binary;
}

/** A stretch of a transcript. A whole one could outgrow a document. */
interface StoredLines extends OfPupil {
  reportId: string;
  firstTurn: number;
  lines: Line[];
}

/** A report that is owed, under its conversation's id. */
export interface StoredJob extends OfPupil {
  _id: string;
  lastTurn: number;
  dueAt: Date;
  /** Changes whenever the job is asked for or taken, so that a worker settles only the job that it took. */
  token: string;
  tries: number;
  needsModel: boolean;
  regenerate?: true;
  /** What the model has answered so far about the transcript with this digest. */
  answered?: { digest: string; readings: Reading[] };
}

/** A pupil who has a report, under their user id. */
interface StoredParticipant {
  _id: string;
  school: string;
  /** Pseudonyms are made from this, not from the id, so that a retraction can outlive its pupil's erasure. */
  secret: string;
  /** Whether their reports are in the stream. */
  isShared: boolean;
}

export type NewEntry = {
  school: string;
  /** Set if it is for one study alone. */
  studyId?: string;
} & (
  | ({ kind: "report"; userId: string; secret: string; reportId: string; version: number } & Facets)
  | { kind: "retraction"; userId?: string; secret?: string; reportId?: string }
);

/** An entry of the researchers' stream. Its id is its cursor. */
export type StoredEntry = NewEntry & { _id: number };

/** A school that has granted a study, now or once. */
export interface StoredCoverage {
  studyId: string;
  school: string;
  slug: string;
  isOpen: boolean;
  /** The study reads the school's entries after this one. Those up to it are copied for it, as far as `copiedTo`. */
  since: number;
  copiedTo: number;
}

export interface StoredCoding extends OfPupil {
  reportId: string;
  coderId: string;
  codes: { turn: number; code: TurnCode }[];
}

export const versionId = (reportId: string, version: number): string => `${reportId}:${version}`;

// The driver would check every character of text that it wrote itself, which is much of an export's time.
const BULK = { enableUtf8Validation: false };

export const openStore = (db: Db) => ({
  reports: db.collection<StoredReport>("reports", BULK),
  versions: db.collection<StoredVersion>("versions", BULK),
  transcripts: db.collection<StoredLines>("transcripts", BULK),
  jobs: db.collection<StoredJob>("jobs"),
  participants: db.collection<StoredParticipant>("participants"),
  entries: db.collection<StoredEntry>("entries", BULK),
  sequence: db.collection<{ _id: "entries"; head: number; changes: number }>("sequence"),
  coverage: db.collection<StoredCoverage>("coverage"),
  codings: db.collection<StoredCoding>("codings"),
  bookmarks: db.collection<{ _id: "ended"; endedAt: string }>("bookmarks"),
});
export type Store = ReturnType<typeof openStore>;

export const migrations: Migration[] = [
  (db) => {
    const store = openStore(db);
    const byPupil = { key: { userId: 1 } } as const;
    return Promise.all([
      store.reports.createIndexes([
        { key: { school: 1, _id: -1 } },
        { key: { userId: 1, _id: -1 } },
        { key: { school: 1, lastSpokenAt: 1 } },
      ]),
      store.versions.createIndexes([{ key: { reportId: 1 } }, byPupil]),
      store.transcripts.createIndexes([{ key: { reportId: 1, firstTurn: 1 } }, byPupil]),
      store.jobs.createIndexes([{ key: { needsModel: 1, dueAt: 1 } }, byPupil]),
      store.participants.createIndex({ school: 1 }),
      store.entries.createIndexes([{ key: { reportId: 1 } }, { key: { studyId: 1 }, sparse: true }, byPupil]),
      store.coverage.createIndex({ studyId: 1, school: 1 }, { unique: true }),
      store.codings.createIndexes([
        { key: { reportId: 1, coderId: 1 }, unique: true },
        { key: { coderId: 1 } },
        byPupil,
      ]),
      store.sequence.updateOne({ _id: "entries" }, { $max: { head: 0, changes: 0 } }, { upsert: true }),
    ]);
  },
];
