import { setTimeout as sleep } from "node:timers/promises";
import { createAssignment, handIn } from "#contracts/assignments";
import { createExercise } from "#contracts/classroom";
import { getMarkbook } from "#contracts/marks";
import { createClass } from "#contracts/people";
import type { School } from "./school.ts";

const EXERCISES = [
  { statement: "计算 12 + 9", answer: "21" },
  { statement: "解方程 $x + 7 = 3$", answer: "x=-4" },
];

/** A class with one marked assignment, due now. Each pupil is a name, then their two answers if they hand in. */
export async function markedClass(school: School, name: string, roster: string[][]) {
  const teacher = await school.add("teacher");
  const { id: classId } = await school.admin.call(createClass, { name, teacherIds: [teacher.id] });
  const exerciseIds: string[] = [];
  for (const exercise of EXERCISES)
    exerciseIds.push((await teacher.call(createExercise, { mode: "maths", ...exercise })).id);
  const terms = { title: "第三单元练习", dueAt: new Date(Date.now() + 60_000).toISOString() };
  const { id } = await teacher.call(createAssignment, { ...terms, classIds: [classId], exerciseIds });

  for (const [pupilName, ...texts] of roster) {
    const pupil = await school.add("pupil", { name: pupilName, classId });
    const answers = texts.map((text, index) => ({ exerciseId: exerciseIds[index] ?? "", text }));
    if (answers.length > 0) await pupil.call(handIn, { id, answers });
  }
  const isMarking = async () =>
    (await teacher.call(getMarkbook, { id })).work.some(({ answers }) =>
      answers.some(({ mark }) => mark.status === "marking"),
    );
  while (await isMarking()) await sleep(100);
  return { teacher, classId };
}
