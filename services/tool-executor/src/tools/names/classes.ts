import { escapeRegExp } from "es-toolkit";

interface Named {
  name: string;
}

/** Where a class stands in its school: its year, if its name states one, and its number or letter. */
interface Place {
  grade?: number;
  stream: string;
}

const DIGITS = "一二三四五六七八九";
const ENGLISH = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const YEARS_BEFORE: Record<string, number> = { 初: 6, 高: 9 };

/** Numerals become digits with a space on each side, so that 三2班 and 三二班 keep two numbers. */
function plain(name: string): string {
  const digit = (character = "") => (character ? DIGITS.indexOf(character) + 1 : 0);
  return (
    name
      .normalize("NFKC")
      .toLowerCase()
      // A class numbered twenty or more is rarer than a year followed by 十, as in 三十二班.
      .replace(/(?<=[级(第])([二三四])十([一二三四五六七八九]?)/g, (_, tens, ones) => ` ${digit(tens)}${digit(ones)} `)
      .replace(/十([一二三四五六七八九]?)/g, (_, ones) => ` 1${digit(ones)} `)
      .replace(/[一二三四五六七八九]/g, (one) => ` ${digit(one)} `)
      .replace(/[a-z]+/g, (word) => (ENGLISH.includes(word) ? ` ${ENGLISH.indexOf(word) + 1} ` : word))
  );
}

const FILLER =
  /小学|年级|[小中年级班第]|(?<![a-z])(?:grade|year|class|[gy](?=\d))|(?<=\d)(?:st|nd|rd|th)\b|[\p{P}\p{S}]/gu;

function placeOf(name: string): Place | undefined {
  const text = plain(name);
  const stage = /^\s*([初高])/.exec(text)?.[1] ?? "";
  const rest = text
    .replace(/(class\s*\w+)[\s,]+(?:of\s+|in\s+)?((?:grade|year)\s*\d+)/, "$2 $1")
    .replace(stage, "")
    .replace(FILLER, " ")
    .trim();
  const [, grade, stream] = /^(\d{1,2})(?:\s+|(?=[a-z])|(?=\d\d$))(\d{1,2}|[a-z])$/.exec(rest) ?? [];
  if (grade && stream) return { grade: Number(grade) + (YEARS_BEFORE[stage] ?? 0), stream: stream.replace(/^0/, "") };
  return /^(?:\d{1,2}|[a-z])$/.test(rest) && !stage && !/年|grade|year/.test(text) ? { stream: rest } : undefined;
}

const spelling = (name: string) =>
  plain(name)
    .replace(/[\s\p{P}]+/gu, " ")
    .replace(/(?<!\d) | (?!\d)|班\s*$/g, "");

const ONES_OWN = /^\s*(?:(?:my|our|the)[ _]class(?:es)?|(?:[我咱]们?的?|本)班级?)\s*$/i;

/** The classes that a name may mean: 三年级二班, 三(2)班, 302 and "Grade 3 Class 2" are one, and 二班 is that of any year. */
export function classesCalled<Class extends Named>(name: string, classes: Class[]): Class[] {
  const [written, place] = [spelling(name), placeOf(name)];
  const part = new RegExp(`(?<!\\d)${escapeRegExp(written)}(?!(?<=\\d)\\d)`);
  const isAt = (other?: Place) =>
    place && other?.stream === place.stream && (place.grade === undefined || place.grade === other.grade);
  const tests: ((one: Class) => unknown)[] = [
    (one) => one.name === name,
    (one) => spelling(one.name) === written,
    (one) => isAt(placeOf(one.name)),
    // Part of a name, such as 三年级 or 向日葵. It never overrides a year and number that were both given.
    (one) => !place && written && part.test(spelling(one.name)),
    () => ONES_OWN.test(name),
  ];
  return tests.map((test) => classes.filter(test)).find((found) => found.length > 0) ?? [];
}

const NUMBER = "[一二三四五六七八九十\\d]";
const YEAR = `(?:[初高]中?)?${NUMBER}{1,4}\\s*(?:年级?|级)?`;
const MENTION = new RegExp(
  [
    // Unlike 哪一班, 统一班级 and 一班车.
    `(?<![这那哪同统每上下]|${NUMBER})${YEAR}(?:[\\s(·./第-]*${NUMBER}{1,3}\\)?)?\\s*班(?![车级])`,
    `${NUMBER}{1,2}年级`,
    "(?:(?:grade|year)\\s*\\w+|\\d+\\w\\w grade),?\\s*class\\s*\\w+",
    "class\\s*\\d+[a-z]?\\b(?:,?\\s*(?:grade|year)\\s*\\w+)?",
  ].join("|"),
  "i",
);

/** How a message names a class, if it plainly does. A bare 302 may be a room. */
export function classMentioned(text: string, classes: Named[]): string | undefined {
  const normal = text.normalize("NFKC");
  const spelt = classes.find(({ name }) => /\D\D/.test(name) && normal.includes(name.normalize("NFKC")));
  return MENTION.exec(normal)?.[0] ?? spelt?.name;
}
