import { type Rule, rewritten, traced } from "../reading/rewrite.ts";

const PER: Record<string, string> = { 小时: "时", 时: "时", 分钟: "分", 分: "分", 秒: "秒" };

/**
 * Second readings of an answer. None is safe as the only one: "1,5" may be two roots, and 三打 answers "how many
 * dozen?" with 3.
 */
const SECOND_READINGS: Rule[] = [
  [/^(\d+)!+$/g, "$1"],
  [/^\d{1,3}(?:，\d{3})+$/g, ([digits]) => digits.replaceAll("，", "")],
  [/^([^\d,，([{（]*\d+)[,，](\d{1,2}[^\d,，]*)$/g, "$1.$2"],
  [/^点(?=[\d一二三四五六七八九]+$)/g, "零点"],
  [/^(?:半打|half a dozen)[^\d]{0,12}$/gi, "6"],
  [
    /^(a|[\w一两二三四五六七八九十]{1,8}) ?(?:打|dozen)[^\d半]{0,12}$/gi,
    ([, count = ""]) => `${count.replace(/^a$/i, "1")} × 12`,
  ],
  [/每(小时|时|分钟?|秒)钟?[行驶走跑飞]*([\d.]+ ?(?:千米|公里|米))/g, ([, time = "", far]) => `${far}/${PER[time]}`],
  [/(?:kilomet(?:re|er)s?|km) (?:per|an|each) hour|kph/gi, "km/h"],
  [/(?:met(?:re|er)s?|m) (?:per|a|each) second/gi, "m/s"],
  [/^\$ ?([\d.,]+)$/g, "$1 dollars"],
  [/^(\w+) dollars?(?: and)? (\d\d|[a-z]+ty(?:[ -][a-z]+)??)(?: cents)?$/gi, "$1 dollars + $2 cents"],
  [/(?<=[\d一二两三四五六七八九十])块半/g, "元5角"],
  [/(?<=\d) ?h ?(?=\d+ ?min)/g, "小时"],
  [/(?<=\d) ?m ?(?=\d+ ?cm)/g, "米"],
  [/(?:sq\.?|平方) ?([cdkm]?m)\b/g, "$1^2"],
  [/(?<=\d)k$/gi, "×1000"],
  [/^o(?=\.\d)/gi, "0"],
  [/^(\d+\.\d*?)(\d) ?(?:循环|recurring|repeating)$/g, "$1$2$2$2…"],
  [/(?:根|✓|✔|\brt ?)(?=[\d二三五六七])/g, "√"],
  [/^(\w+) to (\w+)$/g, "$1:$2"],
  [/^(\w+) (?:in|out of) (\w+)$/g, "$1 over $2"],
  [/^(\d+)\p{Script=Han}{1,2}[,，] ?还?[剩余]下?(\d+)\p{Script=Han}{0,2}$/gu, "$1余$2"],
  [/(?<![a-z])([a-z]) ?(?:[是为]|is )(?=-?\d)/g, "$1="],
  [/(?<=([a-z])=-?\d+) ?\/ ?(?=\1=)/g, ","],
  [/^([-\d.]+) (-[\d.]+)$/g, "$1,$2"],
  [/(?<=[a-z)])([2-9])(?=[-+]|$)/g, "^$1"],
  [/^[一_](?=\d)|(?<=分之)—/g, "-"],
  [/(\d+)分之-(\d+)/g, "-$2/$1"],
  [/(?<=\d)\\(?=\d)/g, "/"],
  [/(?<=\d)\*$/g, ""],
  [/^(\d)十(\d)$/g, "$1$2"],
  [/(?<=[\d一两二三四五六七八九十])个半$/g, "又1/2"],
  [/^(?:o|none|nothing|没有了?|一个[也都]没有)$/gi, "0"],
  [/(?<=\d)o$/g, "°"],
  [/加减/g, "±"],
  [/(?<=\d) ?pai\b/g, "π"],
  [/(?<=\d\/\d+)ths?\b|\bof an?(?= (?:hour|metre|meter|litre|liter|kilo))/g, ""],
  [/(?<=\d)root(?=\d)/g, "√"],
  [/^(\d+) ?(?:m|met(?:re|er)s?) ?(\d\d)$/g, "$1.$2米"],
  [/不超过/g, "≤"],
  [/^.*改[成为]/g, ""],
  [/\bin(?= ?[\d(x])/gi, "ln"],
  [/时速[是为]?([\d.]+)(?:千米|公里)/g, "$1km/h"],
  [/(?<=\d) ?kg ?(\d+) ?g\b/g, "千克$1克"],
  [/^(?:x (?:is )?)?(?:at least|(?:greater|more) than or equal to) |^(?:x ?)?=>|^(?=.* or more$)/gi, "x≥"],
  [/^(?:x (?:is )?)?(?:at most|less than or equal to) |^(?=.* or less$)/gi, "x≤"],
  [/(?<=^x[≥≤].*) or (?:more|less)$/gi, ""],
  [/^(?:x (?:is )?)?(?:greater|more|bigger) than /gi, "x>"],
  [/^(?:x (?:is )?)?(?:less|smaller) than /gi, "x<"],
  [/^(?=[<>≤≥＜＞]=? ?-?\d|不?[大小]于|比-?\d)/g, "x"],
  [/(?<=^([a-z])不?[大小]于[^于]*(?:等于)?[-\d./]+)[,，且]?(?=不?[大小]于)/g, "且$1"],
  [
    /^(\d{1,3})[°度](\d{1,2})['′分]$/g,
    ([, degrees, minutes]) => `${Number((Number(degrees) + Number(minutes) / 60).toFixed(10))}°`,
  ],
];

export const respelled = (answer: string): string => rewritten(traced(answer.trim()), SECOND_READINGS).text;
