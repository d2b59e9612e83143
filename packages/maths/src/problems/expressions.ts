import { type Algebra, rewrite } from "../algebra.ts";
import { binary, call, nodesOf, number, symbol, type Tree, unknownsOf, unwrapped } from "../tree.ts";
import { evaluate } from "../values/evaluate.ts";
import { hasUnit } from "../values/quantity.ts";
import { written } from "../values/written.ts";
import type { Question, Solver } from "./question.ts";

export const hasDecimals = (...trees: Tree[]): boolean =>
  trees.flatMap((tree) => nodesOf(tree)).some((node) => node.kind === "number" && node.digits.includes("."));
const uses = (tree: Tree, name: string) => nodesOf(tree).some((node) => node.kind === "call" && node.name === name);

/** The simplest form of an expression; rational arithmetic needs no round trip. */
export async function simplified(tree: Tree, algebra: Algebra): Promise<Tree | undefined> {
  const value = evaluate(tree);
  if (typeof value === "number") return rewrite(algebra, "simplify", tree);
  const isRatio = tree.kind === "binary" && tree.op === ":";
  return isRatio
    ? binary(":", written(value.mul(value.d)), number(value.d))
    : written(value, hasDecimals(tree) ? "decimal" : "fraction");
}

/** The results of the inner operations, in the order in which they are worked. */
function innerResults(tree: Tree): Tree[] {
  const isOperation = (node: Tree) => node.kind === "binary" && "+-×÷^".includes(node.op);
  const inner = (node: Tree): Tree[] =>
    node.kind === "binary"
      ? [...inner(node.left), ...inner(node.right), node]
      : node.kind === "unary"
        ? inner(node.of)
        : [];
  const values = inner(unwrapped(tree))
    .slice(0, -1)
    .filter(isOperation)
    .slice(0, 12)
    .map((node) => evaluate(node));
  return values.flatMap((value) =>
    typeof value === "number" ? [] : [written(value, hasDecimals(tree) ? "decimal" : "fraction")],
  );
}

export const FACTORING = /因式分解|分解因式|factori[sz]e|\bfactor\b/i;
const EXPANDING = /展开|去括号|\bexpand\b/i;
const INTEGRATING = /不定积分|原函数|\bintegrate\b|\bintegral of\b|antiderivative/i;

const onlyExpression = ({ conditions, expressions: [tree, ...others] }: Question) =>
  conditions.length + others.length === 0 ? tree : undefined;

/** One expression, to be worked out, simplified, expanded, factored or integrated. */
export const expressions: Solver = {
  recognises(question) {
    const tree = onlyExpression(question);
    if (!tree || tree.kind === "symbol" || tree.kind === "number" || tree.kind === "quantity") return undefined;
    if (FACTORING.test(question.wording)) return "factor";
    if (EXPANDING.test(question.wording)) return "expand";
    if (uses(tree, "∫") || INTEGRATING.test(question.wording)) return "integral";
    if (uses(tree, "lim")) return "limit";
    if (uses(tree, "d")) return "derivative";
    return unknownsOf(tree).length === 0 ? "arithmetic" : "simplify";
  },
  vocabulary:
    /因式分解|分解因式|展开|去括号|合并同类项|化简比?|约分|分母有理化|多项式|整式|分式|复数|不?定积分|原函数|积分|极限|[把将]|\b(?:factori[sz]e|factor|expand|simplify|fully|completely|integrate|integral|antiderivative|limit)\b/,
  async solve(question, algebra) {
    const tree = onlyExpression(question);
    const task = this.recognises(question);
    if (
      !tree ||
      (hasUnit(tree) && !/sin|cos|tan/.test(question.text)) ||
      !question.formulas.every((found) => found.whole)
    )
      return undefined;
    if (task === "factor" || task === "expand") {
      const key = unknownsOf(tree).length > 0 && (await rewrite(algebra, task, tree));
      return key ? { key } : undefined;
    }
    const whole = task === "integral" && !uses(tree, "∫") ? call("∫", tree, symbol(unknownsOf(tree)[0] ?? "x")) : tree;
    const key = await simplified(whole, algebra);
    const isIndefinite = nodesOf(whole).some(
      (node) => node.kind === "call" && node.name === "∫" && node.args.length === 2,
    );
    if (!key || !isIndefinite) return key && { key, milestones: innerResults(tree) };
    return { key: binary("+", key, symbol("C")) };
  },
};
