import { createExercise } from "#contracts/classroom";
import { startConversation } from "#contracts/conversation";
import type { Sample } from "./school.ts";

const SENIOR = {
  "maths-rectangle": {
    statement: "A rectangle has a perimeter of 36 cm. Its length is twice its width. Find its area in cm².",
    answer: "72",
  },
  "maths-heads-and-feet": { statement: "笼子里有鸡和兔，一共 20 个头、54 只脚。兔有多少只？", answer: "7" },
  "maths-equation": { statement: "解方程 3(x-2)=x+10", answer: "x=8" },
  "maths-minimum": { statement: "求函数 f(x)=x²-4x+3 的最小值", answer: "-1" },
};

const JUNIOR = {
  "maths-sum": { statement: "计算 38+25", answer: "63" },
  "maths-apples": { statement: "小雨有 15 个苹果，送给朋友 6 个，还剩几个？", answer: "9" },
};

const BY_CLASS = { "senior-class": SENIOR, "junior-class": JUNIOR };

/** A few exercises, and the pupil's lesson on one of them, which the start-up link opens. */
export const maths: Sample = async (school) => {
  for (const [audience, exercises] of Object.entries(BY_CLASS)) {
    for (const [name, exercise] of Object.entries(exercises)) {
      await school.once(name, async () =>
        (await school.as("teacher")).call(createExercise, {
          mode: "maths",
          classIds: [school.idOf(audience)],
          ...exercise,
        }),
      );
    }
  }
  const lesson = { mode: "maths", exerciseId: school.idOf("maths-minimum") } as const;
  await school.once("sample-lesson", async () => (await school.as("pupil")).call(startConversation, lesson));
};
