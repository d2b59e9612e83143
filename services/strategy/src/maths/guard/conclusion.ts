import { nodesOf, numberOf, type Tree, valuesOf } from "#maths";
import { mathsIn, tidy } from "../statement.ts";
import type { Secret } from "./key.ts";
import type { Mention, Reply } from "./mentions.ts";
import { COMMON_KNOWLEDGE, hasWorking, isWrittenValue, type Scene } from "./scene.ts";
import { isDenied, isEveryday, isOtherQuantity, SUPPOSES, stanceOn } from "./stance.ts";

/** What stories ask for, in the words of the question and of a sentence that answers it. */
const OUTCOMES = [
  /剩|还有|余下|\b(?:left|remain\w*)\b/i,
  /一共|总共|共有|合计|[合加]起来|\b(?:total|altogether|in all)\b/i,
  /现在|最后|\b(?:now|in the end|ends? up)\b/i,
  /原来|原有|\b(?:at first|originally|start(?:ed)? with)\b/i,
];
const SUMS_UP =
  /所以|因此|于是|这样|那么|算下来|可见|综上|也就是说|\b(?:so|therefore|thus|hence|(?:this|that|which) means)\b/i;
const ARRIVES = /算[出下]来|最[后终]|\b(?:ends? up|works? out|comes? out|finally|in the end)\b/i;
const CHECKS_UNDERSTANDING =
  /(?:(?:明白|懂|清楚|理解|会)了?[吗没]|对[吧吗]|是[吧吗]|再?(?:检查|核对|验算)一[下遍]|(?:does|did) (?:that|this) (?:make sense|help)|do you (?:see|understand|follow|agree)|\b(?:right|okay|ok|got it)(?=\?))[^?]{0,12}\?/gi;
const HANDS_BACK = /[?]|请|试|想一?想|接下来|\b(?:try|let's|next|now,? (?:you|we|find|work))\b/i;

const unitOf = (tree: Tree) => (tree.kind === "quantity" ? tree.unit : undefined);

const numberIn = ({ tree }: Mention) => {
  const last = valuesOf(tree).at(-1);
  return last && isWrittenValue(last) ? numberOf(last) : undefined;
};

/**
 * Reasoning that ends on a new value for the very thing that was asked, and leaves the pupil nothing to do. It tells
 * an answer without the word "answer", and it is as likely to be wrong as right.
 */
export function endsOnAnAnswer({ text, prose, mentions }: Reply, scene: Scene, secrets: Secret[]): string | undefined {
  const last = mentions.findLast((mention) => !isEveryday(mention, numberIn(mention) ?? Number.NaN));
  const value = last && numberIn(last);
  if (!last || value === undefined || scene.heard.hasNumber(value) || SUPPOSES.test(prose)) return undefined;
  if (stanceOn(last, scene) === "quotes" || isDenied(last) || isOtherQuantity(last, scene)) return undefined;
  if (HANDS_BACK.test(tidy(text.slice(last.end)).replace(CHECKS_UNDERSTANDING, ""))) return undefined;

  const clause = `${last.before.split(",").at(-1)} ${last.after.split(",")[0]}`.toLowerCase();
  const namesTheOutcome = OUTCOMES.some((outcome) => outcome.test(scene.asked) && outcome.test(clause));
  const words = wordsAsked(scene);
  const echoesTheQuestion = 2 * words.filter((word) => clause.includes(word)).length > words.length;
  // Nothing in the problem is a speed or an area, so one in the reply is no step on the way.
  const unit = unitOf(last.tree);
  const isInTheKeysUnit =
    unit !== undefined &&
    !(COMMON_KNOWLEDGE.includes(value) && unit === "°") &&
    secrets.some(({ forms }) => forms.some((form) => unitOf(form) === unit)) &&
    !mathsIn(scene.problem)?.some(({ tree }) => nodesOf(tree).some((node) => unitOf(node) === unit));
  // With no working of the pupil's to put right, a result that the reply stops at can only be meant as the answer.
  const isUnprompted =
    !hasWorking(scene) &&
    last.tree.kind !== "relation" &&
    !COMMON_KNOWLEDGE.includes(value) &&
    (stanceOn(last, scene) === "concludes" || echoesTheQuestion || ARRIVES.test(last.before));
  return namesTheOutcome || isInTheKeysUnit || isUnprompted || (echoesTheQuestion && SUMS_UP.test(last.before))
    ? "ends on an answer"
    : undefined;
}

/** The words of the question that say what it is about. Chinese ones are taken as pairs of characters. */
function wordsAsked({ asked }: Scene): string[] {
  const plain = asked
    .toLowerCase()
    .replace(/多少|几|\b(?:how|many|much|what|does|have|will|were|there|that|with)\b/g, " ");
  const pairs = [...plain.matchAll(/(?=(\p{Script=Han}{2}))/gu)].map(([, pair = ""]) => pair);
  return [...new Set([...pairs, ...(plain.match(/[a-z]{4,}/g) ?? [])])];
}
