import { DISCARDED } from "../answers/read-answer.ts";
import { figureInSymbols } from "../problems/geometry.ts";
import { type Found, tryFindMaths } from "../reading/find.ts";
import { list, type Tree } from "../tree.ts";

export type Statement = {
  tree: Tree;
  /** It follows an equals sign that has nothing to its left, or only 原式. */
  continues?: "previous" | "problem";
  /** Words carry it on at either end ("half of 8 = 4", "x = 3 times y"), so its outer sides may be incomplete. */
  openLeft: boolean;
  openRight: boolean;
  /** Supposed or tried out (当x=2时, "if x > 0") rather than claimed. */
  supposed: boolean;
  /** Followed by 舍去 or the like. */
  discarded: boolean;
};

export type Line = {
  step: number;
  text: string;
  /** The "2" of a line that begins "(2)". */
  part?: string;
  statements: Statement[];
  /** Whether it is a sentence, rather than maths with at most a few linking words. */
  isProse: boolean;
  readable: boolean;
};

const MAX_LINE_LENGTH = 2_000;
const MAX_FORMULAS_IN_LINE = 60;
const MAX_LINES = 200;

const PART = /^\s*(?:解[:：]?\s*)?[(（](\d)[)）](?!\s*[-+×÷*/^=])/;
const NUMBERING =
  /^\s*(?:step\s*\d+\s*[:.)]|第\s*[\d一二三四五六七八九十]+\s*步|[(（]\d[)）](?!\s*[-+×÷*/^=])|\d{1,2}(?:[.)]\s+|、)(?=\S))|<<[^<>]{0,80}>>/gi;
/** "①×2得", "(1)+(2):" and "两边同时除以2" describe the step; they are not part of it. */
const INSTRUCTION =
  /(?:[①-⑨]|[(（]\d[)）](?=\s*[-+×*－＋]))(?:[-+×÷*－＋\s\d①-⑨]|[(（]\d[)）]){0,20}(?=[,，]?\s*[得:：])|[①-⑨]|(?:^cancel(?: out)?(?: the)?|^约[去掉]) ?[^=,，得]{1,20}(?=$|[,，得])/g;
/** What is to be done to both sides next: "5x = 2x + 12  (-2x)". */
const MARGIN_NOTE = /(?<=[=<>≤≥].{0,80}\w) {1,8}[(（][-+×÷*/] ?[\d.]*[a-z]?[)）] *$/;
const CARRIES_ON_BEFORE =
  /(?:\b(?:of|times|twice|double|triple|half|than|plus|minus|less|by|per|from|between|over)|[的倍比]|[一-鿿a-z)]\s*[-+×÷*/x])[\s$]*$/i;
const CARRIES_ON_AFTER =
  /^[\s$]*(?:(?:of|times|more|less|fewer|plus|minus|divided|multiplied|dozen|remainder|with a remainder|and \d)\b|[倍的多少余]|[kKM]\b|[a-z]+ [-+*/x×] )/;
const SUPPOSING =
  /(?:当|若|如果|假设|假如|[检验]验?[算根]|检验|代入|\b(?:if|when|suppose|assume|check|try))[^,，。;；得]*$/i;
const LINKING = /[解得即则或且和]|所以|因为|原式|\b(?:so|or|and|then)\b|\\[a-z]+/gi;

function statementOf(found: Found, before: string, after: string, lead: string): Statement {
  const equals = /(?:^|(原式)|[^\p{L}\p{N}\s)）$%]|解)[\s$&]*[=＝][\s$]*$/u.exec(lead);
  const isLeading = equals && (equals[1] || /^[\s$&解:：]*[=＝][\s$]*$/.test(lead));
  return {
    tree: found.tree,
    continues: isLeading ? (equals[1] ? "problem" : "previous") : undefined,
    openLeft: !found.whole || CARRIES_ON_BEFORE.test(before),
    openRight: !found.whole || CARRIES_ON_AFTER.test(after),
    supposed: SUPPOSING.test(lead),
    discarded: DISCARDED.test(after),
  };
}

function readLine(typed: string, step: number): Line {
  const text = (/[∠△]|\\angle/.test(typed) ? figureInSymbols(typed) : typed)
    .replace(NUMBERING, "")
    .replace(INSTRUCTION, " ")
    .replace(MARGIN_NOTE, "");
  const found = text.length <= MAX_LINE_LENGTH ? tryFindMaths(text) : undefined;
  const formulas = found && found.length <= MAX_FORMULAS_IN_LINE ? found : undefined;
  const gaps = [...(formulas ?? []), { start: text.length }].map(({ start }, index) =>
    text.slice(formulas?.[index - 1]?.end ?? 0, start),
  );
  const statements = (formulas ?? []).map((found, index) =>
    statementOf(
      found,
      gaps[index]?.slice(-20) ?? "",
      gaps[index + 1]?.slice(0, 30) ?? "",
      text.slice(Math.max(0, found.start - 40), found.start),
    ),
  );
  const words = gaps.join(" ").replace(LINKING, "");
  return {
    step,
    text,
    part: PART.exec(typed)?.[1],
    statements,
    readable: formulas !== undefined,
    isProse: /[a-z]{2,}\W+[a-z]{2,}|[一-鿿]{2}/i.test(words) || /(?:[a-z]{2,} ){3}/.test(text),
  };
}

/** A step that holds several lines keeps its own number for all of them. */
export function readLines(steps: string[]): Line[] {
  const rows = steps.flatMap((text, step) => text.split("\n").flatMap((row) => (row.trim() ? [{ row, step }] : [])));
  if (rows.length > MAX_LINES) return [];
  // A dash before words is a bullet, and then so is one before a number.
  const isBulleted = rows.some(({ row }) => /^\s*[-*•] .*(?:[a-z]{4}|[一-鿿])/.test(row));
  return rows.map(({ row, step }) => readLine(isBulleted ? row.replace(/^\s*[-*•] /, "") : row, step));
}

/** What a line claims in so many symbols. */
export const claimsIn = (line: Line): Statement[] =>
  line.statements.filter(({ openLeft, openRight, supposed }) => !openLeft && !openRight && !supposed);

export const allMathsOf = (lines: Line[]): Tree =>
  list(
    ",",
    lines.flatMap((line) => line.statements.map(({ tree }) => tree)),
  );
