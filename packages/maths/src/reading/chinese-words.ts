import Fraction from "fraction.js";
import { type Rule, tableRule } from "./rewrite.ts";

const DIGITS = ["零〇", "一壹幺", "二两贰兩", "三叁", "四肆", "五伍", "六陆", "七柒", "八捌", "九玖"];
const PLACES: Record<string, number> = {
  十: 10,
  拾: 10,
  百: 100,
  佰: 100,
  千: 1e3,
  仟: 1e3,
  万: 1e4,
  萬: 1e4,
  亿: 1e8,
};
const DIGIT = `[${DIGITS.join("")}]`;
const NUMERAL = `[${DIGITS.join("")}${Object.keys(PLACES).join("")}]`;

const inDigits = (text: string) =>
  text.replace(new RegExp(DIGIT, "g"), (digit) => String(DIGITS.findIndex((forms) => forms.includes(digit))));

/** 一百零五, 两万三 (23000), 3万5千, 1.2亿, 三点一四, 二〇二四. */
function numeralValue(numeral: string): string {
  const text = inDigits(numeral).replace("点", ".");
  if (/^[\d.]+$/.test(text)) return text;
  const [, whole, decimals] = /^(.*\D\d*)(\.\d+)$/.exec(text) ?? [];
  if (whole) return numeralValue(whole) + decimals;
  for (const [name, place] of Object.entries(PLACES).reverse()) {
    const at = text.lastIndexOf(name);
    if (at < 0) continue;
    const rest = text.slice(at + 1);
    const low = /^[1-9]$/.test(rest) ? (Number(rest) * place) / 10 : numeralValue(rest || "0");
    return new Fraction(numeralValue(text.slice(0, at) || "1")).mul(place).add(low).toString();
  }
  return text;
}

// Words in which a numeral names no amount.
const IDIOMS = [
  "(?:[第初周唯统同逐每这那哪某另任上进]|(?<!分)之|(?<![一二三四五六七八九两十百千零])[万下])一(?![十百千万点])",
  `(?:第|星期|周)${NUMERAL}+`,
  "(?<=[想看试算说读找比数画查验等])一(?=[想看试算说读找比数画查验等])",
  "一(?=[下样起共定般些直切旦致边同眼会开步遍]|点(?![零一二三四五六七八九])|部分|元[一二三]次)",
  "[一二三]元[一二三]次|[一二三四]次(?=[函方项根不式])|二项式",
  "[三四五六七八]角(?=[形函板尺星])|[三四五六七八]边形|[三四五六]棱|四面体|四则|四舍五入|三视图",
  "十分(?![之钟])|[十百千万]分[位号数比率点]|十字|千万(?=[不别要])|零(?=[件食花钱头售]|点(?![零一二三四五六七八九]))|[大着登]陆|陆[续地]|队伍|收拾|两(?=[边侧端者式])",
].join("|");

const OPERATORS = {
  加上: "+",
  加: "+",
  减去: "-",
  减: "-",
  乘以: "×",
  乘上: "×",
  乘: "×",
  除以: "÷",
  比: ":",
  等于: "=",
  约等于: "≈",
  不等于: "≠",
  大于: ">",
  小于: "<",
  大于等于: "≥",
  大于或等于: "≥",
  不小于: "≥",
  小于等于: "≤",
  小于或等于: "≤",
  不大于: "≤",
  属于: "∈",
  平行于: "∥",
  垂直于: "⊥",
};

const TERM = "(?:根号|√)?(?:\\d+(?:\\.\\d+)?[a-zπ]?|[a-zπ])";
const ENDS_OPERAND = "(?<=[\\w)}\\]π%°⟧] ?)";
const STARTS_OPERAND = "(?= ?[\\w({[⅟√π∠⟦-])";

const ONES = "[一二三四五六七八九]";

