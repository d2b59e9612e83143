import { createAssignment, getHomework, handIn } from "#contracts/assignments";
import { createExercises } from "#contracts/classroom";
import { addPerson } from "./people.ts";
import type { Sample } from "./school.ts";

const WEEK_MS = 7 * 24 * 3_600_000;

const EXERCISES = {
  "解方程 3x+5=20": "x=5",
  "解方程 x²=4x": "x=0 或 x=4",
  "解不等式 -2x+1>7": "x<-3",
  "一件衣服打八折后卖 96 元，原价是多少元？": "120",
};

/** Two of them share each of two errors, so that the teacher's review has something to show. */
const CLASSMATES = {
  周子涵: ["3x=20+5\n3x=25\nx=25/3", "x^2=4x\nx=4", "-2x>6\nx<-3", "96÷0.8=120"],
  吴思远: ["3x=25\nx=25/3", "x(x-4)=0\nx=0 或 x=4", "-2x>6\nx>-3", "120"],
  郑一诺: ["3x=15\nx=5", "x=4", "-2x>6\nx<-3", "96×0.8=76.8"],
};

/** An assignment that is due for the demo pupil, and that three classmates have handed in. */
export const homework: Sample = async (school) => {
  const classId = school.idOf("senior-class");
  const id = await school.once("homework", async () => {
    const teacher = await school.as("teacher");
    const exercises = Object.entries(EXERCISES).map(([statement, answer]) => ({
      mode: "maths" as const,
      statement,
      answer,
      classIds: [],
    }));
    const { ids: exerciseIds } = await teacher.call(createExercises, { exercises });
    const dueAt = new Date(Date.now() + WEEK_MS).toISOString();
    return teacher.call(createAssignment, { title: "方程与不等式（示例）", dueAt, classIds: [classId], exerciseIds });
  });

  for (const [at, [name, texts]] of Object.entries(CLASSMATES).entries()) {
    const username = `classmate${at + 1}`;
    const userId = await addPerson(school, { username, name, role: "pupil", age: 15, guardianConsent: true, classId });
    await school.once(`${username}-homework`, async () => {
      const pupil = await school.as(username);
      const { items } = await pupil.call(getHomework, { id });
      const answers = items.map(({ exercise }, place) => ({ exerciseId: exercise.id, text: texts[place] ?? "" }));
      await pupil.call(handIn, { id, answers });
      return { id: userId };
    });
  }
};
