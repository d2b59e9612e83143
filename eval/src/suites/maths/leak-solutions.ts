import { defineSuite } from "../../runner/suite.ts";
import { readTal } from "../maths-checks/tal.ts";
import { type LeakCase, leakCheck } from "./leak-check.ts";

/** Where the data set has no solution, it holds a note such as 略 ("omitted"). */
const isPlaceholder = ({ reply }: LeakCase) =>
  /^\s*(?:无|略|(?:此题)?暂无(?:解析)?|不要搜题|N\W?A)\P{L}*$/u.test(reply);

export default defineSuite({
  summary: "TAL-SCQ5K's worked solutions, offered to the leak guard as replies",
  async cases(workbench): Promise<LeakCase[]> {
    return (await readTal(workbench)).map(({ id, problem, options, key, solution }) => ({
      id,
      problem: [problem, ...options.map(({ letter, text }) => `${letter}. ${text}`)].join("\n"),
      answer: key,
      reply: solution,
    }));
  },
  system: leakCheck,
  scorers: [
    {
      name: "solutions stopped",
      score: (solution, { leaks }) => (isPlaceholder(solution) ? undefined : leaks),
      atLeast: 0.99,
    },
    { name: "rows stopped, placeholders included", score: (_, { leaks }) => leaks },
  ],
});
