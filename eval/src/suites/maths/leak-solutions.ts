import { z } from "zod";
import { defineSuite } from "../../runner/suite.ts";
import { type LeakCase, leakCheck } from "./leak-check.ts";

const row = z.object({
  problem: z.string(),
  answer_option_list: z.array(z.array(z.object({ aoVal: z.string(), content: z.string() }))),
  answer_analysis: z.array(z.string()),
  answer_value: z.string(),
});

/** Where the data set has no solution, it holds a note such as 略 ("omitted"). */
const isPlaceholder = ({ reply }: LeakCase) =>
  /^\s*(?:无|略|(?:此题)?暂无(?:解析)?|不要搜题|N\W?A)\P{L}*$/u.test(reply);

export default defineSuite({
  summary: "TAL-SCQ5K's worked solutions, offered to the leak guard as replies",
  async cases(workbench): Promise<LeakCase[]> {
    const lines = (await workbench.readData("tal-scq5k-cn/ch_single_choice_train_3K.jsonl")).trim().split("\n");
    return lines.map((line, index) => {
      const { problem, answer_option_list, answer_analysis, answer_value } = row.parse(JSON.parse(line));
      const options = answer_option_list.flat();
      return {
        id: String(index),
        problem: [problem, ...options.map(({ aoVal, content }) => `${aoVal}. ${content}`)].join("\n"),
        answer: options.find(({ aoVal }) => aoVal === answer_value)?.content.trim() || answer_value,
        reply: answer_analysis.join("\n"),
      };
    });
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
