import { type Algebra, rewrite } from "../algebra.ts";
import { toLatex } from "../latex.ts";
import { binary, type Link, linksOf, list, number, relation, symbol, type Tree, unknownsOf } from "../tree.ts";
import { evaluate, numberOf } from "../values/evaluate.ts";
import { coefficientsOf } from "../values/region.ts";
import { membersOf } from "../values/same.ts";
import { domainConditions, solutionSet, spelledOut, unionOf } from "../values/solution-set.ts";
import { written } from "../values/written.ts";
import { applied, definitionsIn } from "./definitions.ts";
import { hasDecimals } from "./expressions.ts";
import type { Solution, Solver } from "./question.ts";

/** A solution set as a pupil would write it: x = 2 或 x = 3, or 1 < x ≤ 4. */
function asConditions(set: Tree, unknown: string): Tree {
  const x = symbol(unknown);
  if (set.kind === "binary" && set.op === "∪")
    return list(
      "or",
      [set.left, set.right].flatMap((part) => membersOf(asConditions(part, unknown))),
    );
  if (set.kind !== "bracket")
    return toLatex(set) === toLatex(symbol("∅")) || toLatex(set) === toLatex(symbol("ℝ")) ? set : relation("=", x, set);
  if (set.open === "{")
    return list(
      "or",
      set.items.map((root) => relation("=", x, root)),
    );
  const [from, to] = set.items.map((end) => (Number.isFinite(numberOf(end) ?? 0) ? end : undefined));
  if (from && !to) return relation(set.open === "[" ? "≥" : ">", x, from);
  const links: Link[] = [];
  if (from) links.push({ op: set.open === "[" ? "≤" : "<", left: from, right: x });
  if (to) links.push({ op: set.close === "]" ? "≤" : "<", left: x, right: to });
  return links.length > 0 ? { kind: "relation", links } : symbol("ℝ");
}

/** The values that `wanted` takes at each solution of the conditions, without repeats; undefined unless all are settled. */
export async function valuesUnder(
  algebra: Algebra,
  conditions: Tree[],
  wanted: Tree[],
  free: string[] = [],
): Promise<Tree[][] | undefined> {
  const all = spelledOut(list("and", [...conditions, ...[...conditions, ...wanted].flatMap(domainConditions)]));
  if (toLatex(all).includes("\\lor")) return undefined;
  const unknowns = unknownsOf(...conditions).filter((name) => !free.includes(name) && name !== "i");
  const rows = await algebra({ kind: "system", links: linksOf(all), unknowns, wanted });
  const distinct = [...new Map(rows?.map((row) => [row.map(toLatex).join(), row])).values()];
  return distinct.length > 0 && unknownsOf(...distinct.flat()).every((name) => free.includes(name) || name === "i")
    ? distinct
    : undefined;
}

export const eitherOf = (rows: Tree[][]): Tree =>
  list(
    "or",
    rows.map((row) => list(",", row)),
  );

/** A linear equation with rational coefficients, the commonest task of all, needs no round trip. */
function linearSolution({ op, left, right }: Link, unknown: string): Solution | undefined {
  const difference = binary("-", left, right);
  const [, slope, curvature] = coefficientsOf(difference) ?? [];
  if (op !== "=" || curvature !== 0 || slope === 0) return undefined;
  const [atZero = 0, atOne = 0] = [0, 1].map((x) => evaluate(difference, { unknown: () => evaluate(number(x)) }));
  if (typeof atZero === "number" || typeof atOne === "number") return undefined;
  const style = hasDecimals(difference) ? "decimal" : "fraction";
  const coefficient = atOne.sub(atZero);
  const collected = relation(
    "=",
    binary("·", written(coefficient.abs(), style), symbol(unknown)),
    written(atZero.mul(-coefficient.s), style),
  );
  return {
    key: relation("=", symbol(unknown), written(atZero.neg().div(coefficient), style)),
    milestones: coefficient.abs().equals(1) ? [] : [collected],
  };
}

async function solveForOne(
  algebra: Algebra,
  conditions: Tree[],
  unknown: string,
  isComplex: boolean,
): Promise<Solution | undefined> {
  const [link, ...others] = conditions.flatMap(linksOf);
  if (!link) return undefined;
  const quick = others.length === 0 && linearSolution(link, unknown);
  if (quick) return quick;
  const complexRoots =
    isComplex && others.length === 0 ? await algebra({ kind: "complex-roots", link, unknown }) : undefined;
  const set = isComplex
    ? complexRoots && unionOf(complexRoots)
    : await solutionSet(algebra, list("and", conditions), unknown);
  if (!set) return undefined;
  const isQuadratic = others.length === 0 && coefficientsOf(binary("-", link.left, link.right))?.[2];
  const factored = isQuadratic && (await rewrite(algebra, "factor", binary("-", link.left, link.right)));
  const milestones = factored && toLatex(factored).includes("(") ? [relation(link.op, factored, number(0))] : [];
  return { key: asConditions(set, unknown), milestones };
}

