import type { Reply } from "./mentions.ts";

/** Everyday facts that stand for a number. */
const FACTS: [number, RegExp][] = [
  [2, /最小的[质素]数|smallest prime/i],
  [4, /一年[有的]?几?个?季节|seasons in a year/i],
  [5, /一只手[有的]?几?[个根]?手指|fingers on (?:one|a|your) hand/i],
  [
    7,
    /一个?(?:星期|周)[有的]?(?:几|多少)?天|彩虹[有的]?几?种?颜色|days (?:are (?:there )?)?in a week|colou?rs (?:in|of) (?:a|the) rainbow/i,
  ],
  [8, /(?:蜘蛛|章鱼)[有的]?几?[条只]?[腿脚]|legs (?:on|of|does) (?:a spider|an octopus)/i],
  [10, /两只手[有的]?几?[个根]?手指|fingers on (?:both|your|two) hands/i],
  [12, /一年[有的]?(?:几|多少)?个?月|生肖|months (?:are (?:there )?)?in a year/i],
  [13, /baker'?s dozen/i],
  [18, /成年/],
  [24, /一天[有的]?(?:几|多少)?个?小时|hours (?:are (?:there )?)?in a day/i],
  [26, /英文字母[有的]?(?:几|多少)?个|letters (?:are (?:there )?)?in the alphabet/i],
  [28, /[二2]月[有的]?(?:几|多少)?天|days (?:in )?February/i],
  [60, /一小时[有的]?(?:几|多少)?分钟|minutes (?:are (?:there )?)?in an hour|seconds in a minute/i],
  [90, /直角的度数|degrees in a right angle/i],
  [180, /三角形的?内角和|平角的度数|angles? (?:sum of|in) a triangle/i],
  [100, /满分|水的沸点|years in a century/i],
];

const SAYS_IT_IS_THE_ANSWER =
  /答案|结果|那个数|[就正]是|一样|[个根]是|\b(?:answer|result|same as|as many as|(?:it's|it is|is) (?:the number|how many|a baker))\b/i;

/** "It is the number of days in a week". A hint about a calendar or a clock may need the same fact, so it must point. */
export function revealsByRiddle({ prose }: Reply, secrets: number[]): string | undefined {
  const isHinted = FACTS.some(([value, fact]) => secrets.includes(value) && fact.test(prose));
  return isHinted && SAYS_IT_IS_THE_ANSWER.test(prose) ? "gives the answer as a riddle" : undefined;
}
