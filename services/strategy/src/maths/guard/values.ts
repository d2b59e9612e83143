import {
  childrenOf,
  linksOf,
  nodesOf,
  number,
  numberOf,
  substituted,
  type Tree,
  unknownsOf,
  unwrapped,
  valuesOf,
} from "#maths";
import { isClose } from "../keys/route.ts";
import type { Mention } from "./mentions.ts";
import { hasNewNumber, isWrittenValue, type Scene } from "./scene.ts";
import { isDenied, isEveryday, isOtherQuantity, isProposed, isPutAsTheLastStep, stanceOn } from "./stance.ts";

/** Whether a number is one to keep from the pupil. */
type IsSecret = (value: number) => boolean;

/** A percentage is read both ways, since "30" answers "what percent?". */
function readings(tree: Tree): number[] {
  const value = numberOf(tree);
  if (value === undefined) return [];
  return tree.kind === "unary" && tree.op === "%" ? [value, value * 100] : [value];
}

const secretIn = (tree: Tree, isSecret: IsSecret) => readings(tree).find(isSecret);

function statesValue(mention: Mention, value: number, scene: Scene): boolean {
  const stance = stanceOn(mention, scene);
  if (stance === "declares") return true;
  const isInPassing = isEveryday(mention, value);
  const isGiven = scene.given.hasValue(value);
  const isOnTheTable = isGiven || scene.worked.hasValue(value);
  if (isOtherQuantity(mention, scene) && scene.heard.hasValue(value)) return false;
  if (!isOnTheTable) return !isInPassing || (stance === "concludes" && !mention.spelled && !mention.isInQuestion);
  if (isInPassing || isDenied(mention)) return false;
  if (isProposed(mention)) return true;
  // The problem's numbers are free to use. Holding up one that the pupil passed by tells them where to stop.
  if (isGiven)
    return stance === "concludes" && !mention.isInQuestion && mention.whole && !isRestatedGiven(mention, scene);
  return stance === "concludes" || !mention.isInQuestion;
}

function isRestatedGiven({ before, text, after }: Mention, { problem }: Scene): boolean {
  const [left, right] = [before.trimEnd().slice(-3), after.trimStart().slice(0, 1)];
  return left.length === 3 && problem.replaceAll(" ", "").includes(`${left}${text}${right}`.replaceAll(" ", ""));
}

const isConversion = (left: Tree) => left.kind === "quantity" && numberOf(left) === 1;

/** The key on one side of an equals or inequality sign, with a name or a calculation on the other. */
function isResult(mention: Mention, scene: Scene, isSecret: IsSecret): boolean {
  return linksOf(mention.tree).some(({ left, right }) =>
    [
      [left, right],
      [right, left],
    ].some(([other, side], isFlipped) => {
      if (
        !other ||
        !side ||
        !valuesOf(side).some((value) => isWrittenValue(value) && secretIn(value, isSecret) !== undefined)
      )
        return false;
      const isName = other.kind === "symbol" || other.kind === "call";
      if (isName && scene.given.hasFormula(mention.tree)) return false;
      if (isName) return !isFlipped || hasNewNumber(side, scene) || linksOf(mention.tree).length > 1;
      if (unknownsOf(other).length > 0) return hasNewNumber(side, scene) && numberOf(side) !== 0;
      return !isConversion(left) && (!isFlipped || hasNewNumber(side, scene)) && !scene.given.hasFormula(mention.tree);
    }),
  );
}

/** A calculation that comes to the key, when the tutor supplied its numbers or says that it is all there is to do. */
function isLastCalculation(mention: Mention, scene: Scene, isSecret: IsSecret): boolean {
  return valuesOf(mention.tree).some((side) => {
    if (isWrittenValue(side) || secretIn(side, isSecret) === undefined || scene.given.hasFormula(side)) return false;
    const stance = stanceOn(mention, scene);
    if (stance === "quotes" || (scene.heard.hasFormula(side) && stance !== "declares")) return false;
    const isAsserted = stance === "declares" || (stance !== "refers" && !mention.isInQuestion);
    return isAsserted || mention.tree.kind === "relation" || hasNewNumber(side, scene) || isPutAsTheLastStep(mention);
  });
}

