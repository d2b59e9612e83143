import type { Workbench } from "../../runner/workbench.ts";
import { type AnswerCase, readTal } from "./tal.ts";

const fullWidth = (text: string) => text.replace(/[!-~]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0));

/** For numbers below ten thousand. */
function inChinese(digits: string): string {
  const spelled = [...digits].map(
    (digit, index) =>
      "零一二三四五六七八九".charAt(Number(digit)) +
      (digit === "0" ? "" : ["", "十", "百", "千"][digits.length - 1 - index]),
  );
  return spelled
    .join("")
    .replace(/零+/g, "零")
    .replace(/(?<=.)零$/, "")
    .replace(/^一十/, "十");
}

const inSentences = (text: string) => [
  `答案是${text}`,
  `我觉得应该是${text}吧`,
  `The answer is ${text}.`,
  fullWidth(text),
];

/** LaTeX as it would be typed on a keyboard. */
const typed = (latex: string) =>
  latex
    .replace(/\{\{(\w+)\}\^\{(\w+)\}\}/g, "$1^$2")
    .replace(/\\sqrt\{(\w+)\}/g, "√($1)")
    .replace(/(?<!\d)\\frac\{([^{}]+)\}\{([^{}]+)\}/g, "(($1)/($2))")
    .replace(
      /\\(?:left|right)|\\text(?:less|greater)(?:\{\})?|\\[a-z]+/g,
      (command) => KEYS[command.replace("{}", "")] ?? command,
    );
const KEYS: Record<string, string> = {
  "\\left": "",
  "\\right": "",
  "\\textless": "<",
  "\\textgreater": ">",
  "\\leqslant": "<=",
  "\\geqslant": ">=",
  "\\times": "*",
  "\\div": "÷",
  "\\pi": "π",
  "\\infty": "∞",
  "\\cup": "∪",
  "\\pm": "±",
};

const CONVERSIONS: Record<string, [string, number]> = {
  米: ["厘米", 100],
  厘米: ["毫米", 10],
  千米: ["米", 1000],
  千克: ["克", 1000],
  小时: ["分钟", 60],
  分钟: ["秒", 60],
  元: ["角", 10],
};

function spellingsOf(key: string): string[] {
  const text = key.replace(/[$~]/g, "").trim();
  const [, sign = "", digits, unit] = /^(-?)(0|[1-9]\d*)\s*([个种人米元]|厘米|千米|千克|小时|分钟)?$/.exec(text) ?? [];
  if (digits) {
    const words =
      digits.length <= 4
        ? [(sign && "负") + inChinese(digits) + (unit ?? "")]
        : [sign + BigInt(digits).toLocaleString("en")];
    const [smaller, factor] = CONVERSIONS[unit ?? ""] ?? [];
    const others = unit
      ? [sign + digits, ...(factor ? [`${sign}${Number(digits) * factor}${smaller}`] : [])]
      : [`${text}.0`, `x=${text}`, `\\boxed{${text}}`];
    return [...words, ...others, ...inSentences(text)];
  }
  const [, whole = "", top = "", bottom] = /^([1-9]\d?)?\\frac\{([1-9]\d{0,3})\}\{([1-9]\d{0,3})\}$/.exec(text) ?? [];
  if (bottom) {
    const numerator = Number(whole) * Number(bottom) + Number(top);
    const decimal = 10_000 % Number(bottom) === 0 ? [String(numerator / Number(bottom))] : [];
    const words = `${whole && `${inChinese(whole)}又`}${inChinese(bottom)}分之${inChinese(top)}`;
    return [
      words,
      `${whole} ${top}/${bottom}`.trim(),
      `$\\dfrac{${2 * numerator}}{${2 * Number(bottom)}}$`,
      ...decimal,
      ...inSentences(`${numerator}/${bottom}`),
    ];
  }
  const [, units = "", decimals] = /^(\d{1,4})\.(\d+)$/.exec(text) ?? [];
  if (decimals)
    return [
      `${text}0`,
      `${Number(units + decimals)}/${10 ** decimals.length}`,
      `${inChinese(units)}点${[...decimals].map(inChinese).join("")}`,
      ...inSentences(text),
    ];
  const [, percent] = /^([1-9]\d?)\s*\\%$/.exec(text) ?? [];
  if (percent) return [`${Number(percent) / 100}`, `百分之${inChinese(percent)}`, ...inSentences(`${percent}%`)];
  const plain = typed(text).replaceAll(" ", "");
  return /[\\{}]/.test(plain) || !/\d/.test(plain) ? [] : [plain, `答案是${plain}`, fullWidth(plain)];
}

/** Each key of TAL-SCQ5K, respelled by rule in the ways that pupils type. */
export async function equivalentSpellings(workbench: Workbench): Promise<AnswerCase[]> {
  const keys = [...new Set((await readTal(workbench)).map(({ key }) => key))];
  return keys.flatMap((expected, index) =>
    spellingsOf(expected).map((given, way) => ({ id: `${index}.${way}`, expected, given })),
  );
}
