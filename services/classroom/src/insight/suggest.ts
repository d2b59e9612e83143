import { isNotNil, uniq } from "es-toolkit";
import type { Filter } from "mongodb";
import { type Brief, MASTERED, type Mastery, type Suggestion } from "#contracts/insight";
import { BRIEF } from "../exercises/present.ts";
import type { Store, StoredExercise } from "../store.ts";
import type { Traced } from "./mastery.ts";

const POINTS_TRIED = 5;

export const exercisesIn = (rows: Traced[]): string[] =>
  uniq(rows.map(({ exerciseId }) => exerciseId)).filter(isNotNil);

/** Read afresh each time, so that giving an exercise other points also moves its evidence. */
export async function pointsOfExercises(store: Store, rows: Traced[]): Promise<Map<string, string[]>> {
  const found = await store.exercises
    .find({ _id: { $in: exercisesIn(rows) } }, { projection: { points: 1 } })
    .toArray();
  return new Map(found.map(({ _id, points }) => [_id, points]));
}

/** An exercise on the weakest point that has one. `choices` are tried in order for each point. */
export async function suggest(
  store: Store,
  school: string,
  weakestFirst: Mastery[],
  choices: Filter<StoredExercise>[],
): Promise<Suggestion | undefined> {
  for (const { id, name } of weakestFirst.filter(({ known }) => known < MASTERED).slice(0, POINTS_TRIED)) {
    for (const choice of choices) {
      const exercise = await store.exercises.findOne<Brief>({ ...choice, school, points: id }, BRIEF);
      if (exercise) return { exercise, point: name };
    }
  }
  return undefined;
}