export const CHINESE_WORDS: Rule[] = [
  // The times table as it is chanted: 三九二十七, 二三得六.
  [
    new RegExp(`(?<!${NUMERAL})(${ONES})(${ONES})(?:得(${ONES})|(${ONES}十${ONES}?|十${ONES}))(?!${NUMERAL})`, "g"),
    "$1×$2=$3$4",
  ],
  [new RegExp(`(?<!${NUMERAL}|\\d)([百千万]分之)`, "g"), "一$1"],
  [
    new RegExp(`(?<!${NUMERAL}|[\\d.])(${DIGIT}{1,2}|\\d\\.?\\d?)折`, "g"),
    ([, digits = ""]) => `${inDigits(digits).replace(".", "").padEnd(2, "0")}%`,
  ],
  [
    new RegExp(`(?<!${NUMERAL})(${DIGIT})成(${DIGIT}?)(?![立为绩本功])`, "g"),
    ([, tens, ones]) => `${inDigits(`${tens}${ones || 0}`)}%`,
  ],
  [/([一三])刻钟/g, ([, count]) => (count === "一" ? "15分钟" : "45分钟")],
  [/(?<![十第])一半/g, "⅟{1}{2}"],
  [
    /(?<![\d.])(?:\d{1,12}(?:\.\d{1,8})? ?(?:[十百]?[万亿]|千(?![克米瓦卡焦帕])[万亿]?|百(?!分))){1,4}(?:\d{1,4}(?![\d.]))?/g,
    ([numeral]) => numeralValue(numeral.replaceAll(" ", "")),
  ],
  [
    new RegExp(
      `(${IDIOMS})|(?:${DIGIT}|[十拾])(?:(?!千[克米瓦])${NUMERAL}){0,24}(?:点${DIGIT}{1,12}(?![十刻])[万亿]?)?`,
      "g",
    ),
    ([numeral, idiom]) => (idiom ? numeral : numeralValue(numeral)),
  ],
  [
    /(?<![\d.])(\d+)(?:块(?=\d(?![\d×÷+-]))|(元|米))(\d\d?(?<![元块]\d\d))[毛角]?(?=钱|[^\w一-鿿.]|$)/g,
    ([, units, unit, tenths]) => `${units}.${tenths}${unit ?? "元"}`,
  ],
  [/(?<=\d)点(?=\d+(?![\d分刻]))/g, "."],
  [/(?<=[\d分之])派|^派$/g, "π"],
  [/倍的?(?=根号|√)/g, ""],
  [/(?<![\d.])100分之(\d+(?:\.\d+)?)/g, "$1%"],
  [new RegExp(`(?<![\\d.])(${TERM})分之(负?(?:${TERM})(?:(?:根号|√)\\d+)?)`, "g"), "⅟{$2}{$1}"],
  [/(\d)次根号下?/g, "√[$1]"],
  [/根号下?/g, "√"],
  [/正负|±负/g, "±"],
  [/正?无穷大?/g, "∞"],
  [/负的?(?=[\d⅟√π∞a-z])/g, "-"],
  [/0上(?=\d+ ?(?:度|℃|摄氏))/g, ""],
  [/零下(?=\d)|0下(?=\d+ ?(?:度|℃|摄氏))/g, "-"],
  [
    new RegExp(`${ENDS_OPERAND}(?:的([平立])方(?![根和差米厘分千])|(?<=[a-z)])([平立])?方(?![程法向案形式差米]))`, "g"),
    ([, a, b]) => ((a ?? b) === "立" ? "^3" : "^2"),
  ],
  [new RegExp(`${ENDS_OPERAND}的(-?\\w{1,6})次[方幂]`, "g"), "^{$1}"],
  [/(?<![\d.])(\d+)个?半(?=小时|[天年米斤])/g, "$1.5"],
  [/(?<![\d一-鿿])半个?(?=小时)/g, "0.5"],
  [/(?<![\d.])(\d+)(千克|公斤|个?小时|[斤米吨升岁元天年])半(?![径圆])/g, "$1.5$2"],
  [
    /(?<=(?<![a-z])[a-z])(?:要|必须|应该)?比(-?\d+(?:\.\d+)?)([大小])(?![\d多几了a-z])/g,
    ([, bound, way]) => `${way === "大" ? ">" : "<"}${bound}`,
  ],
  [/(?<=[a-z])(?:要|必须|应该)(?=[大小]于)/g, ""],
  tableRule(OPERATORS, ENDS_OPERAND, STARTS_OPERAND),
  [/(?<=\d) ?(?:…+|。{3,}|×{3,}|,? ?余数?[是为]?|[rR](?= ?\d+(?![\w^]))) ?(?=\d)/g, "余"],
  [/(?<![一-鿿])角(?=[A-Z]|\d(?!分))/g, "∠"],
  [/3角形|三角形(?=[A-Z]{3})/g, "△"],
  [/,? ?(?:或者|或是|或)/g, "或"],
  [/,? ?(?:并且|而且|且)/g, "且"],
  [/无实数?[解根]|没有实数?[解根]|无解|空集|没有解/g, "∅"],
  [/全体实数|任意实数|[一1]切实数|所有实数/g, "ℝ"],
];
