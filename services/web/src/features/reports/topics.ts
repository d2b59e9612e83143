import { listThemes } from "#contracts/philosophy";
import type { Report } from "#contracts/reports";
import { useOperation } from "../../api/hooks.ts";
import { useLanguage } from "../../language/language.ts";
import { spelledOut } from "./terms.ts";

/** By the ids of the maths topics, and of the code concepts and tasks, in `prompts/`. */
const IN_CHINESE: Record<string, string> = {
  proof: "证明",
  derivative: "导数",
  integral: "积分",
  limit: "极限",
  vertex: "顶点",
  extremum: "最值",
  sequence: "数列",
  probability: "概率",
  counting: "计数",
  statistics: "统计",
  system: "方程组",
  inequality: "不等式",
  factorise: "因式分解",
  simplify: "化简",
  quadratic: "一元二次方程",
  radical: "根式",
  logarithm: "对数",
  trigonometry: "三角函数",
  pythagoras: "勾股定理",
  angles: "角",
  linear: "一元一次方程",
  substitute: "代入求值",
  volume: "体积",
  area: "面积",
  perimeter: "周长",
  intervals: "间隔问题",
  work: "工程问题",
  speed: "行程问题",
  ratio: "比例",
  percent: "百分数",
  "fraction-of": "求几分之几",
  times: "倍数",
  compare: "比多少",
  groups: "分组",
  parts: "部分与整体",
  fractions: "分数",
  arithmetic: "四则运算",
  general: "综合",
  recursion: "递归",
  "endless-loop": "死循环",
  "loop-bounds": "循环边界",
  index: "下标",
  division: "除法",
  condition: "条件",
  "initial-value": "初始值",
  functions: "函数",
  types: "类型",
  input: "输入",
  indentation: "缩进",
  "number-format": "数字格式",
  "exact-output": "输出格式",
  names: "名字",
  pairs: "括号与引号",
  punctuation: "标点",
  statements: "语句",
  calculation: "计算",
  prime: "质数",
  gcd: "最大公约数",
  sorting: "排序",
  reversal: "逆序",
  "leap-year": "闰年",
  digits: "数位",
  extreme: "最大与最小",
  accumulating: "累加",
};

export function useTopicName(mode: Report["mode"]): (id: string) => string {
  const language = useLanguage();
  const themes = useOperation(listThemes, mode === "philosophy" ? { language } : null).data?.items;
  return (id) =>
    themes?.find((theme) => theme.id === id)?.title ?? ((language === "zh" && IN_CHINESE[id]) || spelledOut(id));
}