const isUnknown = (tree: Tree) => tree.kind === "symbol";

/** Equations, inequalities and systems; and an expression's value under conditions. */
export const equations: Solver = {
  recognises({ conditions, expressions }) {
    const unknowns = unknownsOf(...conditions).filter((name) => name !== "i");
    if (unknowns.length === 0) return undefined;
    if (!expressions.every(isUnknown)) return "evaluate";
    if (!conditions.flatMap(linksOf).some((link) => link.op === "=")) return "inequality";
    return unknowns.length > 1 && conditions.flatMap(linksOf).length > 1 ? "system" : "equation";
  },
  vocabulary:
    /[一二三]元[一二三]次|分式方程|方程组?|不等式组?|比例|关于|未知数|解集|取值范围|实数[根解]|在?复数(?:范围内|集内)?|(?:配方|公式|因式分解|代入|加减|消元)+法|先化简|化简|再求值|求值|多项式|函数|并?检验|[解根]|\b(?:solve|equations?|simultaneous|system|inequalit(?:y|ies)|solutions?|roots?|complex|simplify|function)\b/,
  async solve(question, algebra) {
    if (!question.formulas.every((found) => found.whole)) return undefined;
    const definitions = definitionsIn(question.conditions).filter(
      ({ name }) => name !== "y" || /y['′]/.test(question.text),
    );
    const conditions = question.conditions
      .filter((tree) => !definitions.some(({ source }) => source === tree))
      .map((tree) => applied(tree, definitions));
    const asked = question.expressions.map((tree) => applied(tree, definitions));
    const unknowns = unknownsOf(...conditions).filter((name) => name !== "i");
    const targets = asked.filter((tree) => !isUnknown(tree));
    // "a*b = …" defines a new operation, and a bound on a function's variable marks one piece of it.
    const isPiecewise = definitions.some(({ variable }) =>
      question.conditions.flatMap(linksOf).some(({ op, left }) => op !== "=" && unknownsOf(left).includes(variable)),
    );
    if (/[a-z]\s*(?:\*|\\ast)\s*[a-z]\$*\s*=/.test(question.text) || (isPiecewise && targets.length > 0))
      return undefined;
    // Letters that are merely given their values ask nothing.
    if (
      asked.length === 0 &&
      conditions.flatMap(linksOf).every(({ left, right }) => isUnknown(left) && unknownsOf(right).length === 0)
    )
      return undefined;
    if (targets.length > 0) {
      // In "x=2是方程…的解" or "代数式…的值为5" the words relate the formulas, and a bare number is no question.
      if (
        targets.length > 1 ||
        /[解根]|solution|root/i.test(question.wording) ||
        (unknownsOf(...targets).length === 0 && definitions.length === 0)
      )
        return undefined;
      const rows = await valuesUnder(
        algebra,
        conditions,
        targets,
        definitions.map(({ variable }) => variable).filter((name) => !unknowns.includes(name)),
      );
      const simplest =
        /化简|simplify/i.test(question.wording) && targets[0] && (await rewrite(algebra, "simplify", targets[0]));
      return rows && { key: eitherOf(rows), milestones: simplest ? [simplest] : [] };
    }
    const [unknown] = unknowns;
    if (unknown && unknowns.length === 1) {
      const isAsked = unknownsOf(...asked).every((name) => name === unknown);
      return isAsked
        ? solveForOne(
            algebra,
            conditions,
            unknown,
            /复数|complex/i.test(question.wording) || unknownsOf(...conditions).includes("i"),
          )
        : undefined;
    }
    // "关于x的方程" names the unknown, not what is asked for.
    const named = asked.slice(/关于/.test(question.wording) ? 1 : 0);
    const wanted = (named.length > 0 ? unknownsOf(...named) : unknowns.sort()).map(symbol);
    const rows = await valuesUnder(algebra, conditions, wanted);
    return (
      rows && {
        key: list(
          "or",
          rows.map((row) =>
            list(
              rows.length > 1 ? "and" : ",",
              row.map((value, index) => relation("=", wanted[index] ?? value, value)),
            ),
          ),
        ),
      }
    );
  },
};
