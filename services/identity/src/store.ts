import type { ClientSession, Db } from "mongodb";
import type { Role, ServiceName } from "#contracts";
import type { Directory } from "#contracts/schools";
import type { Migration } from "#service-kit";
import type { DatedAge } from "./consent/age.ts";

export interface StoredSchool {
  _id: string;
  slug: string;
  name: string;
  timeZone: string;
  retentionDays: number;
  createdAt: Date;
  directory?: Directory;
}

export interface StoredConsent {
  given: boolean;
  recordedBy: "guardian" | "school";
  at: Date;
}

export interface StoredUser {
  _id: string;
  school: string;
  username: string;
  usernameKey: string;
  name: string;
  roles: Role[];
  disabled?: boolean;
  passwordHash?: string;
  code?: { digest: string; expiresAt: Date };
  studentNumber?: string;
  classId?: string;
  age?: DatedAge;
  consent?: { tutor?: StoredConsent; research?: StoredConsent };
  childIds?: string[];
  safeguardingRank?: number;
  leftAt?: Date;
  consentWithdrawnAt?: Date;
  /** The last import to write this row, and what it found there. */
  importId?: string;
  beforeImport?: Partial<StoredUser>;
}

export interface StoredClass {
  _id: string;
  school: string;
  name: string;
  nameKey: string;
  teacherIds: string[];
  importId?: string;
}

/** An import under way. A school has at most one. */
export interface StoredImport {
  _id: string;
  school: string;
  until: Date;
}

/** Any token. Only its digest is kept. */
export interface StoredCredential {
  _id: string;
  digest: string;
  kind: "session" | "link" | "card" | "personal" | "inference" | "study";
  school: string;
  /** Absent from an inference key, which is the school's. */
  userId?: string;
  createdAt: Date;
  expiresAt?: Date;
  /** What opened a session. */
  via?: "password" | "code" | "directory" | "link" | "card";
  /** Where a link leads. */
  path?: string;
  /** A key's name. */
  name?: string;
  /** The study whose stream a key opens. */
  studyId?: string;
}

/** It belongs to a researcher of one school, and reads from each school that has granted it. */
interface StoredStudy {
  _id: string;
  school: string;
  ownerId: string;
  name: string;
  purpose: string;
  asked: string[];
  granted: string[];
  createdAt: Date;
}

export interface StoredFailure {
  account: string;
  address: string;
  at: Date;
}

export interface StoredAudit {
  _id: string;
  school: string;
  at: Date;
  action: string;
  actorId?: string;
  subjectId?: string;
  resourceId?: string;
  count?: number;
}

/** Its id is the erased person's, and it holds nothing else of theirs. */
export interface StoredTombstone {
  _id: string;
  school: string;
  requestedAt: Date;
  requestedBy?: string;
  waitingFor: ServiceName[];
  counts: Record<string, Record<string, number>>;
  passes: number;
  nextPassAt?: Date;
}

export const openStore = (db: Db) => ({
  schools: db.collection<StoredSchool>("schools"),
  users: db.collection<StoredUser>("users"),
  classes: db.collection<StoredClass>("classes"),
  imports: db.collection<StoredImport>("imports"),
  credentials: db.collection<StoredCredential>("credentials"),
  studies: db.collection<StoredStudy>("studies"),
  failures: db.collection<StoredFailure>("failures"),
  audit: db.collection<StoredAudit>("audit"),
  tombstones: db.collection<StoredTombstone>("tombstones"),
  /** The services that hold personal data. */
  holders: db.collection<{ _id: ServiceName }>("holders"),
  atomically: <Result>(work: (session: ClientSession) => Promise<Result>): Promise<Result> =>
    db.client.withSession((session) => session.withTransaction(work)),
});
export type Store = ReturnType<typeof openStore>;

export const DAY_MS = 24 * 3_600_000;
export const FAILURES_KEPT_SECONDS = 15 * 60;
const AUDIT_KEPT_SECONDS = (3 * 366 * DAY_MS) / 1000;

export const migrations: Migration[] = [
  (db) => {
    const { schools, users, classes, imports, credentials, studies, failures, audit, tombstones } = openStore(db);
    return Promise.all([
      schools.createIndex({ slug: 1 }, { unique: true }),
      users.createIndexes([
        { key: { school: 1, usernameKey: 1 }, unique: true },
        { key: { school: 1, classId: 1 } },
        { key: { school: 1, roles: 1, usernameKey: 1 } },
      ]),
      classes.createIndex({ school: 1, nameKey: 1 }, { unique: true }),
      imports.createIndex({ school: 1 }, { unique: true }),
      credentials.createIndexes([
        { key: { digest: 1 }, unique: true },
        { key: { school: 1, userId: 1 } },
        { key: { studyId: 1 }, sparse: true },
        { key: { expiresAt: 1 }, expireAfterSeconds: 0 },
      ]),
      studies.createIndexes([{ key: { ownerId: 1 } }, { key: { asked: 1 } }]),
      failures.createIndexes([
        { key: { account: 1 } },
        { key: { address: 1 } },
        { key: { at: 1 }, expireAfterSeconds: FAILURES_KEPT_SECONDS },
      ]),
      audit.createIndexes([
        { key: { school: 1, _id: -1 } },
        { key: { subjectId: 1 } },
        { key: { actorId: 1 } },
        { key: { at: 1 }, expireAfterSeconds: AUDIT_KEPT_SECONDS },
      ]),
      tombstones.createIndex({ nextPassAt: 1 }, { sparse: true }),
    ]);
  },
];
