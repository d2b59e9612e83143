import { createAssignment, handIn, saveDraft } from "#contracts/assignments";
import { createExercise } from "#contracts/classroom";
import { confirmMarks } from "#contracts/marks";
import type { Footprint } from "../footprint.ts";

export default (async ({ teacher, classId, pupil, words }) => {
  const { id: exerciseId } = await teacher.call(createExercise, { mode: "maths", statement: "1+1=?", answer: "2" });
  const terms = { title: "加法", dueAt: "2999-01-01T00:00:00Z", classIds: [classId], exerciseIds: [exerciseId] };
  const { id } = await teacher.call(createAssignment, terms);
  const work = { id, answers: [{ exerciseId, text: words }] };
  await pupil.call(handIn, work);
  await pupil.call(saveDraft, work);
  await teacher.call(confirmMarks, { id, marks: [{ pupilId: pupil.id, revision: 1, exerciseId, score: 0 }] });
  return [];
}) satisfies Footprint;
