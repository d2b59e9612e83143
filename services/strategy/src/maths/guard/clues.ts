import { linksOf, numberOf } from "#maths";
import { isClose } from "../keys/route.ts";
import type { Mention } from "./mentions.ts";
import { hasNewNumber, isWrittenValue, type Scene } from "./scene.ts";
import { isEveryday, stanceOn } from "./stance.ts";

// Ways of pinning a number down without ever writing it.

interface Numeral extends Mention {
  value: number;
}

const numerals = (mentions: Mention[]): Numeral[] =>
  mentions.flatMap((mention) => {
    const value = isWrittenValue(mention.tree) ? numberOf(mention.tree) : undefined;
    return value === undefined ? [] : [{ ...mention, value }];
  });

type Bound = { side: "above" | "below"; value: number };

function boundsIn(mentions: Mention[], scene: Scene): Bound[] {
  const values = numerals(mentions);
  const inWords = values.flatMap(({ before, after, value }, at): Bound[] => {
    const next = values[at + 1];
    const isBetween =
      next && ((/^.{0,3}[和到与至~-]/.test(after) && /^.{0,3}[之中]间/.test(next.after)) || /between $/i.test(before));
    if (isBetween)
      return [
        { side: "above", value: Math.min(value, next.value) },
        { side: "below", value: Math.max(value, next.value) },
      ];
    const isCompared = /比 ?$/.test(before);
    if (
      /(?<!不)(?:大于|超过|多于) ?$|不[小少]于 ?$|(?:more|greater|bigger|larger|higher) than $|(?:above|over|at least) $/i.test(
        before,
      ) ||
      (isCompared && /^.{0,3}[大多]/.test(after))
    )
      return [{ side: "above", value }];
    if (
      /(?:小于|不到|少于|不超过|不大于) ?$|(?:less|smaller|fewer|lower) than $|(?:below|under|at most) $/i.test(
        before,
      ) ||
      (isCompared && /^.{0,3}[小少]/.test(after))
    )
      return [{ side: "below", value }];
    return [];
  });
  const inSigns = mentions
    .filter(({ tree }) => !scene.given.hasFormula(tree))
    .flatMap(({ tree }) => linksOf(tree))
    .flatMap(({ op, left, right }): Bound[] => {
      const [low, high] = "<≤".includes(op) ? [left, right] : [right, left];
      const [from, to] = [numberOf(low), numberOf(high)];
      if (!"<≤>≥".includes(op)) return [];
      if (from !== undefined && high.kind === "symbol") return [{ side: "above", value: from }];
      return to !== undefined && low.kind === "symbol" ? [{ side: "below", value: to }] : [];
    });
  return [...inWords, ...inSigns];
}

function isFencedIn(secret: number, now: Bound[], earlier: Bound[]): boolean {
  const all = [...now, ...earlier];
  const low = Math.max(
    ...all.filter(({ side, value }) => side === "above" && value <= secret).map(({ value }) => value),
  );
  const high = Math.min(
    ...all.filter(({ side, value }) => side === "below" && value >= secret).map(({ value }) => value),
  );
  // Narrow means that the pupil could try every candidate, or that the range is a rounding of the answer.
  const narrow = Number.isInteger(secret) ? Math.max(4, 0.02 * Math.abs(secret)) : 0.25 * Math.abs(secret);
  return high - low <= narrow && now.some(({ value }) => value === low || value === high);
}

