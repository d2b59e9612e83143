import { type Algebra, rewrite } from "../algebra.ts";
import { applied, definitionsIn } from "../problems/definitions.ts";
import { valuesUnder } from "../problems/equations.ts";
import {
  binary,
  call,
  childrenOf,
  type Link,
  linksOf,
  nodesOf,
  substituted,
  symbol,
  type Tree,
  unknownsOf,
  valuesOf,
} from "../tree.ts";
import { numberOf } from "../values/evaluate.ts";
import { identical } from "../values/identity.ts";
import { diagnose } from "./diagnose.ts";
import { allMathsOf, type Line, type Statement } from "./line.ts";
import { emptyReview, faulted, type Review, type Working } from "./review.ts";
import { holds } from "./sums.ts";

const REWRITING_TASKS = ["arithmetic", "simplify", "expand", "factor", "evaluate", "derivative", "integral", "limit"];

const calls = (tree: Tree) => nodesOf(tree).flatMap((node) => (node.kind === "call" ? [node] : []));
const isIndefinite = (tree: Tree) =>
  calls(tree).some(({ name, args }) => name === "∫" && args.length === 2) || unknownsOf(tree).includes("C");
const sidesOf = (tree: Tree) =>
  tree.kind !== "relation" ? [tree] : tree.links.every(({ op }) => "=≈".includes(op)) ? childrenOf(tree) : [];

/** Works out derivatives, integrals and limits. Antiderivatives are compared by their derivatives. */
async function workedOut(sides: Tree[], algebra: Algebra): Promise<(Tree | undefined)[]> {
  const comparable = sides.some(isIndefinite) ? sides.map((side) => call("d", side, symbol("x"))) : sides;
  return Promise.all(
    comparable.map((side) =>
      calls(side).length > 0 || unknownsOf(side).includes("i") ? rewrite(algebra, "simplify", side) : side,
    ),
  );
}

/** Values such as a = 2 that the problem or the working has given to its letters. */
function noteValues(trees: Tree[], values: Map<string, Tree>) {
  for (const { op, left, right } of trees.flatMap(linksOf)) {
    if (op === "=" && left.kind === "symbol" && unknownsOf(right).length === 0) values.set(left.name, right);
  }
}

/** Checks working in which one expression is rewritten again and again, so that every equals sign is an identity. */
export async function reviewExpressions({ lines, question, task, algebra }: Working): Promise<Review> {
  const review = emptyReview();
  const definitions = definitionsIn(question.conditions);
  const isRewriting = REWRITING_TASKS.includes(task ?? "");
  const hasConditions = question.conditions.length > definitions.length;
  const asked = isRewriting ? question.expressions.findLast((tree) => tree.kind !== "symbol") : undefined;
  const values = new Map<string, Tree>();
  noteValues(question.conditions, values);

  async function follows(link: Link, line: Line, isIdentity: boolean): Promise<boolean | undefined> {
    const [left, right] = await workedOut(
      [link.left, link.right].map((side) => applied(side, definitions)),
      algebra,
    );
    if (!left || !right) return undefined;
    if (unknownsOf(left, right).length === 0) return holds({ op: "=", left, right }, line, false);
    const same = identical(left, right);
    if (same !== false) return same;
    const [before, after] = [substituted(left, values), substituted(right, values)];
    if (task === "evaluate" && hasConditions && unknownsOf(before, after).length > 0) {
      const gaps = await valuesUnder(algebra, question.conditions, [binary("-", left, right)]);
      return gaps?.some(([gap]) => gap && numberOf(gap) === 0);
    }
    if (values.size > 0 && unknownsOf(before, after).length === 0) return identical(before, after);
    // Otherwise it may be an equation, a new name, or a use of the problem's conditions.
    const sameLetters = unknownsOf(left).sort().join() === unknownsOf(right).sort().join();
    const noNewLetters = unknownsOf(right).every((name) => unknownsOf(left).includes(name));
    return isIdentity && (!hasConditions || !isRewriting) && (isRewriting ? noNewLetters : sameLetters)
      ? false
      : undefined;
  }

  const isBare = (line: Line, { tree }: Statement) =>
    !line.isProse && line.statements.length === 1 && tree.kind !== "relation" && tree.kind !== "list";
  const onlyBare =
    lines.every((line) => line.statements.every((one) => isBare(line, one))) && question.formulas.length === 0;
  const ending = valuesOf(allMathsOf(lines)).at(-1);
  const endsRight = asked && ending && identical(asked, ending);
  /** A line with no equals sign may work out only a part of the whole, or note a common denominator. */
  const mayBeJotting = (written: Tree, whole: Tree, index: number) =>
    (index < lines.length - 1 && (endsRight || written.kind === "number")) ||
    nodesOf(whole).some((part) => identical(part, written));
  let previous: Tree | undefined = asked;
  /** The problem's expression as last rewritten. A sum worked on the side does not change it. */
  let mainLine: Tree | undefined = asked;
  for (const [index, line] of lines.entries()) {
    for (const statement of line.statements) {
      const { tree, continues, openLeft, openRight, supposed } = statement;
      if (supposed && !continues) noteValues([tree], values);
      const sides = openLeft || openRight ? [] : sidesOf(tree);
      const standsAlone = isBare(line, statement) && !continues && (asked || onlyBare);
      const from =
        continues === "problem" ? asked : continues ? previous : standsAlone ? (mainLine ?? previous) : undefined;
      const chain = from ? [from, ...sides] : sides;
      const isIdentity = isRewriting || Boolean(from) || lines[index + 1]?.statements[0]?.continues === "previous";
      for (const [place, right] of chain.entries()) {
        const left = chain[place - 1];
        const isCarried = place === 1 && from;
        // Sums within a line have their own review, and a lone letter is being given its value.
        const isOwn =
          left &&
          (isCarried || unknownsOf(left, right).length + calls(left).length > 0) &&
          (isCarried || left.kind !== "symbol" || left.name.includes("'"));
        if (!left || !isOwn) continue;
        // "f'(x) = 0" sets an equation; "f'(x) = 2x" makes a claim.
        const isEquation =
          !isCarried &&
          unknownsOf(applied(left, definitions)).length > 0 &&
          unknownsOf(right).length === 0 &&
          definitions.length > 0 &&
          unknownsOf(left).length > 0;
        const isDefined = definitions.length > 0 && (left.kind === "call" || left.kind === "symbol") && !supposed;
        const result = isEquation ? undefined : await follows({ op: "=", left, right }, line, isIdentity || isDefined);
        if (result && isCarried && left === mainLine) mainLine = sides.at(-1);
        const isAside = standsAlone && mayBeJotting(right, left, index);
        if (result) review.confirmed.push(line);
        else if (result === undefined && isCarried) review.doubtful.push(line);
        else if (result === false && !isAside) return faulted(review, line, diagnose(left, right, identical));
      }
      if (sides.length > 0 && (from || tree.kind === "relation" || isBare(line, statement))) previous = sides.at(-1);
    }
  }
  return review;
}
