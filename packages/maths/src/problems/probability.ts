import Fraction from "fraction.js";
import { findMaths } from "../reading/find.ts";
import { number } from "../tree.ts";
import { numberOf } from "../values/evaluate.ts";
import { written } from "../values/written.ts";
import type { Solver } from "./question.ts";

// The classical experiments are small enough to count outcome by outcome. The event must match one of the
// patterns from end to end: any other wording gets no key.

const MAX_OUTCOMES = 50_000;
const COUNT = "[\\d一二两三四五六七八九十]+";
const COLOUR = "[红白黑黄蓝绿]";

function count(text = "1"): number {
  const [found] = findMaths(text);
  return (found && numberOf(found.tree)) ?? Number.NaN;
}

/** Every ordered way to take `times` of the items. */
function draws<T>(items: T[], times: number, replaced: boolean): T[][] {
  if (times === 0) return [[]];
  return items.flatMap((item, index) =>
    draws(replaced ? items : items.toSpliced(index, 1), times - 1, replaced).map((rest) => [item, ...rest]),
  );
}

type Experiment = { items: string[]; times: number; replaced: boolean };

function experimentIn(setting: string): Experiment | undefined {
  const tosses = new RegExp(
    `^(?:同时|先后|连续|随机|任意)?[抛投掷]+(${COUNT})[枚个颗](?:质地)?(?:均匀的?)?(?:正方体)?(骰子|硬币)(?:(${COUNT})次)?$`,
  ).exec(setting);
  if (tosses)
    return {
      items: [...(tosses[2] === "骰子" ? "123456" : "正反")],
      times: count(tosses[1]) * count(tosses[3]),
      replaced: true,
    };
  const balls = new RegExp(`(${COUNT})个(${COLOUR})色?的?小?球`, "g");
  const items = [...setting.matchAll(balls)].flatMap(([, many, colour = ""]) =>
    Array<string>(Math.min(count(many) || 0, 1_000)).fill(colour),
  );
  const rest = setting
    .replace(balls, "")
    .replace(
      /(?:这些球|它们)?除了?颜色外.{0,6}?相同的?|在?(?:一个)?(?:不透明的?)?[口布]?[袋盒箱]子?[中里]?|[装放]?有(?!放回)|[和与、,]|[搅摇]匀后?/g,
      "",
    );
  const drawn = new RegExp(
    `^现?从?中?(有放回地?|不放回地?)?(?:随机|任意|一次|同时|任)*[摸取抽]出?(${COUNT})个?小?球?$`,
  ).exec(rest);
  return drawn && items.length > 0
    ? { items, times: count(drawn[2]), replaced: drawn[1]?.startsWith("有") ?? false }
    : undefined;
}

const COMPARISONS: Record<string, (a: number, b: number) => boolean> = {
  大于: (a, b) => a > b,
  小于: (a, b) => a < b,
  不大于: (a, b) => a <= b,
  不小于: (a, b) => a >= b,
  至少: (a, b) => a >= b,
  至多: (a, b) => a <= b,
};
const compared = (word = "", a: number, b: number) => COMPARISONS[word]?.(a, b) ?? a === b;

function eventIn(words: string): ((outcome: string[]) => boolean) | undefined {
  const event = words.replace(/^[则求那么]*(?:[摸取抽掷][到出得]的?|出现)?(?:[向朝]上的?一?面?的?(?=点))?/, "");
  const total = (outcome: string[]) => outcome.reduce((sum, face) => sum + Number(face), 0);
  const [, comparison, bound, parity] =
    new RegExp(`^(?:点数(?:之?和|的和)?)?(?:(不?[大小]于|等于|为|是)(${COUNT})|[为是]?([奇偶])数点?)$`).exec(event) ??
    [];
  if (bound || parity) {
    const holds = (sum: number) =>
      parity ? sum % 2 === (parity === "奇" ? 1 : 0) : compared(comparison, sum, count(bound));
    return (outcome) => holds(outcome.length === 1 || event.includes("和") ? total(outcome) : Number.NaN);
  }
  if (/^(?:两个?球的?)?(?:颜色|点数)[相不]同$/.test(event))
    return (outcome) => (new Set(outcome).size === 1) === event.endsWith("相同");
  const [, first, second] = new RegExp(`^(?:恰好是?)?一(${COLOUR}|正)一(${COLOUR}|反)$`).exec(event) ?? [];
  if (first && second) return (outcome) => outcome.length === 2 && outcome.includes(first) && outcome.includes(second);
  const face = `(${COLOUR}|[正反])(?:色?球|色|面[朝向]?上?)`;
  const [, all] = new RegExp(`^(?:${COUNT}[个枚次]?球?|球)?[都全均]?[是为]?${face}$`).exec(event) ?? [];
  if (all && !new RegExp(`^${COUNT}[个枚次]${face}`).test(event))
    return (outcome) => outcome.every((item) => item === all);
  const [, bounded, many, which] = new RegExp(`^(至少|至多|恰好?)有?(${COUNT})[个枚次]是?${face}$`).exec(event) ?? [];
  return which
    ? (outcome) => compared(bounded, outcome.filter((item) => item === which).length, count(many))
    : undefined;
}

/** Dice, coins and balls in a bag. */
export const probability: Solver = {
  recognises: ({ text }) => (/概率|可能性|\bprobability\b/i.test(text) ? "probability" : undefined),
  // Its patterns match the whole text, so there are no other words to account for.
  vocabulary: /.+/s,
  async solve({ text }) {
    const plain = text
      .normalize("NFKC")
      .replace(/[$\s]/g, "")
      .replace(/[。.;]/g, ",");
    const [, setting = "", words = ""] =
      /^(.{1,200}),([^,]{1,40})的(?:概率|可能性)[是为]?(?:多少|几分之几)?[?(),]*$/.exec(plain) ?? [];
    const [experiment, happens] = [experimentIn(setting), eventIn(words)];
    if (
      !experiment ||
      !happens ||
      !(experiment.items.length ** experiment.times <= MAX_OUTCOMES) ||
      experiment.times > 16
    )
      return undefined;
    const outcomes = draws(experiment.items, experiment.times, experiment.replaced);
    const favourable = outcomes.filter(happens).length;
    return favourable > 0
      ? { key: written(new Fraction(favourable, outcomes.length)), milestones: [number(outcomes.length)] }
      : undefined;
  },
};
