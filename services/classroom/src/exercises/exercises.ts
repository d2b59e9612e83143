import type { Collection } from "mongodb";
import { QifaError } from "#contracts";
import {
  createExercise,
  type Exercise,
  getExercise,
  getKeyedExercise,
  type KeyedExercise,
  listExercises,
} from "#contracts/classroom";
import { type KeyWarning, reviewKey } from "#contracts/tutoring";
import { type Client, type Kit, latestFirst, newId } from "#service-kit";

export type StoredExercise = KeyedExercise & { _id: string; school: string; authorId: string; createdAt: Date };

/** Built field by field, so that a key added later is hidden unless it is named here. */
function withoutKey(stored: StoredExercise): Exercise {
  const { _id: id, mode, statement, createdAt } = stored;
  const visible = stored.mode === "code" && {
    language: stored.language,
    tests: stored.tests.filter(({ hidden }) => !hidden),
  };
  return { id, mode, statement, createdAt: createdAt.toISOString(), ...visible };
}

/** Advice only: the teacher's key stands, and the exercise is kept even if nothing could review it. */
async function warningsAbout(exercise: KeyedExercise, client: Client): Promise<KeyWarning[]> {
  if (exercise.mode !== "maths" || exercise.answer === undefined) return [];
  return client.call(reviewKey, { statement: exercise.statement, answer: exercise.answer }).catch(() => []);
}

export function serveExercises(kit: Kit): void {
  const exercises: Collection<StoredExercise> = kit.db.collection("exercises");

  async function find(school: string, id: string): Promise<StoredExercise> {
    const found = await exercises.findOne({ _id: id, school });
    if (!found) throw new QifaError("not_found", "There is no such exercise.");
    return found;
  }

  kit.serve(createExercise, async (exercise, context) => {
    const { school, user } = context;
    const id = newId();
    await exercises.insertOne({ ...exercise, _id: id, school, authorId: user.userId, createdAt: new Date() });
    return { id, warnings: await warningsAbout(exercise, context) };
  });
  kit.serve(listExercises, (paging, { school }) => latestFirst(exercises, { school }, paging, withoutKey));
  kit.serve(getExercise, async ({ id }, { school }) => {
    const found = await find(school, id);
    return { ...withoutKey(found), figure: found.mode === "maths" ? found.figure : undefined };
  });
  kit.serve(getKeyedExercise, ({ id }, { school }) => find(school, id));
}
