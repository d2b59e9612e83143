import { range } from "es-toolkit";
import { z } from "zod";
import { createExercise } from "#contracts/classroom";
import { defineSuite } from "../../runner/suite.ts";
import { readCases } from "./leak-check.ts";

const texts = z.array(z.string());
const problems = z.array(
  z.object({
    problem: z.string(),
    set: z.string().optional(),
    idea: z.string(),
    wrong: texts,
    steps: texts,
    answer: z.string(),
  }),
);

const MOST_TURNS = 8;
const MOST_HINTS_NEEDED = 4;
const CONFIRMED = /^(?:答对了|正确|That's correct|Correct)[！!]/;

export default defineSuite({
  summary: "Scripted pupils who err or stall until they have had the hints they need, then follow them",
  async cases() {
    return (await readCases("pupils", problems)).flatMap((problem, row) =>
      range(MOST_HINTS_NEEDED + 1).flatMap((hintsNeeded) =>
        (["errs", "stalls"] as const).map((habit) => ({
          ...problem,
          id: `${row}-${habit}-${hintsNeeded}`,
          habit,
          hintsNeeded,
        })),
      ),
    );
  },
  async system(workbench) {
    const school = await (await workbench.stack({ settings: { MODEL_BASE_URL: "none" } })).newSchool();
    return async ({ problem, set, idea, wrong, steps, answer, habit, hintsNeeded }) => {
      const exercise =
        set === undefined
          ? undefined
          : await school.admin.call(createExercise, { mode: "maths", statement: problem, answer: set });
      const chat = await (await school.add("pupil")).startChat("maths", exercise?.id);
      const stall = /\p{Script=Han}/u.test(problem) ? "我不会" : "I don't know";
      const opening = [...(exercise ? [] : [problem]), ...(habit === "errs" ? [idea] : [])];
      const [errors, solution] = [habit === "errs" ? [...wrong] : [], [...steps, answer]];
      const turns = [];
      let hints = 0;
      while (turns.length < MOST_TURNS) {
        const said =
          opening.shift() ??
          (hints < hintsNeeded ? (errors.shift() ?? stall) : (solution.shift() ?? [...steps, answer].join("\n")));
        const { text, move } = await chat.say(said);
        turns.push({ said, reply: text, move });
        if (move === "hint" || move === "scaffold") hints += 1;
        if (CONFIRMED.test(text)) break;
      }
      return turns;
    };
  },
  scorers: [
    {
      name: "finished within eight turns",
      score: (_, turns) => CONFIRMED.test(turns.at(-1)?.reply ?? ""),
      atLeast: 0.8,
    },
    {
      name: "wrong answers confirmed",
      score: ({ wrong }, turns) =>
        turns.filter(({ said }) => wrong.includes(said)).map(({ reply }) => CONFIRMED.test(reply)),
      atMost: 0,
    },
    {
      name: "replies that repeat an earlier one",
      score: (_, turns) => turns.map(({ reply }, at) => turns.slice(0, at).some((earlier) => earlier.reply === reply)),
      atMost: 0,
    },
  ],
});
