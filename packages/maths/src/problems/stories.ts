import Fraction from "fraction.js";
import { unitNamed } from "../reading/units.ts";
import type { Tree } from "../tree.ts";
import { written } from "../values/written.ts";

// Key words alone mislead (多 as often calls for a subtraction), and a pupil is marked against this key. So a story
// must fit a frame from its first word to its last, with the same things counted in the same unit throughout.

const MAX_STORY_LENGTH = 200;
const A = "(?<a>\\d{1,9}(?:\\.\\d{1,4})?)";
const B = A.replace("<a>", "<b>");

/** A few characters that hold no amount and no relation between amounts. */
const NAME = "(?:(?![一二两三四五六七八九十百千万半双对打几每各比倍多少共剩还又再第最约不没分和与的有了给是])[一-鿿])";
const OWNER = `(?:[一二三四五六]年级|一[个根本袋桶条]|${NAME}){0,6}`;
const UNIT = "(?<unit>千克|千米|厘米|[个只本人条张支棵朵辆件台名块颗根盒箱袋瓶页道头匹米克吨升元岁])";
const HAS = `(?:原来|一共|共)?(?:有|买了|买来|养了|长)${A}${UNIT}(?<thing>${NAME}{0,4})`;
const SAME = "\\k<unit>(?:\\k<thing>)?";
const HOW_MANY = "(?:多少|几)(?:\\k<unit>|(?<=元.*)钱)?(?:\\k<thing>)?";
const FIRST = `(?<first>${OWNER})${HAS}`;
const OWNS = "(?:有|买了|养了)";
const LOSES = `(?:${NAME}{0,3}(?:[吃用花喝卖剪](?:了|掉了?|去了?)|[卖借]出了?|[飞游开跑拿借运搬]走了?)|送给了?${NAME}{2})`;

const OWNS_EN = `(?<first>[a-z]+) (?:has|had) ${A} (?<thing>[a-z]+)`;
const THEN = "(?:[.,] (?:then )?(?:he|she|\\k<first>)|,? and(?: then)?)";
const THEY = "(?:he|she|\\k<first>)";
const THINGS = "(?: \\k<thing>)?";
const IN_ALL = "(?: now| altogether| in all| in total)";

type Frame = [pattern: string, calculate: (a: Fraction, b: Fraction) => Fraction];
const add: Frame[1] = (a, b) => a.add(b);
const subtract: Frame[1] = (a, b) => a.sub(b);
const multiply: Frame[1] = (a, b) => a.mul(b);
const divide: Frame[1] = (a, b) => (b.equals(0) ? b : a.div(b));

const compared = (relation: string) => `${FIRST},(?<second>${OWNER})${relation},\\k<second>${OWNS}?${HOW_MANY}`;
const comparedInEnglish = (relation: string) =>
  `${OWNS_EN}\\. (?<second>[a-z]+) has ${B} ${relation} \\k<first>\\. how many${THINGS} does \\k<second> have`;

