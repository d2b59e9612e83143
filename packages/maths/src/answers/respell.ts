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
  [
    /^(\d{1,3})[°度](\d{1,2})['′分]$/g,
    ([, degrees, minutes]) => `${Number((Number(degrees) + Number(minutes) / 60).toFixed(10))}°`,
  ],
];

export const respelled = (answer: string): string => rewritten(traced(answer.trim()), SECOND_READINGS).text;
