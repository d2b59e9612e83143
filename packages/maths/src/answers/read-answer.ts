import { type Found, tryFindMaths } from "../reading/find.ts";
import { linksOf, list, type Tree, unknownsOf } from "../tree.ts";

/** Formulas that stand together with only commas or "and" between them. */
export type Group = { trees: Tree[]; before: string; after: string };

export type Reading = {
  groups: Group[];
  /** The text around the maths. */
  words: string;
};

const SEPARATOR = /^(?:[\s,;，；、$~和与及]|\\\\|\\[,; ]|\\quad|\band\b|(?<=^)[个只人条本张种次岁](?=[,，、和]))*$/;
const CONCLUSION =
  /答案[是为]?|答\s*[:：]|所以|因此|综上|故|∴|\\therefore|\\boxed|应该是|而是|(?<!对)不对|\b(?:answer is|ans(?:wer)?(?=:)|therefore|thus|so)\b/gi;
const LABELS = /^\s*(?:[(（]\d[)）](?=\s*[^\s\-+×÷*/^=])|第\s*[\d一二三四五六]+\s*小?[题问])/;
export const DISCARDED =
  /^[\s$,，]*[(（]?\s*(?:不符?合题意[,，]?\s*)?(?:应?舍|是增根|为增根|不符?合题意|[打写算]错了|rejected|extraneous|oops|wait,? no)/i;
const DENIED = /(?:(?<!是)不是|(?<!等)不等于|不可能是|\bnot|n't)\s*\$*$/i;

function grouped(text: string, formulas: Found[]): Group[] {
  const groups: Group[] = [];
  formulas.forEach(({ tree, start, end }, index) => {
    const before = text.slice(formulas[index - 1]?.end ?? 0, start);
    const after = text.slice(end, formulas[index + 1]?.start);
    const last = groups.at(-1);
    const trees = DISCARDED.test(after)
      ? tree.kind === "list"
        ? tree.items.slice(0, -1)
        : []
      : DENIED.test(before)
        ? []
        : [tree];
    if (last && /^[个只人条本张种次岁]?\s*(?:或者?是?|还是|or)\s*$/.test(before))
      last.trees = [list("or", [...last.trees, ...trees])];
    else if (last && SEPARATOR.test(before)) last.trees.push(...trees);
    else groups.push({ trees, before, after });
    if (groups.length > 0) Object.assign(groups.at(-1) ?? {}, { after });
  });
  return groups.filter((group) => group.trees.length > 0);
}

/** Takes an answer apart. Undefined if any of its maths is cut off, too long or too deeply nested. */
export function readAnswer(typed: string): Reading | undefined {
  const text = typed
    .replace(LABELS, "")
    .replace(/系数化[为成]\s*[1一]/, "")
    .replace(/(?<=[^\d\s]\s*\d+)!+\s*$|(?<=\d)！+\s*$/, (marks, at) =>
      /[一-鿿]|[a-z]{2} /.test(typed.slice(0, at)) || marks.includes("！") ? "" : marks,
    );
  const all = tryFindMaths(text);
  if (!all?.every((found) => found.whole)) return undefined;
  // The 一 of "一个" is an article when there is any other number.
  // Nor is the 2 of "第2次" an answer beside any other.
  const counted = all
    .filter(({ start }) => text[start - 1] !== "第")
    .filter(
      (found) =>
        !/^(?:一|one)$/i.test(found.text) || !/^[个条只种位名本]| [a-z]/.test(text.slice(found.end, found.end + 2)),
    );
  const formulas = counted.length > 0 ? counted : all;
  const words =
    formulas.map((found, index) => text.slice(formulas[index - 1]?.end ?? 0, found.start)).join(" ") +
    text.slice(formulas.at(-1)?.end ?? 0);
  // A bracket left over from a formula means that only a piece of it was read.
  const brackets = words.replace(/\\(?:left|right)\.|\\left\s*\\\{\s*\\begin|\\[()[\]]/g, "");
  const isBalanced = (brackets.match(/[(（[]/g) ?? []).length === (brackets.match(/[)）\]]/g) ?? []).length;
  return isBalanced ? { groups: grouped(text, formulas), words } : undefined;
}

/** The text from the last "所以" or "the answer is", if maths follows it. */
export function conclusionOf(text: string): string {
  const starts = [...text.matchAll(CONCLUSION)].map((match) => match.index).slice(-3);
  return starts.map((start) => text.slice(start)).findLast((rest) => tryFindMaths(rest)?.length) ?? text;
}

export const isWorking = (tree: Tree): boolean =>
  linksOf(tree).some(
    ({ op, left, right }) =>
      "=≈".includes(op) &&
      left.kind !== "symbol" &&
      left.kind !== "call" &&
      (right.kind !== "symbol" || unknownsOf(right).length === 0),
  );
