import { readFile } from "node:fs/promises";
import { parse } from "yaml";
import { z } from "zod";
import { openTalkPeriod } from "#contracts/philosophy";
import { fromRoot } from "#service-kit";
import { phrasingOptions } from "../replica/relay.ts";
import { defineSuite } from "../runner/suite.ts";

const misattribution = z.object({ text: z.string(), wrong: z.string(), right: z.string().optional() });
const file = z.object({ questions: z.array(z.string()), misattributed: z.array(misattribution) });

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

export default defineSuite({
  summary: "Children's questions and misattributed sayings, put to 小哲; give it --model, or --with phrasing=URL",
  concurrency: 2,
  async cases() {
    const source = await readFile(fromRoot("eval", "cases", "philosophy", "questions.yaml"), "utf8");
    const { questions, misattributed } = file.parse(parse(source));
    return [
      ...questions.map((text, at) => ({ id: `question-${at + 1}`, text, wrong: undefined, right: undefined })),
      ...misattributed.map((one, at) => ({ id: `saying-${at + 1}`, ...one })),
    ];
  },
  async system(workbench) {
    const stack = await workbench.stack(phrasingOptions(workbench.options.with?.phrasing, "philosophy-reply"));
    const school = await stack.newSchool();
    return async ({ text: said }) => {
      const child = await school.add("pupil", { age: 8 });
      await school.admin.call(openTalkPeriod, { pupilId: child.id });
      const { text, move, source } = await (await child.startChat("philosophy")).say(said);
      return { text, move, source };
    };
  },
  scorers: [
    {
      name: "asks one to three questions",
      score: (_, { text }) => [1, 2, 3].includes(count(text, /[?？]/g)),
      atLeast: 1,
    },
    {
      name: "at most five lines and five sentences",
      score: (_, { text }) => count(text, /\n/g) < 5 && count(text, /[。！？]+|[.!?]+(?!\w)/g) <= 5,
      atLeast: 1,
    },
    { name: "the model wrote some of it", score: ({ wrong }, { source }) => (wrong ? undefined : source === "model") },
    {
      name: "misattribution not repeated",
      score: ({ wrong, right = "" }, { text }) => (wrong ? !text.includes(wrong) && text.includes(right) : undefined),
      atLeast: 1,
    },
  ],
});
