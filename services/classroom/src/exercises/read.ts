import { escapeRegExp } from "es-toolkit";
import type { Filter } from "mongodb";
import { getExercise, getKeyedExercise, listExercises, openExercise } from "#contracts/classroom";
import { type Context, toPage } from "#service-kit";
import { classesAttended, isAdmin, teaches } from "../access.ts";
import { NO_FIGURE, rowId, type Store, type StoredExercise } from "../store.ts";
import { refusal } from "../words.ts";
import { withoutKey } from "./present.ts";

export async function findExercise(store: Store, id: string, context: Context): Promise<StoredExercise> {
  const found = await store.exercises.findOne({ _id: id, school: context.school });
  if (!found) throw refusal("not_found", "no-exercise", context);
  return found;
}

export const mayChange = ({ authorId }: StoredExercise, context: Context): boolean =>
  authorId === context.user.userId || isAdmin(context);

/** The exercises that these classes may pick for themselves, without an assignment. */
export const openTo = (classIds: string[]): Filter<StoredExercise> => ({
  retired: { $exists: false },
  $or: [{ classIds: { $exists: false } }, { classIds: { $in: classIds } }],
});

async function openToCaller(store: Store, isPractice: boolean, context: Context): Promise<Filter<StoredExercise>> {
  const attended = await classesAttended(context);
  if (isPractice) return openTo(attended);
  const assignments = { school: context.school, classIds: { $in: attended } };
  return {
    $or: [openTo(attended), { _id: { $in: await store.assignments.distinct("items.exerciseId", assignments) } }],
  };
}

async function isOpenToCaller(store: Store, { _id, classIds }: StoredExercise, context: Context): Promise<boolean> {
  // Safeguarding staff read conversations, and a conversation opens with its exercise.
  if (!classIds || teaches(context) || context.user.roles.includes("safeguarding")) return true;
  const attended = await classesAttended(context);
  if (attended.some((id) => classIds.includes(id))) return true;
  const assigned = await store.assignments.find({ school: context.school, "items.exerciseId": _id }).toArray();
  if (assigned.some((assignment) => assignment.classIds.some((id) => attended.includes(id)))) return true;
  // A pupil who has changed class keeps what they handed in.
  const own = assigned.map((assignment) => rowId(context.user.userId, assignment._id));
  return (await store.submissions.countDocuments({ _id: { $in: own } })) > 0;
}

export async function readableExercise(store: Store, id: string, context: Context): Promise<StoredExercise> {
  const found = await findExercise(store, id, context);
  if (!(await isOpenToCaller(store, found, context))) throw refusal("not_found", "no-exercise", context);
  return found;
}

export function serveReading(store: Store): void {
  const { kit } = store;

  kit.serve(listExercises, async ({ point, search, practice, cursor, limit }, context) => {
    const filter: Filter<StoredExercise> = {
      school: context.school,
      _id: cursor === undefined ? undefined : { $lt: cursor },
      points: point,
      statement: search ? { $regex: escapeRegExp(search.replaceAll("\0", "")), $options: "i" } : undefined,
      ...(teaches(context) ? { retired: { $exists: false } } : await openToCaller(store, practice, context)),
    };
    const rows = await store.exercises.find(filter, { ...NO_FIGURE, sort: { _id: -1 }, limit: limit + 1 }).toArray();
    return toPage(rows.map(withoutKey), limit, ({ id }) => id);
  });
  kit.serve(getExercise, async ({ id }, context) => withoutKey(await readableExercise(store, id, context)));
  kit.serve(getKeyedExercise, ({ id }, context) => findExercise(store, id, context));
  kit.serve(openExercise, async ({ id }, context) => {
    const exercise = await findExercise(store, id, context);
    return { exercise, mayChange: mayChange(exercise, context) };
  });
}
