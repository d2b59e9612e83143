import { linksOf, nodesOf, type Tree, unknownsOf } from "../tree.ts";
import { inOrder } from "../values/same.ts";
import { claimsOf } from "./claim.ts";
import type { Reading } from "./read-answer.ts";
import { BOUNDING } from "./words.ts";

/** Words that are part of a value, and that the reader has passed over if they are left beside one. */
const PART_OF_A_VALUE =
  /^\s*(?:个?半|[根成折打]|循环|次方|平方|立方|(?:and a|of an?|dozen|recurring|repeating|squared?|cubed?|factorial)\b)/i;
const LEADS_INTO_A_VALUE = /(?:[根负]|分之|\b(?:root|rt|half|twice|double|out of)(?: of)?)\s*$/i;
const ENDS_A_CLAUSE = /[,，.。;；:：!！?？\n]|[或和]|还是|\b(?:or|and)\b/;
const LONGEST_JOINT = 8;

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
  // The x of "x > 2" is no stray, even where the key is a bare number.
  const values = claimsOf(answer)
    .map(({ value }) => value)
    .filter((value) => isBound(key) || linksOf(value).length === 0);
  const hasStrayLetters = unknownsOf(...values).some((name) => !unknownsOf(key).includes(name));
  const lacksItsBrackets =
    key.kind === "bracket" && answer.kind === "list" && inOrder(key.items, answer.items) === true;
  const isBoundInWords =
    isBound(key) &&
    (BOUNDING.test(words) || /比.*[大小]|\b(?:more|less|above|below|higher|lower|greater|smaller)\b/i.test(words));
  const isRunTogether =
    key.kind === "list" && answer.kind === "relation" && answer.links.length > 1 && unknownsOf(answer).length > 1;
  return isRunTogether || isCutInTwo || hasLostAWord || hasStrayLetters || lacksItsBrackets || isBoundInWords;
}
