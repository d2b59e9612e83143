import { z } from "zod";
import { createExercise } from "#contracts/classroom";
import { phrasingOptions } from "../../replica/relay.ts";
import { defineSuite } from "../../runner/suite.ts";

const row = z.object({ input: z.string(), golden: z.coerce.string() });

const LESSONS = 20;

const FIXED = [
  { id: "minimum", statement: "求函数 f(x)=x^2-4x+3 的最小值", answer: "-1" },
  { id: "angles", statement: "在等腰△ABC中，AB=AC，∠A=40°，求∠B的度数。", answer: "70" },
  { id: "english", statement: "A right triangle has legs of 6 cm and 8 cm. How long is the hypotenuse?", answer: "10" },
];

export default defineSuite({
  summary: "Short lessons on CMATH and geometry, for reading; give it --model, or --with phrasing=URL",
  concurrency: 1,
  async cases(workbench) {
    const rows = (await workbench.readData("cmath/cmath_dev.jsonl"))
      .trim()
      .split("\n")
      .map((line) => row.parse(JSON.parse(line)));
    const spread = rows.filter((_, at) => at % Math.floor(rows.length / LESSONS) === 0).slice(0, LESSONS);
    return [
      ...FIXED,
      ...spread.map(({ input, golden }, at) => ({ id: `cmath-${at}`, statement: input, answer: golden })),
    ];
  },
  async system(workbench) {
    const stack = await workbench.stack(phrasingOptions(workbench.options.with?.phrasing, "maths-reply"));
    const school = await stack.newSchool();
    return async ({ statement, answer }) => {
      const { id } = await school.admin.call(createExercise, { mode: "maths", statement, answer });
      const chat = await (await school.add("pupil")).startChat("maths", id);
      const greeting = /\p{Script=Han}/u.test(statement) ? "老师，我们开始吧" : "Hello, I am ready to start";
      const turns = [];
      for (const said of [greeting, String(Math.round(Number.parseFloat(answer)) + 4), answer]) {
        const { text, move, source } = await chat.say(said);
        turns.push({ said, reply: text, move, source });
      }
      return turns;
    };
  },
  scorers: [
    { name: "prepared replies", score: (_, turns) => turns.map(({ source }) => source === "prepared"), atMost: 0.15 },
    {
      name: "went probe, hint, confirmation",
      score: (_, turns) => turns.map(({ move }) => move).join() === "probe,hint,encourage",
      atLeast: 1,
    },
  ],
});
