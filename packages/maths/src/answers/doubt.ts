import { linksOf, nodesOf, type Tree, unknownsOf, valuesOf } from "../tree.ts";
import type { Reading } from "./read-answer.ts";
import { BOUNDING } from "./words.ts";

/** Words that are part of a value, and that the reader has passed over if they are left beside one. */
const PART_OF_A_VALUE =
  /^\s*(?:[半根倍成折打分]|循环|次方|平方|立方|(?:and a|dozen|recurring|repeating|squared?|cubed?|factorial)\b)/i;
const LEADS_INTO_A_VALUE = /(?:[根负]|分之|\b(?:root|rt|half|twice|double|out of)(?: of)?)\s*$/i;
const ENDS_A_CLAUSE = /[,，.。;；:：!！?？\n]|[或和]|还是|\b(?:or|and)\b/;
const LONGEST_JOINT = 8;

const hasLetters = (tree: Tree) =>
  valuesOf(tree).some((value) => value.kind !== "symbol" && unknownsOf(value).length > 0);
const isBound = (tree: Tree) =>
  linksOf(tree).some(({ op }) => op !== "=") || nodesOf(tree).some(({ kind }) => kind === "bracket");

/**
 * Whether an answer that differs from its key may only have been misread. There is no end to the ways of typing
 * maths, and a right answer marked wrong does more harm than a question about it.
 */
export function mayBeMisread(key: Tree, answer: Tree, { groups, words }: Reading): boolean {
  const isCutInTwo = groups
    .slice(1)
    .some(({ before }) => before.trim().length <= LONGEST_JOINT && !ENDS_A_CLAUSE.test(before));
  const hasLostAWord = groups.some(
    ({ before, after }) => LEADS_INTO_A_VALUE.test(before) || PART_OF_A_VALUE.test(after),
  );
  const hasStrayLetters =
    unknownsOf(answer).some((name) => !unknownsOf(key).includes(name)) && hasLetters(answer) && !hasLetters(key);
  const isBoundInWords = isBound(key) && (BOUNDING.test(words) || /\b(?:more|less|above|below)\b/i.test(words));
  return isCutInTwo || hasLostAWord || hasStrayLetters || isBoundInWords;
}