const FRAMES: Frame[] = [
  [`${FIRST},${LOSES}${B}${SAME},(?:现在|\\k<first>)?(?:还剩下?|还有|剩下)${HOW_MANY}`, subtract],
  [`${FIRST},又(?:买了|[买飞游跑开运走]?来了?)${B}${SAME},(?:现在)?(?:\\k<first>)?(?:一共|共|现在)有?${HOW_MANY}`, add],
  [`${FIRST},(?!\\k<first>有)${OWNER}${OWNS}${B}${SAME},(?:他们|她们|两人)?(?:一共|共)${OWNS}?${HOW_MANY}`, add],
  [compared(`比\\k<first>多${B}${SAME}`), add],
  [compared(`比\\k<first>少${B}${SAME}`), subtract],
  [compared(`(?:的(?:\\k<thing>)?)?是\\k<first>的${B}倍`), multiply],
  [`${FIRST},\\k<first>比(?<second>${OWNER})多${B}${SAME},\\k<second>${OWNS}${HOW_MANY}`, subtract],
  [`${FIRST},\\k<first>比(?<second>${OWNER})少${B}${SAME},\\k<second>${OWNS}${HOW_MANY}`, add],
  [
    `${FIRST},(?<second>${OWNER})${OWNS}${B}${SAME},(?:\\k<first>比\\k<second>多|\\k<second>比\\k<first>少)${HOW_MANY}`,
    subtract,
  ],
  [
    `[每一](?<group>[个只本支盒箱袋瓶包排组筐张件])(?<of>${NAME}{0,4}?)(?:有|装)?${A}${UNIT}(?<thing>${NAME}{0,4}),买?${B}\\k<group>(?:\\k<of>)?,?(?:一共|共)?(?:有|装|需要|要花?|花)?${HOW_MANY}`,
    multiply,
  ],
  [
    `(?:把|${OWNER}有)?${A}${UNIT}(?<thing>${NAME}{0,4}),?平均分给${B}[个名位]?(?<to>${NAME}{1,3}),(?:平均)?每(?:人|[个名位]\\k<to>)(?:可以|能)?(?:分[得到]?|得到?)?${HOW_MANY}`,
    divide,
  ],
  [
    `${OWNS_EN}${THEN} (?:eats|ate|gives away|gave away|loses|lost|sells|sold|uses|used) ${B}(?: \\k<thing>| of them)?\\. how many${THINGS} (?:does ${THEY} have|are) left`,
    subtract,
  ],
  [
    `${OWNS_EN}${THEN} (?:buys|bought|gets|got|finds|found) ${B} more${THINGS}\\. how many${THINGS} does ${THEY} have${IN_ALL}?`,
    add,
  ],
  [`${OWNS_EN}(?:\\.| and) (?!\\k<first> )[a-z]+ has ${B}${THINGS}\\. how many${THINGS} do they have${IN_ALL}`, add],
  [comparedInEnglish(`more${THINGS} than`), add],
  [comparedInEnglish(`(?:fewer|less)${THINGS} than`), subtract],
  [comparedInEnglish(`times as many${THINGS} as`), multiply],
  [
    `(?:there are|[a-z]+ has) ${A} [a-z]+ (?:with|of) ${B} (?<thing>[a-z]+)(?: in)? each\\. how many \\k<thing>(?: are there| does [a-z]+ have)?${IN_ALL}?`,
    multiply,
  ],
  [
    `${OWNS_EN}${THEN} (?:shares|shared) them equally (?:among|between) ${B} [a-z]+\\. how many${THINGS} does each(?: friend| child| one| person)? get`,
    divide,
  ],
];
const PATTERNS = FRAMES.map(([pattern, calculate]) => ({ pattern: new RegExp(`^${pattern}$`), calculate }));

/** The answer to a story of one step, told in one of the ways that a first textbook tells them. */
export function answerToStory(text: string): Tree | undefined {
  if (text.length > MAX_STORY_LENGTH) return undefined;
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .trim()
    .replace(/ ?[?。.]$/, "");
  const story = /[一-鿿]/.test(plain) ? plain.replaceAll(" ", "").replace(/[。;](?:请?问:?)?|,请?问:?/g, ",") : plain;
  for (const { pattern, calculate } of PATTERNS) {
    const { a, b, unit = "", thing = "" } = pattern.exec(story)?.groups ?? {};
    if (!a || !b) continue;
    const value = calculate(new Fraction(a), new Fraction(b));
    const measure = unitNamed(unit || thing)?.name;
    // What does not share out evenly may want a remainder, a fraction or rounding.
    if (value.lte(0) || (value.d !== 1n && (calculate === divide || !measure))) return undefined;
    const key = written(value, "decimal");
    return measure ? { kind: "quantity", of: key, unit: measure } : key;
  }
  return undefined;
}
