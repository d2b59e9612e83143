import type { Collection, IndexDescription } from "mongodb";
import type { Assignment } from "#contracts/assignments";
import type { KeyedExercise } from "#contracts/classroom";
import type { Mark } from "#contracts/marks";
import type { Kit, Migration } from "#service-kit";
import type { Progress } from "./progress/progress.ts";

export type StoredExercise = KeyedExercise & {
  _id: string;
  school: string;
  authorId: string;
  points: string[];
  createdAt: Date;
  retired?: true;
};

export interface StoredAssignment extends Pick<Assignment, "title" | "help"> {
  _id: string;
  school: string;
  authorId: string;
  classIds: string[];
  dueAt: Date;
  /** The full marks are fixed here, so that editing an exercise cannot rescale a confirmed mark. */
  items: { exerciseId: string; fullMarks: number }[];
}

export interface StoredAnswer {
  text: string;
  mark: Mark;
  /** Whether safety saw a risk in it. Until that is false, it goes to no model, projector or guardian. */
  isSensitive?: boolean;
}

/** All of a pupil's work on an assignment is one document, so handing in is one atomic write. */
export interface Submission {
  _id: string;
  school: string;
  assignmentId: string;
  userId: string;
  classId: string;
  language: "zh" | "en";
  revision: number;
  handedInAt: Date;
  /** In the order of the assignment's items. */
  answers: StoredAnswer[];
  /** What later revisions replaced. */
  earlier: { handedInAt: Date; texts: string[] }[];
  /** The solutions were out before the terms changed, so a later deadline does not reopen it. */
  isClosed?: true;
  /** Present while marking is owed. A new `round` makes the work on an older one void. */
  marking?: { round: string; dueAt: Date; tries: number };
}

export interface Draft {
  _id: string;
  school: string;
  assignmentId: string;
  userId: string;
  answers: { exerciseId: string; text: string }[];
  savedAt: Date;
}

export interface Store {
  kit: Kit;
  exercises: Collection<StoredExercise>;
  assignments: Collection<StoredAssignment>;
  submissions: Collection<Submission>;
  drafts: Collection<Draft>;
  progress: Collection<Progress>;
}

/** The id of what a pupil has for an assignment, an exercise or a conversation. */
export const rowId = (userId: string, thingId: string): string => `${userId}:${thingId}`;

export const NO_FIGURE = { projection: { figure: 0 } };

export const openStore = (kit: Kit): Store => ({
  kit,
  exercises: kit.db.collection("exercises"),
  assignments: kit.db.collection("assignments"),
  submissions: kit.db.collection("submissions"),
  drafts: kit.db.collection("drafts"),
  progress: kit.db.collection("progress"),
});

const indexes: Record<string, IndexDescription[]> = {
  exercises: [{ key: { school: 1, _id: -1 } }, { key: { school: 1, points: 1, _id: -1 } }],
  assignments: [{ key: { school: 1, classIds: 1, _id: -1 } }, { key: { "items.exerciseId": 1 } }],
  submissions: [
    { key: { assignmentId: 1 } },
    { key: { school: 1, userId: 1, assignmentId: -1 } },
    { key: { "marking.dueAt": 1 }, sparse: true },
  ],
  drafts: [{ key: { school: 1, userId: 1 } }],
  progress: [
    { key: { school: 1, userId: 1, "latest.at": -1 } },
    { key: { school: 1, userId: 1, touchedAt: -1 } },
    { key: { "stuck.at": -1 }, sparse: true },
  ],
};

export const migrations: Migration[] = [
  (db) => Promise.all(Object.entries(indexes).map(([name, specs]) => db.collection(name).createIndexes(specs))),
];
