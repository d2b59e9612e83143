import { type Algebra, rewrite } from "../algebra.ts";
import { binary, call, list, number, relation, substituted, symbol, type Tree, unknownsOf } from "../tree.ts";
import { numberOf } from "../values/evaluate.ts";
import { coefficientsOf } from "../values/region.ts";
import { membersOf } from "../values/same.ts";
import { domainConditions, solutionSet, spelledOut, unionOf } from "../values/solution-set.ts";
import { definitionsIn } from "./definitions.ts";
import type { Question, Solver } from "./question.ts";

/** A function of one variable, on the numbers that satisfy `domain`, with the point that the question names. */
type Curve = { f: Tree; x: string; domain: Tree; point?: Tree; algebra: Algebra };

const ZERO = number(0);
const at = ({ x }: Curve, tree: Tree, value: Tree) => substituted(tree, new Map([[x, value]]));
const slopeOf = ({ f, x, algebra }: Curve) => rewrite(algebra, "simplify", call("d", f, symbol(x)));
const where = ({ x, domain, algebra }: Curve, condition: Tree) =>
  solutionSet(algebra, list("and", [condition, domain]), x);
const rangeOf = ({ f, x, domain, algebra }: Curve) =>
  algebra({ kind: "range", tree: f, unknown: x, condition: domain });

async function extreme(curve: Curve, end: "least" | "greatest") {
  const pieces = (await rangeOf(curve))?.flat() ?? [];
  const piece = pieces.at(end === "least" ? 0 : -1);
  if (piece?.kind !== "bracket") return undefined;
  return end === "least"
    ? piece.open === "("
      ? undefined
      : piece.items[0]
    : piece.close === ")"
      ? undefined
      : piece.items.at(-1);
}

async function monotonic(curve: Curve, op: ">" | "<") {
  const slope = await slopeOf(curve);
  return slope && where(curve, relation(op, slope, ZERO));
}

/** The points at which the slope is zero, and changes from `sign` to its opposite. */
async function turningPoints(curve: Curve, sign?: 1 | -1) {
  const slope = await slopeOf(curve);
  const level = slope && (await where(curve, relation("=", slope, ZERO)));
  if (!slope || !level) return [];
  const slopeBeside = (point: Tree, op: "+" | "-") =>
    Math.sign(numberOf(at(curve, slope, binary(op, point, number("0.0001")))) ?? 0);
  return membersOf(level).filter(
    (point) => slopeBeside(point, "-") * slopeBeside(point, "+") < 0 && (!sign || slopeBeside(point, "-") === sign),
  );
}

async function localExtreme(curve: Curve, sign: 1 | -1) {
  const [point, ...others] = await turningPoints(curve, sign);
  return point && others.length === 0 ? rewrite(curve.algebra, "simplify", at(curve, curve.f, point)) : undefined;
}

const axisOf = async (curve: Curve) => (coefficientsOf(curve.f)?.[2] ? (await turningPoints(curve))[0] : undefined);

async function vertex(curve: Curve): Promise<Tree | undefined> {
  const axis = await axisOf(curve);
  const height = axis && (await rewrite(curve.algebra, "simplify", at(curve, curve.f, axis)));
  return axis && height && { kind: "bracket", open: "(", close: ")", items: [axis, height] };
}

async function derivative(curve: Curve) {
  const slope = await slopeOf(curve);
  return slope && curve.point ? rewrite(curve.algebra, "simplify", at(curve, slope, curve.point)) : slope;
}

async function tangent(curve: Curve) {
  const { f, x, point, algebra } = curve;
  const slope = await derivative(curve);
  const line =
    slope &&
    point &&
    (await rewrite(
      algebra,
      "expand",
      binary("+", binary("×", slope, binary("-", symbol(x), point)), at(curve, f, point)),
    ));
  return line && relation("=", symbol("y"), line);
}

