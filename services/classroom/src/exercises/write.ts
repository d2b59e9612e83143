import { difference, uniq } from "es-toolkit";
import {
  createExercise,
  createExercises,
  type KeyedExercise,
  retireExercise,
  updateExercise,
} from "#contracts/classroom";
import { exerciseChanged } from "#contracts/events";
import { findClasses } from "#contracts/people";
import { type KeyWarning, reviewKey } from "#contracts/tutoring";
import { announcement, type Context, newId } from "#service-kit";
import { markAgain } from "../marking/queue.ts";
import { isPoint, proposePoints } from "../points/points.ts";
import type { Store, StoredExercise } from "../store.ts";
import { refusal } from "../words.ts";
import { findExercise, mayChange } from "./read.ts";

/** Advice only: the teacher's key stands, and the exercise is kept even if nothing could review it. */
async function warningsAbout(exercise: KeyedExercise, context: Context): Promise<KeyWarning[]> {
  if (exercise.mode !== "maths" || exercise.answer === undefined) return [];
  return context.call(reviewKey, { statement: exercise.statement, answer: exercise.answer }).catch(() => []);
}

async function refuseUnknownNames(exercises: KeyedExercise[], context: Context): Promise<void> {
  const point = exercises.flatMap(({ points = [] }) => points).find((id) => !isPoint(id));
  if (point) throw refusal("invalid_input", "no-point", context, { point });
  const ids = uniq(exercises.flatMap(({ classIds = [] }) => classIds));
  const classes = ids.length > 0 ? (await context.call(findClasses, { ids })).items : [];
  const known = classes.map(({ id }) => id);
  if (difference(ids, known).length > 0) throw refusal("not_found", "no-class", context);
}

const toStored = (exercise: KeyedExercise, { school, user }: Context): StoredExercise => ({
  ...exercise,
  _id: newId(),
  school,
  authorId: user.userId,
  points: uniq(exercise.points ?? proposePoints(exercise)),
  createdAt: new Date(),
});

export function serveWriting(store: Store): void {
  const { kit, exercises } = store;

  async function changeable(id: string, context: Context): Promise<StoredExercise> {
    const found = await findExercise(store, id, context);
    if (!mayChange(found, context)) throw refusal("forbidden", "not-author", context);
    return found;
  }

  kit.serve(createExercise, async (exercise, context) => {
    await refuseUnknownNames([exercise], context);
    const { insertedId } = await exercises.insertOne(toStored(exercise, context));
    return { id: insertedId, warnings: await warningsAbout(exercise, context) };
  });

  kit.serve(createExercises, async (input, context) => {
    await refuseUnknownNames(input.exercises, context);
    const rows = input.exercises.map((exercise) => toStored(exercise, context));
    await exercises.insertMany(rows);
    return { ids: rows.map(({ _id }) => _id) };
  });

  kit.serve(updateExercise, async ({ id, exercise }, context) => {
    const { mode, authorId, createdAt, retired } = await changeable(id, context);
    if (exercise.mode !== mode) throw refusal("invalid_input", "other-mode", context);
    await refuseUnknownNames([exercise], context);
    const { _id, ...replacement } = toStored(exercise, context);
    await exercises.replaceOne({ _id: id }, { ...replacement, authorId, createdAt, retired });
    await kit.publish(announcement(exerciseChanged, { school: context.school, key: id }, {}));
    await markAgain(store, id);
    return {};
  });

  kit.serve(retireExercise, async ({ id }, context) => {
    await changeable(id, context);
    await exercises.updateOne({ _id: id }, { $set: { retired: true } });
    return {};
  });
}
