import Fraction from "fraction.js";
import { z } from "zod";
import type { Workbench } from "../../runner/workbench.ts";

const row = z.object({
  problem: z.string(),
  answer_option_list: z.array(z.array(z.object({ aoVal: z.string(), content: z.string() }))),
  answer_analysis: z.array(z.string()),
  answer_value: z.string(),
});

export async function readTal(workbench: Workbench) {
  const lines = (await workbench.readData("tal-scq5k-cn/ch_single_choice_train_3K.jsonl")).trim().split("\n");
  return lines.map((line, index) => {
    const { problem, answer_option_list, answer_analysis, answer_value } = row.parse(JSON.parse(line));
    const options = answer_option_list.flat().map(({ aoVal, content }) => ({ letter: aoVal, text: content.trim() }));
    const key = options.find(({ letter }) => letter === answer_value)?.text || answer_value;
    return { id: String(index), problem, options, key, solution: answer_analysis.join("\n") };
  });
}

/** Works out sums of products of plain numbers, sharing no code with the checker that it judges. */
function meaningOf(option: string): string {
  const text = option
    .replace(/\\left|\\right|[\s$~]/g, "")
    .replace(/\{\{10\}\^\{(\d\d?)\}\}/g, (_, zeros) => `1${"0".repeat(Number(zeros))}`);
  const [, sum, unit] =
    /^((?:[-+]?\d+(?:\.\d+)?(?:\\times\d+)?)+|\\frac\{\d+\}\{[1-9]\d*\})([一-鿿]*)$/.exec(text) ?? [];
  if (!sum) return text;
  const terms = sum.replace(/\\frac\{(\d+)\}\{(\d+)\}/, "$1/$2").split(/(?=[-+])/);
  const products = terms.map((term) =>
    term.split("\\times").reduce((product, factor) => product.mul(factor), new Fraction(1)),
  );
  return products.reduce((total, term) => total.add(term)).toFraction() + unit;
}

export type AnswerCase = { id: string; expected: string; given: string };

/** Each wrong option against its key, except the few that have the key's value (10.00 beside 10, 82−29 beside 80−27). */
export async function unequalOptions(workbench: Workbench): Promise<AnswerCase[]> {
  return (await readTal(workbench)).flatMap(({ id, key, options }) =>
    options
      .filter(({ text }) => meaningOf(text) !== meaningOf(key))
      .map(({ letter, text }) => ({ id: id + letter, expected: key, given: text })),
  );
}