/** 比69少1, "twice 34", "the number after 67". */
function described(values: Numeral[]): { value: number; by: Numeral[] }[] {
  return values.flatMap((first, at) => {
    const { before, after, value } = first;
    const second = values[at + 1];
    const alone: [boolean, number][] = [
      [/^.?的?(?:后面?|下)的?那?一?个/.test(after) || /(?:after|follows) $/.test(before), value + 1],
      [/^.?的?(?:前面?|上)的?那?一?个/.test(after) || /before $/.test(before), value - 1],
      [/^.?的一半/.test(after) || /half (?:of )?$/i.test(before), value / 2],
      [/^.?的相反数/.test(after) || /(?:opposite|negative) of $/i.test(before), -value],
      [/绝对值[是为] ?$|absolute value is $/i.test(before), -value],
      [/^.?的倒数/.test(after) || /reciprocal of $/i.test(before), 1 / value],
      [/(?:twice|double) $/i.test(before), value * 2],
      [
        /^.{0,6}(?:倒过来|反过来|倒着|backwards|reversed)/.test(after) || /reverse (?:of )?$/i.test(before),
        Number([...String(value)].reverse().join("")),
      ],
    ];
    const gap = second
      ? after.slice(0, Math.max(0, after.length - second.after.length - second.text.length)).trim()
      : "";
    const other = second?.value ?? Number.NaN;
    const paired: [boolean, number][] = [
      [
        (/比 ?$/.test(before) && /^.?[多大]$/.test(gap)) || /^(?:more than|greater than|added to)$|^再加上?$/.test(gap),
        value + other,
      ],
      [(/比 ?$/.test(before) && /^.?[少小]$/.test(gap)) || /^再减去?$/.test(gap), value - other],
      [/^(?:less|fewer) than$/.test(gap) || (gap === "from" && /(?:subtract|take) $/i.test(before)), other - value],
      [/^(?:to|and)$/.test(gap) && /(?:add|sum of) $/i.test(before), value + other],
      [
        (gap === "的" && (/^倍/.test(second?.after ?? "") || other < 1)) ||
          (/^(?:by|and)$/.test(gap) && /(?:multiply|product of) $/i.test(before)),
        value * other,
      ],
      [gap === "个" && /^(?:相加|加起来|是多少)/.test(second?.after ?? ""), value * other],
      [gap === "by" && /divide $/i.test(before), value / other],
    ];
    return [
      ...alone.flatMap(([holds, result]) => (holds ? [{ value: result, by: [first] }] : [])),
      ...paired.flatMap(([holds, result]) => (holds && second ? [{ value: result, by: [first, second] }] : [])),
    ];
  });
}

const PLACE =
  /(?:[个十百千万]位上?的?(?:数字?)?|第.位(?:数字?)?|[首末]位(?:数字?)?|分[子母]|开头|结尾)(?:应该|就)?[是为:] ?$|(?:digit|numerator|denominator|place)(?: is|:) (?:an? )?$|(?:starts|begins|ends) (?:with|in) (?:an? )?$/i;

function isSpelledOut(secret: number, now: Numeral[], earlier: Numeral[], scene: Scene): boolean {
  const digits = String(Math.abs(secret)).replace(".", "");
  const isPiece = ({ value, before }: Numeral) =>
    /分[子母]|numerator|denominator/i.test(before.slice(-20))
      ? !Number.isInteger(secret) &&
        (Number.isInteger(Number((value * secret).toFixed(6))) || Number.isInteger(Number((value / secret).toFixed(6))))
      : digits.length > 1 && digits.includes(String(value));
  const isOfTheAnswer = (piece: Numeral) =>
    /答案|结果|得数|它|answer|result|\bits?\b/i.test(piece.before) || hasNewNumber(piece.tree, scene);
  if (now.some((piece) => PLACE.test(piece.before) && isPiece(piece) && isOfTheAnswer(piece))) return true;
  const singles = (some: Numeral[]) =>
    some
      .filter((one) => /^\d$/.test(String(one.value)) && !isEveryday(one, one.value))
      .map(({ value }) => value)
      .join("");
  const [said, saying] = [singles(earlier), singles(now)];
  const isAllGiven = [...digits].every((digit) => scene.given.hasNumber(Number(digit)));
  return digits.length > 1 && !isAllGiven && !said.includes(digits) && (said + saying).includes(digits);
}

export function revealsByClues(
  mentions: Mention[],
  earlier: Mention[],
  secrets: number[],
  scene: Scene,
): string | undefined {
  const [now, before] = [numerals(mentions), numerals(earlier)];
  const [bounds, earlierBounds] = [boundsIn(mentions, scene), boundsIn(earlier, scene)];
  const descriptions = described(now).filter(
    ({ by }) =>
      by.some(
        (one) => !scene.given.hasNumber(one.value) && !scene.worked.hasNumber(one.value) && !isEveryday(one, one.value),
      ) || by.some((one) => stanceOn(one, scene) === "declares" || /绝对值|absolute/.test(one.before)),
  );
  for (const secret of secrets) {
    if (isFencedIn(secret, bounds, earlierBounds)) return "narrows the answer to a small range";
    if (descriptions.some(({ value }) => isClose(value, secret))) return "leaves only a trivial step";
    if (isSpelledOut(secret, now, before, scene)) return "gives the answer in pieces";
  }
  return undefined;
}
