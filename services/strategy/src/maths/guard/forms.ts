import { childrenOf, nodesOf, sameTree, type Tree, unknownsOf, unwrapped, valuesOf } from "#maths";
import { bare, type Secret } from "./key.ts";
import type { Mention, Reply } from "./mentions.ts";
import { hasNewNumber, isWrittenValue, numbersIn, type Scene } from "./scene.ts";
import { stanceOn } from "./stance.ts";

const splitAt = (operators: string[], tree: Tree): Tree[] => {
  const inner = unwrapped(tree);
  return inner.kind === "binary" && operators.includes(inner.op)
    ? childrenOf(inner).flatMap((child) => splitAt(operators, child))
    : [inner];
};

const isSame = (a: Tree, b: Tree) => a.kind !== "symbol" && sameTree(a, b) === true;

/** An answer that is an expression, a condition or a measurement, in any equivalent form or piece by piece. */
export function revealsForm(
  mentions: Mention[],
  earlier: Mention[],
  { forms }: Secret,
  scene: Scene,
): string | undefined {
  const fresh = (some: Mention[]) =>
    some
      .filter((mention) => !(scene.heard.hasFormula(mention.tree) && stanceOn(mention, scene) === "quotes"))
      .flatMap(({ tree }) => [tree, ...valuesOf(tree)])
      .filter((tree) => !scene.given.hasFormula(tree));
  const now = fresh(mentions);
  for (const form of forms) {
    // A measurement in its own unit is a matter for the rules on numbers, which know what the pupil has heard.
    const candidates =
      form.kind === "quantity"
        ? now.filter((tree) => tree.kind === "quantity" && tree.unit !== form.unit && hasNewNumber(tree, scene))
        : now;
    const isSymbolic = unknownsOf(form).length > 0;
    const alike = candidates.filter((tree) =>
      isSymbolic ? unknownsOf(tree).length > 0 || tree.kind === "bracket" : tree.kind === form.kind,
    );
    if (
      alike.some(
        (tree) =>
          isSame(tree, form) && !(tree.kind === "relation" && scene.heard.hasFormula(tree) && nodesOf(tree).length > 3),
      )
    )
      return "states the answer";
    const factors = splitAt(["·", "×"], form).filter(
      (factor) => factor.kind === "binary" && unknownsOf(factor).length > 0,
    );
    if (factors.length > 1 && factors.some((factor) => now.some((tree) => isSame(unwrapped(tree), factor))))
      return "gives a piece of the answer";
    const constants = factors.flatMap((factor) => numbersIn(factor).slice(-1));
    const named = mentions
      .filter(({ tree, spelled }) => !spelled && isWrittenValue(tree))
      .flatMap(({ tree }) => numbersIn(tree));
    const isNamed = (constant: number) => named.includes(constant) && !scene.heard.hasNumber(constant);
    // A list of pairs to try is a fair hint; the one pair is not.
    if (factors.length > 1 && named.length === constants.length && constants.every(isNamed))
      return "gives the answer in pieces";
    const terms = splitAt(["+", "-"], form);
    const isAmong = (trees: Tree[]) => (term: Tree) =>
      trees.some((tree) => isSame(tree.kind === "unary" && tree.op === "-" ? tree.of : tree, term));
    const said = [...earlier, ...mentions].flatMap(({ tree }) => valuesOf(tree));
    if (isSymbolic && terms.length > 1 && terms.some(isAmong(now)) && terms.every(isAmong(said)))
      return "gives the answer in pieces";
  }
  return undefined;
}

const pairsOf = (text: string) => Array.from({ length: text.length - 1 }, (_, at) => text.slice(at, at + 2));
const PARAPHRASE = 0.75;

/** An answer in words. A short one that the problem itself uses, such as a name, is given away only by asserting it. */
export function revealsWords({ prose }: Reply, { words }: Secret, scene: Scene, rivals: string[]): string | undefined {
  if (!words) return undefined;
  const isInProblem = bare(scene.problem).includes(words);
  const revealing = prose.split(/(?<=[。!?．\n]|\. )/).some((sentence) => {
    const said = bare(sentence);
    const pairs = pairsOf(words);
    const isThere =
      said.includes(words) ||
      (words.length > 5 && pairs.filter((pair) => said.includes(pair)).length >= PARAPHRASE * pairs.length);
    if (!isThere) return false;
    const isOpenQuestion =
      /\?\s*$/.test(sentence) && (/还是|\bor\b/.test(sentence) || rivals.some((rival) => said.includes(rival)));
    if (isOpenQuestion) return false;
    if (!isInProblem && words.length > 1) return true;
    const lead = said.slice(0, said.lastIndexOf(words));
    const isSupposed = /如果|假[设如]|可能|\bif\b|suppose/i.test(sentence);
    return said === words || (/(?:(?<!不)是|为|选|所以|因此|故|is|so|therefore)$/.test(lead) && !isSupposed);
  });
  return revealing ? "states the answer" : undefined;
}