const PROPERTIES: [RegExp, (curve: Curve) => Promise<Tree | undefined>][] = [
  [/最小值|\bminimum\b|\bleast value/i, (curve) => extreme(curve, "least")],
  [/最大值|\bmaximum\b|\bgreatest value/i, (curve) => extreme(curve, "greatest")],
  [/极小值(?!点)/, (curve) => localExtreme(curve, -1)],
  [/极大值(?!点)/, (curve) => localExtreme(curve, 1)],
  [/值域|\brange\b/i, async (curve) => rangeOf(curve).then((rows) => rows && unionOf(rows))],
  [/定义域|自变量§?的?取值范围|\bdomain\b/i, (curve) => where(curve, list("and", []))],
  [/(?:单调)?递?增区间|\bincreasing\b/i, (curve) => monotonic(curve, ">")],
  [/(?:单调)?递?减区间|\bdecreasing\b/i, (curve) => monotonic(curve, "<")],
  [/零点|\bzeros\b/i, (curve) => where(curve, relation("=", curve.f, ZERO))],
  [/顶点(?:坐标)?|\bvertex\b/i, vertex],
  [
    /对称轴|\baxis of symmetry\b/i,
    async (curve) => axisOf(curve).then((axis) => axis && relation("=", symbol(curve.x), axis)),
  ],
  [/切线的?方程|\btangent(?: line)?\b/i, tangent],
  [/导函?数|求导|切线的?斜率|\bderivative\b|\bdifferentiate\b/i, derivative],
];

function curveIn({ conditions, expressions, wording }: Question, algebra: Algebra): Curve | undefined {
  const [definition, ...others] = definitionsIn(conditions);
  const formulas = expressions.filter((tree) => !["symbol", "bracket", "call"].includes(tree.kind));
  const f = definition?.body ?? formulas[0];
  const [x, ...parameters] = f ? unknownsOf(f) : [];
  if (!f || !x || others.length + parameters.length + formulas.length > (definition ? 0 : 1)) return undefined;
  // "f(x+1)的定义域" asks about another function.
  if (expressions.some((tree) => tree.kind === "call" && tree.args[0]?.kind !== "symbol")) return undefined;
  const rest = conditions.filter((tree) => tree !== definition?.source);
  const brackets = expressions.filter((tree) => tree.kind === "bracket");
  if (unknownsOf(...rest, ...brackets).some((name) => name !== x && name !== "R")) return undefined;
  const curve = { f, x, algebra, domain: list("and", domainConditions(f)) };
  if (!/切线|导|tangent|derivative/i.test(wording)) {
    const bounds = [...rest, ...brackets.map((interval) => relation("∈", symbol(x), interval))];
    return { ...curve, domain: list("and", [curve.domain, ...bounds.map(spelledOut)]) };
  }
  const [named] = rest
    .flatMap((tree) => (tree.kind === "relation" ? tree.links : []))
    .filter((link) => link.op === "=" && link.left.kind === "symbol");
  return { ...curve, point: named?.right ?? brackets[0]?.items[0] };
}

const asked = (wording: string) =>
  PROPERTIES.filter(([cue]) => cue.test(wording)).sort(([a], [b]) => wording.search(a) - wording.search(b));

/** Derivatives, extrema and the other properties of a function of one variable. */
export const functions: Solver = {
  recognises({ wording, conditions, expressions }) {
    if (asked(wording).length === 0 || unknownsOf(...conditions, ...expressions).length === 0) return undefined;
    if (/导|切线|derivative|differentiate|tangent/i.test(wording)) return "derivative";
    return /[最极][大小]值|maximum|minimum/i.test(wording) ? "extremum" : "function";
  },
  vocabulary: new RegExp(
    `${PROPERTIES.map(([cue]) => cue.source).join("|")}|[一二]次函数|函数|抛物线|曲线|图[像象]|区间|[在上处点对中]|\\b(?:function|curve|parabola|on|at|in|interval|point|equation|respect)\\b`,
  ),
  async solve(question, algebra) {
    const curve = question.formulas.every((found) => found.whole) && curveIn(question, algebra);
    if (!curve) return undefined;
    const answers = await Promise.all(asked(question.wording).map(([, find]) => find(curve)));
    const slope = this.recognises(question) === "extremum" || curve.point ? await slopeOf(curve) : undefined;
    const turns =
      slope && !curve.point ? (await turningPoints(curve)).map((point) => relation("=", symbol(curve.x), point)) : [];
    return answers.every((answer) => answer !== undefined)
      ? { key: list(",", answers), milestones: slope ? [slope, ...turns] : [] }
      : undefined;
  },
};
