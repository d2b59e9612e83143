import type { getReview } from "#contracts/insight";
import type { Handler } from "#service-kit";
import { assignmentTaught, workOf } from "../assignments/taught.ts";
import { itemsOf, withoutKey } from "../exercises/present.ts";
import { pointName } from "../points/points.ts";
import { rowId, type Store } from "../store.ts";
import { commonErrors, type Slip, toReteach } from "./common-errors.ts";

export const readReview =
  (store: Store): Handler<typeof getReview> =>
  async ({ id, classId }, context) => {
    const { language } = context;
    const taught = await assignmentTaught(store, id, context, classId);
    const { assignment, classes } = taught;
    const lessonIds = classes
      .flatMap(({ pupilIds }) => pupilIds)
      .flatMap((userId) => assignment.items.map(({ exerciseId }) => rowId(userId, exerciseId)));
    const [items, work, lessons] = await Promise.all([
      itemsOf(store, assignment),
      workOf(store, taught),
      store.progress.find({ _id: { $in: lessonIds }, slip: { $exists: true } }).toArray(),
    ]);

    const exercises = items.map(({ exercise, fullMarks }, at) => {
      const marks = work.flatMap(({ userId, answers }) => {
        const answer = answers[at];
        return answer && answer.isSensitive === false ? { userId, ...answer.mark } : [];
      });
      const handedIn = marks.flatMap(({ error, ...mark }): Slip[] => (error ? [{ ...mark, error }] : []));
      const tutored = lessons.flatMap(({ userId, exerciseId, slip }): Slip[] =>
        slip && exerciseId === exercise._id && !handedIn.some((other) => other.userId === userId)
          ? [{ userId, error: slip.error }]
          : [],
      );
      return {
        number: at + 1,
        exercise: withoutKey(exercise),
        points: exercise.points.map((point) => pointName(point, language)),
        marked: marks.filter(({ score }) => score !== undefined).length,
        right: marks.filter(({ score }) => score === fullMarks).length,
        errors: commonErrors([...handedIn, ...tutored], language),
      };
    });
    return { title: assignment.title, handedIn: work.length, exercises, reteach: toReteach(exercises) };
  };
