import type { ModeName } from "#contracts";
import type { CaseOutcome, Run, TestCase } from "#contracts/cases";
import type { Cause, ItemStatus, Rating, Signal } from "#contracts/quality";
import type { Kit, Migration } from "#service-kit";

/** What is kept about one reply, under the reply's id. */
interface AboutReply {
  _id: string;
  school: string;
  userId: string;
  conversationId: string;
  at: Date;
}

interface StoredRating extends AboutReply {
  rating: Rating;
  /** Masked. */
  reason?: string;
}

/** One bad answer. Every word of a pupil's in the queue is here, masked, so erasing these leaves none. */
export interface StoredOccurrence extends AboutReply {
  itemId: string;
  turn: number;
  signals: Signal[];
  question: string;
  reply: string;
  reason?: string;
  words: string[];
  embedding?: { model: string; vector: number[] };
}

export interface StoredItem {
  _id: string;
  school: string;
  mode: ModeName;
  cause: Cause;
  status: ItemStatus;
  lastAt: Date;
}

/** A case has the id of the item that it was made from. */
export interface StoredCase extends Omit<TestCase, "id"> {
  _id: string;
  school: string;
  /** Changes with every edit, so that a run of the old case cannot vouch for the new one. */
  revision: string;
  /** The users whose own words it still holds. */
  quotes: string[];
  lastRun?: CaseOutcome;
}

interface StoredRun extends Omit<Run, "id" | "status"> {
  _id: string;
  school: string;
  isDone: boolean;
  /** Renewed while it runs. */
  aliveAt: Date;
  quotes: string[];
}

const RUNS_KEPT_SECONDS = 30 * 86_400;

export const migrations: Migration[] = [
  (db) =>
    Promise.all([
      db.collection("ratings").createIndexes([{ key: { school: 1, userId: 1, conversationId: 1 } }]),
      db.collection("occurrences").createIndexes([{ key: { itemId: 1, at: -1 } }, { key: { school: 1, userId: 1 } }]),
      db.collection("items").createIndex({ school: 1, status: 1, _id: -1 }),
      db.collection("cases").createIndex({ school: 1, _id: -1 }),
      db.collection("runs").createIndex({ aliveAt: 1 }, { expireAfterSeconds: RUNS_KEPT_SECONDS }),
    ]),
];

export const openStore = (kit: Kit) => ({
  kit,
  ratings: kit.db.collection<StoredRating>("ratings"),
  occurrences: kit.db.collection<StoredOccurrence>("occurrences"),
  items: kit.db.collection<StoredItem>("items"),
  cases: kit.db.collection<StoredCase>("cases"),
  runs: kit.db.collection<StoredRun>("runs"),
});
export type Store = ReturnType<typeof openStore>;
