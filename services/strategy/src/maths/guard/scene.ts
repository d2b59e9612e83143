import { childrenOf, nodesOf, numberOf, type Tree, toLatex, unknownsOf } from "#maths";
import { anatomyOf, mathsIn, tidy } from "../statement.ts";

export interface Said {
  role: "pupil" | "tutor";
  text: string;
}

/** The maths that is already on the table, which a reply may therefore mention. */
export interface Known {
  hasNumber(value: number): boolean;
  /** With its sign: -1 is not 1. */
  hasValue(value: number): boolean;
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
  /** What has been calculated so far. A number that was merely said, perhaps in a list of guesses, is not in it. */
  worked: Known;
  history: Said[];
}

/** Facts of measure that a hint may need, whatever the answer is. */
export const COMMON_KNOWLEDGE = [0, 0.5, 1, 3.14, Math.PI, 10, 60, 90, 100, 180, 360, 1000];

const rounded = (value: number) => Number(Math.abs(value).toPrecision(10));

function knownIn(trees: Tree[]): Known {
  const nodes = trees.flatMap((tree) => nodesOf(tree));
  const numbers = new Set(nodes.filter(isWrittenValue).map((node) => rounded(numberOf(node) ?? Number.NaN)));
  const signed = new Set(
    nodes.flatMap((node) => {
      const isSubtraction = node.kind === "binary" && node.op === "-";
      const value = isWrittenValue(node)
        ? numberOf(node)
        : isSubtraction
          ? -(numbersIn(node.right)[0] ?? Number.NaN)
          : undefined;
      return value === undefined ? [] : [Math.sign(value) * rounded(value)];
    }),
  );
  let formulas: Set<string> | undefined;
  return {
    hasNumber: (value) => numbers.has(rounded(value)),
    hasValue: (value) => signed.has(Math.sign(value) * rounded(value)),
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

/** The 一 of 一个 is in almost every message, and puts no number on the table. */
const amountsIn = (text: string) =>
  (mathsIn(text) ?? []).flatMap(({ tree, spelled }) => (spelled && (numberOf(tree) ?? 0) <= 3 ? [] : [tree]));

const LETTERS_PER_NUMBER_IN_PROSE = 12;

/** Calculations, and the numbers in a pupil's own explanation. */
function workedIn({ role, text }: Said): Tree[] {
  const trees = amountsIn(text);
  const isExplanation =
    role === "pupil" && (text.match(/\p{L}/gu)?.length ?? 0) >= LETTERS_PER_NUMBER_IN_PROSE * trees.length;
  const isCalculation = (tree: Tree) =>
    tree.kind === "relation" && !childrenOf(tree).every((side) => side.kind === "symbol" || isWrittenValue(side));
  return isExplanation ? trees : trees.filter(isCalculation);
}

/** `problem` is without its options, whose values are not givens. */
export function sceneOf(problem: string, history: Said[]): Scene {
  const given = treesIn(problem);
  return {
    problem: tidy(problem),
    asked: tidy(anatomyOf(problem).asked),
    unknowns: unknownsOf(...given),
    given: knownIn(given),
    heard: knownIn([...given, ...history.flatMap(({ text }) => amountsIn(text))]),
    worked: knownIn(history.flatMap(workedIn)),
    history,
  };
}

export const hasWorking = ({ history }: Scene): boolean =>
  history.some(({ role, text }) => role === "pupil" && /=[ $]*-?\d/.test(text));

export const numbersIn = (tree: Tree): number[] =>
  nodesOf(tree).flatMap((node) => (node.kind === "number" ? [Number(node.digits)] : []));

export const hasNewNumber = (tree: Tree, { heard }: Scene): boolean =>
  numbersIn(tree).some((value) => !heard.hasNumber(value));
