import type { Topic } from "#maths";

/** A knowledge point. Its name is in prompts/<language>/classroom/points.yaml. */
export interface Point {
  id: string;
  /** The school year in which Chinese schools usually teach it. */
  grade: number;
  /** The tutor's kind of problem that it covers. */
  topic?: Topic;
  /** Wording that marks it out more closely than a topic does. */
  cue?: RegExp;
}

const maths: Point[] = [
  { id: "add-subtract-20", grade: 1, cue: /^(?:[计口]算)?[ :]*(?:1?\d ?[+-] ?)+1?\d ?=?[ ?()_]*$/isu },
  { id: "add-subtract", grade: 2, topic: "parts" },
  { id: "compare", grade: 2, topic: "compare" },
  { id: "multiply-divide", grade: 2, topic: "groups" },
  { id: "time", grade: 3, cue: /[时点] ?\d+ ?分(?!米)|几时|几点|o'clock|\b[ap]\.?m\b/isu },
  { id: "measures", grade: 3, cue: /换算|\d ?(?:千?[米克]|[厘分毫]米|吨|毫?升|公顷) ?=|\bconvert\b/isu },
  { id: "times", grade: 3, topic: "times" },
  { id: "remainders", grade: 3, cue: /余数|remainder/isu },
  { id: "perimeter", grade: 3, topic: "perimeter" },
  { id: "counting", grade: 3, topic: "counting" },
  { id: "arithmetic", grade: 4, topic: "arithmetic" },
  { id: "decimals", grade: 4, cue: /^(?:[计口]算|calculate|work out)?[^\p{L}]*\d\.\d[^\p{L}]*$/isu },
  { id: "speed", grade: 4, topic: "speed" },
  { id: "heads-and-feet", grade: 4, cue: /鸡.*兔|兔.*鸡|heads.*(?:legs|feet)/isu },
  { id: "averages", grade: 4, topic: "statistics" },
  { id: "intervals", grade: 5, topic: "intervals" },
  { id: "simple-equations", grade: 5, topic: "linear" },
  { id: "area", grade: 5, topic: "area" },
  { id: "multiples", grade: 5, cue: /公[因约倍]数|质数|合数|质因数|common (?:factor|multiple|divisor)|\bprime\b/isu },
  { id: "volume", grade: 5, topic: "volume", cue: /表面积|surface area/isu },
  { id: "fractions", grade: 5, topic: "fractions" },
  { id: "fraction-of", grade: 6, topic: "fraction-of" },
  { id: "work", grade: 6, topic: "work" },
  { id: "ratio", grade: 6, topic: "ratio" },
  { id: "percent", grade: 6, topic: "percent" },
  { id: "circle-measures", grade: 6, cue: /^(?=.*(?:圆(?![柱锥])|circle))(?=.*(?:周长|面积|circumference|area))/isu },
  { id: "solids", grade: 6, cue: /圆[柱锥]|cylinder|\bcone\b/isu },
  {
    id: "signed-numbers",
    grade: 7,
    cue: /绝对值|相反数|数轴|absolute value|^(?:计算|calculate|work out)?[^\p{L}]*\(-\d[^\p{L}]*$/isu,
  },
  { id: "substitution", grade: 7, topic: "substitute" },
  { id: "polynomials", grade: 7, topic: "simplify" },
  { id: "linear-equations", grade: 7, topic: "linear" },
  { id: "angles", grade: 7, topic: "angles" },
  { id: "real-numbers", grade: 7, cue: /[平立]方根|无理数|(?:square|cube) root|irrational/isu },
  { id: "coordinates", grade: 7, cue: /象限|quadrant/isu },
  { id: "systems", grade: 7, topic: "system" },
  { id: "inequalities", grade: 7, topic: "inequality" },
  { id: "congruence", grade: 8, cue: /全等|≌|congruent/isu },
  { id: "proof", grade: 8, topic: "proof" },
  { id: "factorising", grade: 8, topic: "factorise" },
  { id: "rational-equations", grade: 8, topic: "radical", cue: /分式/isu },
  { id: "surds", grade: 8, cue: /二次根式|^(?:计算|化简|simplify|calculate)[^=]*√/isu },
  { id: "pythagoras", grade: 8, topic: "pythagoras" },
  { id: "quadrilaterals", grade: 8, cue: /菱形|平行四边形 ?[A-Z]{4}|rhombus|parallelogram [A-Z]{4}/isu },
  { id: "linear-functions", grade: 8, cue: /一次函数|正比例函数|linear function/isu },
  { id: "statistics", grade: 8, topic: "statistics", cue: /中位数|众数|方差|median|variance/isu },
  { id: "quadratic-equations", grade: 9, topic: "quadratic", cue: /判别式|discriminant/isu },
  { id: "quadratic-functions", grade: 9, topic: "vertex", cue: /二次函数|抛物线 ?y ?=|quadratic function/isu },
  { id: "circles", grade: 9, cue: /⊙|圆[周心]角|\bchord\b/isu },
  { id: "probability", grade: 9, topic: "probability" },
  { id: "inverse-proportion", grade: 9, cue: /反比例函数|inversely/isu },
  { id: "similarity", grade: 9, cue: /相似|∽|similar triangles/isu },
  { id: "right-trigonometry", grade: 9, topic: "trigonometry" },
  { id: "sets", grade: 10, cue: /集合|[∩∪]|充分|充要/isu },
  { id: "functions", grade: 10, topic: "extremum", cue: /定义域|值域|[奇偶]函数|\bdomain\b/isu },
  { id: "logarithms", grade: 10, topic: "logarithm" },
  { id: "trigonometry", grade: 10, topic: "trigonometry", cue: /最小正周期|[正余]弦定理|(?:sine|cosine) rule/isu },
  { id: "vectors", grade: 10, cue: /向量|\bvectors?\b/isu },
  { id: "complex-numbers", grade: 10, cue: /复数|complex number/isu },
  { id: "solid-geometry", grade: 10, cue: /棱[柱锥]|二面角|\bprism|pyramid/isu },
  { id: "conics", grade: 11, cue: /椭圆|双曲线|离心率|ellipse|hyperbola/isu },
  { id: "sequences", grade: 11, topic: "sequence" },
  { id: "derivatives", grade: 11, topic: "derivative" },
  { id: "combinatorics", grade: 11, topic: "counting", cue: /二项式|展开式中|binomial/isu },
  { id: "limits", grade: 12, topic: "limit" },
  { id: "integrals", grade: 12, topic: "integral" },
];

const code: Point[] = [
  { id: "input-output", grade: 7 },
  { id: "branches", grade: 7, cue: /判断|如果|是否|闰年|较大|\bwhether\b|\bif\b|leap/isu },
  {
    id: "loops",
    grade: 7,
    cue: /循环|累加|阶乘|[1一] ?到 ?n|素数|质数|公[约因]数|各位|\bloop|factorial|prime|from 1 to|digits/isu,
  },
  { id: "strings", grade: 8, cue: /字符串|回文|单词|字母|\bstring|palindrome|\bwords?\b/isu },
  { id: "lists", grade: 8, cue: /列表|数组|n ?个.?数|\blist\b|array|n (?:numbers|integers)/isu },
  { id: "own-functions", grade: 8, cue: /函数|\bfunction\b/isu },
  { id: "dictionaries", grade: 9, cue: /字典|出现的?次数|dictionary|frequenc/isu },
  { id: "recursion", grade: 10, cue: /递归|汉诺塔|recursi|hanoi/isu },
  { id: "sorting", grade: 10, cue: /排序|查找|从[小大]到[大小]|\bsort|search/isu },
];

export const CURRICULUM = { maths, code };
