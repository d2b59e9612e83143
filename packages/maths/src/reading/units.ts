import { PROSE } from "./english-words.ts";
import { type Rule, tableRule } from "./rewrite.ts";

/** Each unit's size in its measure's base unit, then its spellings. The first spelling is its name. */
const MEASURES: Record<string, Record<string, string>> = {
  length: {
    "1/1000": "毫米 mm millimetre millimeter",
    "1/100": "厘米 公分 cm CM centimetre centimeter",
    "1/10": "分米 dm",
    1: "米 metre meter",
    1000: "千米 公里 km KM kilometre kilometer",
    "0.0254": "inch inches 英寸",
    "0.3048": "foot feet ft 英尺",
    "0.9144": "yard",
    "1609.344": "mile 英里",
  },
  area: {
    "1/1000000": "平方毫米 mm^2 mm^{2}",
    "1/10000": "平方厘米 cm^2 cm^{2} cm2",
    "1/100": "平方分米 dm^2 dm^{2}",
    1: "平方米 平米",
    "2000/3": "亩",
    10000: "公顷 hectare",
    1000000: "平方千米 平方公里 km^2 km^{2}",
  },
  volume: {
    "1/1000000": "立方厘米 毫升 cm^3 cm^{3} cm3 mL ml millilitre milliliter",
    "1/1000": "立方分米 升 dm^3 dm^{3} litre liter",
    1: "立方米",
  },
  mass: { "1/1000": "毫克 mg", 1: "克 gram", 500: "斤", 1000: "千克 公斤 kg KG Kg kilogram kilo", 1000000: "吨 tonne" },
  time: {
    1: "秒 秒钟 second sec",
    60: "分钟 minute min",
    3600: "小时 个小时 时 hour hr",
    86400: "天 day",
    604800: "周 星期 个星期 week",
  },
  calendar: { 1: "个月 month", 12: "年 year" },
  money: { "1/100": "分钱", "1/10": "角 毛 角钱 毛钱", 1: "元 块钱 元钱 yuan" },
  dollars: { "1/100": "cent 美分", 1: "dollar 美元" },
  speed: {
    "5/18": "千米/时 千米/小时 公里/时 公里/小时 千米每时 千米每小时 公里每小时 km/h kmh",
    "1/60": "米/分 米/分钟 米每分钟 m/min",
    "50/3": "千米/分 千米/分钟 km/min",
    1: "米/秒 米每秒 m/s",
  },
  angle: { 1: "° 度 degree" },
  temperature: { 1: "℃ °C 摄氏度" },
  /** A minute, a cent or a mark: whichever its neighbour needs. */
  分: { 1: "分" },
};

type Unit = { name: string; measure: string; size: string };

const SPELLED = Object.entries(MEASURES).flatMap(([measure, sizes]) =>
  Object.entries(sizes).map(([size, names]) => ({
    measure,
    size,
    name: names.split(" ")[0] ?? "",
    names: names.split(" "),
  })),
);

export const unitNamed = (name: string): Unit | undefined => SPELLED.find((unit) => unit.names.includes(name));

/** Single letters are unknowns until the other side of a comparison shows that a unit was meant. */
export const LETTER_UNITS: Record<string, string> = {
  m: "米",
  "m^{2}": "平方米",
  "m^{3}": "立方米",
  g: "克",
  t: "吨",
  L: "升",
  l: "升",
  s: "秒",
  h: "小时",
};

// In normalised text a unit is one private-use character, so that no later rule can cut into it.
const FIRST_MARK = 0xe001;
const COUNTED = "\ue000";
export const UNIT_MARK = /[\ue000-\ue0ff]/;
export const unitOfMark = (mark: string): string => SPELLED[mark.charCodeAt(0) - FIRST_MARK]?.name ?? "";

const MARKS = Object.fromEntries(
  SPELLED.flatMap(({ names }, index) =>
    names
      .flatMap((name) => (/^[a-z]{3,}$|^hr$/.test(name) ? [name, `${name}s`] : [name]))
      .flatMap((name) => [name, `(${name})`])
      .map((name) => [name, String.fromCharCode(FIRST_MARK + index)]),
  ),
);

// 时 also means "when" (当x=2时), and 分, 角, 周 and 年 begin many other words.
export const UNITS: Rule = tableRule(
  MARKS,
  "(?<=[\\d)}π]|\\d[a-z](?=[一-鿿])) ?(?!(?<=[=<>≤≥][-\\d./ ]{1,12})时|分[别成给之母子解析]|角[形度]|周[长期]|年级)",
  "(?![a-zA-Z](?<=[a-zA-Z]{2}))",
);

const NOUN = `(?:${PROSE}{2,20}|[\ue001-\ue0ff])`;

/** A noun between a number and an operator belongs to the sum: "3 apples + 2 apples", "3个+2个". */
export const COUNTED_NOUNS: Rule[] = [
  [new RegExp(`(?<=[\\d)\ue001-\ue0ff])(?:[ /]${PROSE}{2,20}){1,3}(?:/${NOUN})?(?= ?[+×÷=)]| [-/] )`, "g"), COUNTED],
  [/(?<=\d)[个只本人条张支棵朵辆件台名位次块颗根盒箱袋瓶页道岁份组排头匹把双套层](?=[-+×÷=])/g, COUNTED],
];
