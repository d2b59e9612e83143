import { keyBy, uniq } from "es-toolkit";
import type { Exercise } from "#contracts/classroom";
import type { Brief } from "#contracts/insight";
import type { Store, StoredAssignment, StoredExercise } from "../store.ts";

/** Built field by field, so that a key added later is hidden unless it is named here. */
export function withoutKey(stored: StoredExercise): Exercise {
  const { _id: id, mode, statement, points, createdAt } = stored;
  const visible =
    stored.mode === "code"
      ? { language: stored.language, tests: stored.tests.filter(({ hidden }) => !hidden) }
      : { figure: stored.figure };
  return { id, mode, statement, points, createdAt: createdAt.toISOString(), ...visible };
}

export const BRIEF = { projection: { _id: 0, id: "$_id", mode: 1, statement: 1 } };

export async function briefsOf(
  store: Store,
  school: string,
  ids: (string | undefined)[],
): Promise<Partial<Record<string, Brief>>> {
  const _id = { $in: uniq(ids.filter((id) => id !== undefined)) };
  return keyBy(await store.exercises.find<Brief>({ _id, school }, BRIEF).toArray(), ({ id }) => id);
}

export interface Item {
  exercise: StoredExercise;
  fullMarks: number;
}

/** Exercises are retired and never deleted, so an assignment always finds all of its own. */
export async function itemsOf(store: Store, { school, items }: StoredAssignment, options = {}): Promise<Item[]> {
  const _id = { $in: items.map(({ exerciseId }) => exerciseId) };
  const found = keyBy(await store.exercises.find({ _id, school }, options).toArray(), (row) => row._id);
  return items.map(({ exerciseId, fullMarks }) => {
    const exercise = found[exerciseId];
    if (!exercise) throw new Error(`exercise ${exerciseId} is missing`);
    return { exercise, fullMarks };
  });
}
