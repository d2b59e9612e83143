import Fraction from "fraction.js";
import { list, type Tree, unary } from "../tree.ts";
import { evaluate } from "../values/evaluate.ts";
import { written } from "../values/written.ts";
import { simplified } from "./expressions.ts";
import type { Solver } from "./question.ts";

const mean = (data: Fraction[]) => data.reduce((sum, value) => sum.add(value)).div(data.length);

/** The population variance, as school textbooks define it. */
function variance(data: Fraction[]): Fraction {
  const centre = mean(data);
  return mean(data.map((value) => value.sub(centre).mul(value.sub(centre))));
}

function modes(data: Fraction[]): Tree {
  const counts = new Map<string, number>();
  for (const value of data) counts.set(value.toFraction(), (counts.get(value.toFraction()) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return list(
    "or",
    [...counts].filter(([, count]) => count === most).map(([value]) => written(new Fraction(value), "decimal")),
  );
}

const decimal = (value: Fraction) => written(value, "decimal");

/** Each takes the data in ascending order. */
const MEASURES: [RegExp, (data: Fraction[]) => Tree][] = [
  [/平均[数值]|\b(?:mean|average)\b/i, (data) => decimal(mean(data))],
  [
    /中位数|\bmedian\b/i,
    (data) => decimal(mean(data.slice(Math.floor((data.length - 1) / 2), Math.floor(data.length / 2) + 1))),
  ],
  [/众数|\bmode\b/i, modes],
  [/极差|\brange\b/i, (data) => decimal(data.at(-1)?.sub(data[0] ?? 0) ?? new Fraction(0))],
  [/(?<!平)方差|\bvariance\b/i, (data) => decimal(variance(data))],
  [/标准差|\bstandard deviation\b/i, (data) => unary("√", written(variance(data)))],
];

const asked = (wording: string) =>
  MEASURES.filter(([cue]) => cue.test(wording)).sort(([a], [b]) => wording.search(a) - wording.search(b));

export const statistics: Solver = {
  recognises: ({ wording }) =>
    asked(wording).length > 0 && /(?:§\s*[,，、]\s*){2}/.test(wording) ? "statistics" : undefined,
  vocabulary: new RegExp(
    `${MEASURES.map(([cue]) => cue.source).join("|")}|有?[一这该]组|这些|数据?|\\b(?:data|set|these)\\b`,
  ),
  async solve({ wording, conditions, expressions }, algebra) {
    const data = expressions.map((tree) => evaluate(tree));
    const isOneList = /^[^§]*§(?:\s*(?:[,，、和]|,? and)\s*§)+[^§]*$/.test(wording);
    if (!isOneList || conditions.length > 0 || !data.every((value) => typeof value !== "number")) return undefined;
    data.sort((a, b) => a.compare(b));
    const results = asked(wording).map(([, measure]) => measure(data));
    const keys = await Promise.all(
      results.map((tree) => (tree.kind === "unary" && tree.op === "√" ? simplified(tree, algebra) : tree)),
    );
    const milestones = /[方准]差|variance|deviation/.test(wording) ? [decimal(mean(data))] : [];
    return keys.every((key) => key !== undefined) ? { key: list(",", keys), milestones } : undefined;
  },
};