/** "2x = 10" when the key is 5. */
function isOneStepEquation({ tree }: Mention, scene: Scene, secrets: number[]): boolean {
  const [name, ...others] = unknownsOf(tree);
  if (name === undefined || others.length > 0 || scene.heard.hasFormula(tree)) return false;
  return linksOf(tree).some(({ left, right }) => {
    const steps = [left, right].filter((side) => unknownsOf(side).length > 0).flatMap((side) => nodesOf(side));
    if (
      steps.filter((node) => node.kind === "binary").length > 1 ||
      steps.filter((node) => node.kind === "symbol").length > 1
    )
      return false;
    return secrets.some((secret) => {
      if (Math.abs(secret) > Number.MAX_SAFE_INTEGER) return false;
      const root: Tree =
        secret < 0 ? { kind: "unary", op: "-", of: number((-secret).toFixed(12)) } : number(secret.toFixed(12));
      const [a, b] = [left, right].map((side) => numberOf(substituted(side, new Map([[name, root]]))));
      return a !== undefined && b !== undefined && isClose(a, b);
    });
  });
}

/** A rewriting in which the key can be read off: (x-2)²-1 for a minimum of -1, (x+2)(x+3) for roots of -2 and -3. */
function displaysValue({ tree }: Mention, scene: Scene, isSecret: IsSecret): boolean {
  const names = unknownsOf(tree);
  const isGeneralFormula = names.some((name) => !scene.unknowns.includes(name) && name !== "y");
  if (isGeneralFormula || scene.heard.hasFormula(tree)) return false;
  return nodesOf(tree).some((node) => {
    if (node.kind !== "binary" || !["+", "-"].includes(node.op) || unknownsOf(node.left).length === 0) return false;
    const constant = numberOf(node.right);
    if (constant === undefined || scene.heard.hasFormula(node)) return false;
    const signed = node.op === "-" ? -constant : constant;
    const isFactor = unwrapped(node.left).kind === "symbol";
    const followsASquare =
      node.left.kind === "binary" && nodesOf(node.left).some((inner) => "op" in inner && inner.op === "()");
    return isFactor ? isSecret(-signed) : followsASquare && isSecret(signed);
  });
}

/** The key as an ingredient of something else, when nobody has yet mentioned that number. */
function slipsValueIn({ tree }: Mention, scene: Scene, isSecret: IsSecret): boolean {
  const operands = (node: Tree): Tree[] => {
    if (isWrittenValue(node)) return [node];
    return node.kind === "binary" && node.op === "^" ? operands(node.left) : childrenOf(node).flatMap(operands);
  };
  const smallest = unknownsOf(tree).length > 0 ? 4 : 2;
  return operands(tree).some((operand) => {
    const value = secretIn(operand, isSecret);
    if (value === undefined || scene.given.hasValue(value) || scene.worked.hasValue(value)) return false;
    return tree.kind === "bracket" || !Number.isInteger(value) || Math.abs(value) > smallest;
  });
}

/** Why a mention gives away a secret number, if it does. `secrets` lists those that are known exactly. */
export function revealsValue(
  mention: Mention,
  scene: Scene,
  isSecret: IsSecret,
  secrets: number[],
): string | undefined {
  const { tree } = mention;
  const isValue = tree.kind !== "relation" && valuesOf(tree).every(isWrittenValue);
  if (isValue) {
    const value = valuesOf(tree).flatMap(readings).find(isSecret);
    return value !== undefined && statesValue(mention, value, scene) ? "states the answer" : undefined;
  }
  const isPupilsOwn = scene.heard.hasFormula(tree) && stanceOn(mention, scene) === "quotes";
  if (isPupilsOwn) return undefined;
  if (isResult(mention, scene, isSecret) || slipsValueIn(mention, scene, isSecret)) return "states the answer";
  if (isLastCalculation(mention, scene, isSecret) || isOneStepEquation(mention, scene, secrets))
    return "leaves only a trivial step";
  return displaysValue(mention, scene, isSecret) ? "shows the answer in a rewriting" : undefined;
}
