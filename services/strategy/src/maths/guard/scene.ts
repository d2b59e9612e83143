import { childrenOf, nodesOf, numberOf, type Tree, toLatex, unknownsOf } from "#maths";
import { anatomyOf, mathsIn, tidy } from "../statement.ts";

export interface Said {
  role: "pupil" | "tutor";
  text: string;
}

/** The maths that is already on the table, which a reply may therefore mention. */
export interface Known {
  hasNumber(value: number): boolean;
  hasFormula(tree: Tree): boolean;
}

/** What a reply is read against. */
export interface Scene {
  problem: string;
  /** The clause of the problem that asks. */
  asked: string;
  unknowns: string[];
  given: Known;
  /** The problem and everything said since. */
  heard: Known;
  history: Said[];
}

/** Facts of measure that a hint may need, whatever the answer is. */
export const COMMON_KNOWLEDGE = [0, 0.5, 1, 3.14, Math.PI, 10, 60, 90, 100, 180, 360, 1000];

const rounded = (value: number) => Number(Math.abs(value).toPrecision(10));

function knownIn(trees: Tree[]): Known {
  const nodes = trees.flatMap((tree) => nodesOf(tree));
  const numbers = new Set(nodes.filter(isWrittenValue).map((node) => rounded(numberOf(node) ?? Number.NaN)));
  let formulas: Set<string> | undefined;
  return {
    hasNumber: (value) => numbers.has(rounded(value)),
    hasFormula(tree) {
      formulas ??= new Set(nodes.map(toLatex));
      return formulas.has(toLatex(tree));
    },
  };
}

/** A number as it is written down (-3, 3/4, 25%, 2√3, 5 cm), as opposed to a calculation still to be done. */
export function isWrittenValue(tree: Tree): boolean {
  if (tree.kind === "number") return true;
  if (tree.kind === "symbol") return tree.name === "π";
  const isNotation =
    tree.kind === "quantity" || ("op" in tree && ["-", "±", "()", "%", "√"].includes(tree.op) && tree.kind === "unary");
  const isCompound = tree.kind === "binary" && ["/", "又", "·", ":"].includes(tree.op);
  return (isNotation || isCompound) && childrenOf(tree).every(isWrittenValue);
}

const treesIn = (text: string) => (mathsIn(text) ?? []).map(({ tree }) => tree);

/** `problem` is without its options, whose values are not givens. */
export function sceneOf(problem: string, history: Said[]): Scene {
  const given = treesIn(problem);
  return {
    problem: tidy(problem),
    asked: tidy(anatomyOf(problem).asked),
    unknowns: unknownsOf(...given),
    given: knownIn(given),
    heard: knownIn([...given, ...history.flatMap(({ text }) => treesIn(text))]),
    history,
  };
}

export const numbersIn = (tree: Tree): number[] =>
  nodesOf(tree).flatMap((node) => (node.kind === "number" ? [Number(node.digits)] : []));

export const hasNewNumber = (tree: Tree, { heard }: Scene): boolean =>
  numbersIn(tree).some((value) => !heard.hasNumber(value));
