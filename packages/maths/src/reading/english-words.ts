import Fraction from "fraction.js";
import { FUNCTIONS } from "./notation.ts";
import { type Rule, tableRule } from "./rewrite.ts";

const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SCALES: Record<string, number> = { dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9 };
const PARTS: Record<string, number> = {
  half: 2,
  halve: 2,
  third: 3,
  quarter: 4,
  fourth: 4,
  fifth: 5,
  sixth: 6,
  seventh: 7,
  eighth: 8,
  ninth: 9,
  tenth: 10,
  twelfth: 12,
  hundredth: 100,
};

const ONES = SMALL.slice(1, 10).join("|");
const BELOW_100 = `(?:(?:${TENS.join("|")})(?:[ -](?:${ONES}))?|${SMALL.join("|")})\\b`;
const SCALE = "(?:hundred|thousand|million|billion)\\b";
const CARDINAL = `\\b(?:${BELOW_100}|a(?= ${SCALE}))(?:[ -]${SCALE}(?:(?: and)?[ -]${BELOW_100})?){0,6}`;

function cardinalValue(words: string): number {
  let total = 0;
  let group = 0;
  for (const word of words.toLowerCase().split(/[ -]/)) {
    const scale = SCALES[word];
    if (scale === 100) group *= scale;
    else if (scale) [total, group] = [total + group * scale, 0];
    else if (TENS.includes(word)) group += 20 + 10 * TENS.indexOf(word);
    else if (word !== "and") group += word === "a" ? 1 : SMALL.indexOf(word);
  }
  return total + group;
}

const OPERATORS = {
  plus: "+",
  minus: "-",
  times: "×",
  "multiplied by": "×",
  "divided by": "÷",
  over: "/",
  equals: "=",
  "is equal to": "=",
  "is greater than": ">",
  "is less than": "<",
  "is greater than or equal to": "≥",
  "is less than or equal to": "≤",
  remainder: "余",
};

export const ENGLISH_WORDS: Rule[] = [
  [/\bfourty\b/gi, "forty"],
  [/\bninty\b/gi, "ninety"],
  // Counted in digits, quarters are coins.
  [/(?<=\d )quarters?\b(?! of)/g, "coins"],
  [
    new RegExp(`(?<!\\b(?:this|that|which|each|the|no|another|last|next) (?=one\\b(?![ -]${SCALE})))${CARDINAL}`, "gi"),
    ([words]) => String(cardinalValue(words)),
  ],
  [/(?<=\d) point((?: \d+\b){1,12})/g, ([, digits = ""]) => `.${digits.replaceAll(" ", "")}`],
  [
    /(?<![\d.])(\d{1,12}(?:\.\d{1,8})?) (hundred|thousand|million|billion)\b/g,
    ([, digits = "", scale = ""]) => new Fraction(digits).mul(SCALES[scale] ?? 1).toString(),
  ],
  [
    new RegExp(`\\b(\\d{1,9}|an?)[ -](${Object.keys(PARTS).join("|")})s?\\b`, "gi"),
    ([, count = "", part = ""]) => `⅟{${/\d/.test(count) ? count : 1}}{${PARTS[part.toLowerCase()]}}`,
  ],
  [/\bhalf(?= of \d| ?[×=]|\W*$)/gi, "⅟{1}{2}"],
  [/(?<=\d) and (?=⅟|\d+\/\d)/g, "又"],
  [/\ban? (\w+) and ⅟\{1\}\{2\}/gi, "1.5 $1"],
  [/ ?\b(?:percent|per cent)\b/g, "%"],
  [
    /\b(?:the )?square root of |(?<!(?:the|one|a|other|first|second|cube|nd|rd|th) )\broot ?(?=\d+(?![\d.]| is))/gi,
    "√",
  ],
  [/\bplus or minus /gi, "±"],
  [/(?<=[\w)]) (squared|cubed)\b/g, ([, power]) => (power === "cubed" ? "^3" : "^2")],
  [/(?<=[\w)]) to the power(?: of)? /g, "^"],
  [/(?<![\d.])(\d+(?:\.\d+)?(?: degrees?)?) below 0\b/g, "-$1"],
  // Only a sum that opens its clause: "3 more than 2 times 4 is 11" says nothing false.
  [/(?<=(?:^|[.,;] )\d{1,9} (?:plus|minus|times|multiplied by|divided by) \d{1,9} )is(?= \d)/g, "equals"],
  tableRule(OPERATORS, "(?<=[\\d)%}π] |\\b[b-z] |\\d[a-z] )", "(?= (?:[\\d(⅟√-]|[b-z]\\b|negative))"),
  [/\b(?:negative|minus) (?=[\d⅟√])/gi, "-"],
  [/(?<=(?:%|\d\/\d{1,4}\)?|⅟\{\d{1,9}\}\{\d{1,9}\}) )of(?= [\d(])/g, "×"],
  [/,? \bor\b /g, "或"],
  [/\bno (?:real )?(?:solutions?|roots?)\b|\bempty set\b/gi, "∅"],
  [/\ball real numbers\b/gi, "ℝ"],
];

