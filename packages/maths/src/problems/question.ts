import type { MathsTask } from "#contracts/maths";
import type { Algebra } from "../algebra.ts";
import { type Found, findMaths } from "../reading/find.ts";
import { linksOf, type Tree } from "../tree.ts";
import { inPlainPhrases } from "./phrases.ts";
import { optionsOf, ROUNDING } from "./statement.ts";

/** One part of a problem, taken apart. */
export type Question = {
  text: string;
  /** The text with each formula replaced by §. Numbers written in words stay. */
  wording: string;
  formulas: Found[];
  /** The formulas that state something, and those that only name a value. */
  conditions: Tree[];
  expressions: Tree[];
};

export type Solution = { key: Tree; milestones?: Tree[] };

export type Solver = {
  /** The kind of task, if the question is one for this solver. */
  recognises(question: Question): MathsTask | undefined;
  /** Words beyond the common ones whose meaning the solver takes into account. */
  vocabulary: RegExp;
  /** Puts the words of its subject into symbols, before the vocabulary is checked. */
  reword?(question: Question): Question;
  solve(question: Question, algebra: Algebra): Promise<Solution | undefined>;
};

const MAX_QUESTION_LENGTH = 4_000;
/** Holds no maths and is in no solver's vocabulary. */
const TOO_LONG = "unread";

const BLANK = String.raw`(?:[(（][\s~]*[)）]|□|[_＿]{2,}|[?？])`;
/** "3 + □ = 8" is an equation; "3 + 5 = □" is a sum. */
const BLANK_IN_SUM = new RegExp(String.raw`${BLANK}(?=\s*[-+×÷*/＋－=＝]\s*\d)|(?<=[-+×÷*/＋－]\s?)${BLANK}`, "g");

export const isCondition = (tree: Tree): boolean => tree.kind !== "call" && linksOf(tree).length > 0;

export function readQuestion(part: string): Question {
  const text = optionsOf(part.length > MAX_QUESTION_LENGTH ? TOO_LONG : inPlainPhrases(part))
    .question.replace(ROUNDING, "")
    .replace(/^\s*(?:第\s*\d+\s*题|例\s*\d+|\d+\s*[.．、](?!\d)(?=\s*[^\d\s]))|[(（]\d+分[)）]|[①-⑨]/g, " ")
    .replace(BLANK_IN_SUM, "x")
    .replace(/[_＿]{2,}/g, " ");
  const formulas = findMaths(text).filter((found) => !found.spelled || found.text.length > 2);
  const gaps = formulas.map((found, index) => `${text.slice(formulas[index - 1]?.end ?? 0, found.start)}§`);
  const trees = formulas
    .map((found) => found.tree)
    .flatMap((tree) => (tree.kind === "bracket" && tree.items.every(isCondition) ? tree.items : [tree]));
  return {
    text,
    wording: (gaps.join("") + text.slice(formulas.at(-1)?.end ?? 0)).replace(
      /\$|\\(?:begin|end)\{\w+\}(?:\{\w+\})?|\\(?:left|right|quad|text|[()[\]])/g,
      "",
    ),
    formulas,
    conditions: trees.filter(isCondition),
    expressions: trees.filter((tree) => !isCondition(tree)),
  };
}

const COMMON_CHINESE =
  "老师|你好|请问|请你|请|帮我|教我|帮忙|一下|这道题|这个题|这题|题目|我不会|不会|怎么[做算解办]?|如何|已知|如果|假设|那么|其中|满足|下列各[题式]|下列|下面|各题|各式|式子|算式|代数式|实数|求出|算出|写出|计算|口算|竖式|脱式|简便[运计]算|简便方法|简算|答案|结果|等于|多少|什么|分别|[若设当时则求算的值是为得几且和与及用呢啊呀吗]";
const COMMON_ENGLISH =
  "please|pls|plz|help|me|with|can|you|how|do|i|to|what'?s|what|is|are|the|a|an|of|find|work out|calculate|compute|evaluate|determine|value|values|if|when|where|let|given|that|then|and|for|following|expression|real|numbers?|equals?|answer|result";
const COMMON = new RegExp(
  `${COMMON_CHINESE}|\\b(?:${COMMON_ENGLISH})\\b|[§\\s,.:;?!=(){}~\\\\，。．：；？！＝、（）｛]`,
  "gi",
);

/**
 * A key is given only when every word is accounted for: a solver that skipped "正整数" or "的相反数" would
 * produce a wrong key, and a pupil would be marked against it.
 */
export function isUnderstood({ wording }: Question, vocabulary: RegExp): boolean {
  const rest = wording.replace(new RegExp(vocabulary, "gi"), "").replace(COMMON, "");
  return rest === "";
}
