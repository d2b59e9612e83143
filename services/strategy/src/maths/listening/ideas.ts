import type { Topic } from "#maths";
import type { Fit } from "../teaching/finding.ts";

interface Method {
  named: RegExp;
  solves?: Topic[];
  helps?: Topic[];
  /** Where it is a known wrong turn. Elsewhere the rules have no opinion of it. */
  misleads?: Topic[];
}

const EQUATIONS: Topic[] = ["linear", "inequality"];
const STORIES: Topic[] = ["compare", "times", "groups", "parts", "speed", "work", "ratio", "percent", "fraction-of"];

const METHODS: Method[] = [
  {
    named: /配方|配成|顶点式|complet\w+ the square/i,
    solves: ["vertex", "quadratic"],
    helps: ["extremum"],
    misleads: ["linear", "system"],
  },
  { named: /顶点|对称轴|\bvertex|axis of symmetry/i, solves: ["vertex"], misleads: ["linear"] },
  {
    named: /求导|导数|differentiat|derivative/i,
    solves: ["vertex", "extremum", "derivative"],
    misleads: ["linear", "quadratic", "factorise"],
  },
  {
    named: /因式分解|分解因式|十字相乘|\bfactor(?:i[sz]|ing|\b)/i,
    solves: ["quadratic", "factorise"],
    helps: ["vertex", "simplify", "limit", "inequality"],
  },
  {
    named: /求根公式|公式法|quadratic formula/i,
    solves: ["quadratic"],
    helps: ["vertex", "factorise"],
    misleads: ["linear"],
  },
  { named: /判别式|discriminant/i, helps: ["quadratic"], misleads: ["linear"] },
  {
    named: /公因式|平方差|完全平方|common factor|difference of (?:two )?squares/i,
    helps: ["factorise", "simplify", "quadratic"],
  },
  {
    named: /移项|移到|变号|两边|both sides|isolate|move the/i,
    solves: EQUATIONS,
    helps: ["quadratic", "radical", "system"],
  },
  { named: /去括号|展开|同类项|\bexpand|like terms/i, solves: ["simplify", ...EQUATIONS], helps: ["quadratic"] },
  { named: /端点|单调|end ?points?/i, solves: ["extremum"], helps: ["vertex", "inequality"] },
  { named: /消元|消去|消掉|两式相[加减]|eliminat|(?:add|subtract) the equations/i, solves: ["system"] },
  { named: /代入|带入|代进|substitut|plug/i, solves: ["system", "substitute"], helps: ["limit", "vertex", "extremum"] },
  { named: /去分母|通分|common denominator/i, solves: ["fractions", ...EQUATIONS], helps: ["radical", "simplify"] },
  { named: /勾股|pythagor/i, solves: ["pythagoras"], misleads: ["angles"] },
  { named: /内角和|angle sum|angles .{0,20}add up/i, solves: ["angles"], misleads: ["pythagoras"] },
  { named: /全等|相似|辅助线|congruen|similar triangles/i },
  { named: /列举|枚举|树状图|列表|tree diagram|\blist/i, solves: ["probability", "counting"] },
  { named: /通项|公差|公比|common (?:difference|ratio)/i, solves: ["sequence"] },
  { named: /原函数|换元|分部积分|antiderivative|by parts/i, helps: ["integral"] },
  { named: /列方程|设.{0,10}为 ?[a-z]|未知数|(?:write|set up) an equation|let [a-z] be/i, solves: STORIES },
  {
    named: /画.{0,3}图|线段图|图[象像]|\bdraw|\bsketch|\bgraph/i,
    solves: ["intervals"],
    helps: [...STORIES, "vertex", "extremum", "area", "perimeter", "angles"],
  },
  {
    named: /一个一个试|随便|瞎[猜蒙]|\bguess and|at random/i,
    misleads: [...EQUATIONS, "vertex", "quadratic", "system"],
  },
];

export type Operator = "+" | "-" | "*" | "/";

const OPERATIONS: Record<Operator, RegExp> = {
  "+": /加法|相加|加起来|加上|用加|\badd(?:ing|ition)?\b/i,
  "-": /减法|相减|减去|减掉|用减|subtract|take away/i,
  "*": /乘法|(?<!十字)相乘|乘以|乘起来|用乘|multipl(?:y|ication)/i,
  "/": /除法|相除|除以|用除|divi(?:de|sion|ding)/i,
};

const operationsIn = (text: string) =>
  (Object.keys(OPERATIONS) as Operator[]).filter((sign) => OPERATIONS[sign].test(text));

export const namesAMethod = (text: string): boolean =>
  /先[求算找把]|first (?:find|work out)/i.test(text) ||
  operationsIn(text).length > 0 ||
  METHODS.some(({ named }) => named.test(text));

/** What is known of how the problem is solved. */
interface Ways {
  topic: Topic;
  /** The operations that lead from a story's numbers to its key. */
  operators?: Operator[];
  methods?: { keywords: string[]; fit: Fit }[];
}

/** How well an idea suits the problem, where the rules or the problem's plan have an opinion. */
export function fitOf(idea: string, { topic, operators, methods = [] }: Ways): Fit | undefined {
  const named = METHODS.filter((method) => method.named.test(idea));
  if (named.some(({ solves }) => solves?.includes(topic))) return "promising";
  const proposed = operationsIn(idea);
  if (operators && proposed.length > 0) {
    const used = proposed.filter((operator) => operators.includes(operator));
    if (used.length === proposed.length) return used.length === new Set(operators).size ? "promising" : "partial";
    // A longer calculation can be rearranged to use other operations, so only a single step can rule one out.
    if (operators.length === 1 && used.length === 0) return "off-track";
  }
  if (named.some(({ helps }) => helps?.includes(topic))) return "partial";
  if (named.some(({ misleads }) => misleads?.includes(topic))) return "off-track";
  const lowered = idea.toLowerCase();
  return methods.find(({ keywords }) =>
    keywords.some((word) => word.length > 1 && lowered.includes(word.toLowerCase())),
  )?.fit;
}