/** What stands in for each letter of an ordinary word, so that it is not read as a product of unknowns. */
export const PROSE = "▯";

const SHORT_WORDS =
  /^(?:am|an|as|at|by|my|any|act|is|it|in|if|of|on|or|to|so|no|do|we|he|be|me|up|us|and|the|per|for|day|are|was|has|ok|OK|pm|th|st|nd|rd|mr|hm|hh|ha|sq|im|idk|ans|pls|plz|btw)$/;
const FUNCTION_CALL = new RegExp(`^[a-z]?(?:(?:${FUNCTIONS})[a-dxyzA-C]?)+$`);

function isMaths({ 0: word, index, input }: RegExpExecArray): boolean {
  const before = input.slice(Math.max(0, index - 3), index);
  const after = input.slice(index + word.length, index + word.length + 4);
  if (/\\$|[a-zA-Z]'$/.test(before)) return false;
  if (/^[aAI]$/.test(word))
    return /[-+×÷/=<>^\d] ?$/.test(before) && !/\d $/.test(before)
      ? true
      : !/^(?: [a-z]{2}|'[a-z]|\.m)/.test(after) || /^ (?:is|sin|cos)/.test(after);
  if (word === "i" && /(?:^|[ ,.])$/.test(before) && /^(?: [a-z]{2}|'[a-z])/.test(after))
    return /^ (?:is|sin|cos)/.test(after);
  if (word.length === 1) return !/^(?:-[a-z]{3}|\.[me]\b)/.test(after);
  if (FUNCTION_CALL.test(word)) return !/^(?:tax|cost|since|cosy|blog)$/.test(word);
  if (word.length > 4 || SHORT_WORDS.test(word))
    return /^(?:at|by|an|am)$/.test(word) && /[-+=({]$/.test(before) && !/^ [a-z]{2}/.test(after);
  if (/^[A-Z]+$/.test(word)) return true;
  const inOrder = [...word].sort().join("") === word && !/[eiou]/.test(word);
  const touchesMaths = /[\d+=^({√×-]$/.test(before) || /^[+=^)}_(]|^-[\d(]/.test(after);
  return inOrder || (word.length <= 3 && (touchesMaths || !/[aeiouy]/i.test(word)) && !/^[A-Z][a-z]{2}/.test(word));
}

export const PROSE_WORDS: Rule[] = [
  [
    /(?<=[\d)%}\ue001-\ue0ff] |\b[a-z] )[xX](?= [\d(⅟.])|(?<=\d )x(?= [a-z](?![a-z]))|(?<=\d)[xX](?=\d)|(?<=[a-z]{3} )x(?= \d)|(?<=\d )x(?=\d)|(?<=\d)x(?= \d)/g,
    "×",
  ],
  [/[a-zA-Z]+/g, (match) => (isMaths(match) ? match[0] : PROSE.repeat(match[0].length))],
];
