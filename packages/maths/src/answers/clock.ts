import type { AnswerCheck } from "#contracts/maths";
import { findMaths } from "../reading/find.ts";
import { numberOf } from "../values/evaluate.ts";

const COUNT = "[\\d零一二两三四五六七八九十]{1,3}";
const PART_OF_DAY = "上午|早上|早晨|凌晨|下午|晚上|傍晚";
const CLOCK = new RegExp(
  `^(?:答案?[是:]?|是|at|it's)?(${PART_OF_DAY})?(${COUNT})(?::([0-5]\\d)|[点时](?:钟|整|(半|[一三]刻|${COUNT}(?=分)|[0-5]\\d)分?)?|o'clock|(?=[ap]m))([ap]m)?$`,
);
const NAMED_MINUTES: Record<string, number> = { 半: 30, 一刻: 15, 三刻: 45 };
const ASKS_THE_TIME = /几点|几时|时刻|什么时[间候]|what time/i;
const HALF_A_DAY = 720;

type Time = { minutes: number; isPlacedInDay: boolean };

function countOf(numeral: string): number {
  const [found] = findMaths(numeral);
  return (found && numberOf(found.tree)) ?? Number.NaN;
}

function timeIn(text: string): Time | undefined {
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/half past (\w+)/, (_, hour) => `${countOf(hour)}:30`)
    .replace(/(?<=\d)\.(?=\d\d ?[ap]\.?m)/, ":")
    .replace(/[\s。]|\.(?!\d)/g, "");
  const [, before, hours, digits, words, after] = CLOCK.exec(plain) ?? [];
  if (!hours) return undefined;
  const past = digits ?? words ?? "0";
  const minutes = 60 * countOf(hours) + (NAMED_MINUTES[past] ?? countOf(past));
  if (!(minutes <= 2 * HALF_A_DAY)) return undefined;
  const part = before ?? after;
  return part
    ? { minutes: (minutes % HALF_A_DAY) + (/下|晚|pm/.test(part) ? HALF_A_DAY : 0), isPlacedInDay: true }
    : { minutes, isPlacedInDay: minutes >= HALF_A_DAY + 60 };
}

/** Marks one time of day against another. As ratios, 8:30 and 4:15 would be equal. */
export function checkClock(expected: string, given: string, problem: string): AnswerCheck | undefined {
  const mayBeRatios = !/[点时]|[a-z]/i.test(expected + given) && !ASKS_THE_TIME.test(problem);
  const [key, said] = mayBeRatios ? [] : [expected, given].map(timeIn);
  if (!key || !said) return undefined;
  const readAs = `\\text{${Math.floor(said.minutes / 60)}:${String(said.minutes % 60).padStart(2, "0")}}`;
  if (key.minutes === said.minutes) return { verdict: "correct", readAs };
  const looksTheSame = (key.minutes - said.minutes) % HALF_A_DAY === 0;
  return { verdict: looksTheSame && !(key.isPlacedInDay && said.isPlacedInDay) ? "undecided" : "wrong", readAs };
}
