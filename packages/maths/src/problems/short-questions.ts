import Fraction from "fraction.js";
import type { Algebra } from "../algebra.ts";
import { type Tree, unary } from "../tree.ts";
import { numberOf } from "../values/evaluate.ts";
import { readMaths } from "../values/same-value.ts";
import { simplified } from "./expressions.ts";

// Stock questions that name their formula in words. Like a story, one must fit its frame from end to end.

const MAX_LENGTH = 160;
const WHOLE = "([1-9]\\d{0,8})";
const NUMBER = "(-?\\d{1,9}(?:\\.\\d{1,6})?|-?\\d{1,4}/[1-9]\\d{0,3})";
const SIZE = "(\\d{1,6}(?:\\.\\d{1,4})?)";
const ANGLE = `${SIZE}(?:°|度| degrees)`;
const COLOUR = "(red|blue|green|yellow|white|black)";
const THINGS = "(?:balls?|marbles?|counters?)";
const CHANCE_OF = "(?:what is|find) the probability of (?:getting|rolling|picking|drawing|choosing)";

const OPENING = /^(?:请问|求|计算:?|已知|(?:what is|what'?s|find|calculate|work out) (?:the )?)/;
const CLOSING = /(?:[是为]|等于)?(?:多少|几)?度?[ ?。.()_]*$/;

/** `formula` gets the frame's groups, and gives nothing where they describe something impossible. */
type Frame = { says: string; formula: (...groups: string[]) => string | false; as?: "degrees" | "both signs" };

const degrees = (says: string, formula: Frame["formula"]): Frame => ({ says, formula, as: "degrees" });
const ofTwo = (chinese: string, english: string) =>
  `${WHOLE}[和与、]${WHOLE}的${chinese}|(?:${english}) of ${WHOLE} and ${WHOLE}`;
const ofOne = (chinese: string, english: string) => `${NUMBER}的${chinese}|${english} of ${NUMBER}`;

const FRAMES: Frame[] = [
  {
    says: ofTwo("最大公[因约]数", "gcd|gcf|hcf|(?:greatest|highest) common (?:factor|divisor)"),
    formula: (a = "", b = "") => new Fraction(a).gcd(b).toString(),
  },
  {
    says: ofTwo("最小公倍数", "lcm|(?:least|lowest) common multiple"),
    formula: (a = "", b = "") => new Fraction(a).lcm(b).toString(),
  },
  { says: `${NUMBER}的(${SIZE.slice(1, -1)}%|\\d{1,4}/[1-9]\\d{0,3})`, formula: (a, part) => `(${a})×(${part})` },
  { says: ofOne("绝对值", "absolute value"), formula: (a) => `|${a}|` },
  { says: ofOne("相反数", "opposite"), formula: (a) => `-(${a})` },
  { says: ofOne("倒数", "reciprocal"), formula: (a) => Number(a) !== 0 && `1÷(${a})` },
  { says: `${SIZE}的算术平方根`, formula: (a) => `√${a}` },
  { says: `${SIZE}的平方根`, formula: (a) => Number(a) > 0 && `√${a}`, as: "both signs" },
  { says: `1\\+2\\+3\\+(?:4\\+)?[.·…]+\\+${WHOLE}=?`, formula: (n) => `${n}×(${n}+1)÷2` },
  {
    says: `一个数的${SIZE}倍(加|减)[上去]?${SIZE}(?:等于|是|得)${SIZE},求?这个数`,
    formula: (times, way, b, c) => `(${c}${way === "加" ? "-" : "+"}${b})÷${times}`,
  },
  {
    says: `从(\\d\\d?)[个名]?(?:人|同学|学生)中任?选出?(\\d\\d?)[个名]?人?,一?共?有多少种(?:不同的)?选法`,
    formula: (n, k) => Number(k) <= Number(n) && `C_{${n}}^{${k}}`,
  },
  degrees(
    `一?个?三角形的?两个内?角(?:分别)?[是为]${ANGLE}[和、,]${ANGLE},求?(?:第三|另一)个内?角|two angles (?:of|in) a triangle are ${ANGLE} and ${ANGLE}\\. (?:find|what is) the third(?: angle)?`,
    (a, b) => `180-${a}-${b}`,
  ),
  degrees(`一?个?等腰三角形的顶角[是为]${ANGLE},求?(?:它的)?(?:一个)?底角`, (apex) => `(180-${apex})÷2`),
  degrees(`一?个?等腰三角形的(?:一个)?底角[是为]${ANGLE},求?(?:它的)?顶角`, (base) => `180-2×${base}`),
  degrees(`一?个?正?([三四五六七八九十]|十[一二]|\\d\\d?)边形的内角和`, (sides) => `(${sides}-2)×180`),
  degrees(`(?:一个角[是为])?${ANGLE}(?:,求?它|角)?的余角|complement of ${ANGLE}`, (angle) => `90-${angle}`),
  degrees(`(?:一个角[是为])?${ANGLE}(?:,求?它|角)?的补角|supplement of ${ANGLE}`, (angle) => `180-${angle}`),
  {
    says: `一?个?直角三角形的?两条?直角边长?(?:分别)?[是为]${SIZE}[和、,]${SIZE},求?斜边(?:的?长)?|a right(?:-angled)? triangle has legs (?:of )?${SIZE} and ${SIZE}\\. (?:find|what is) the hypotenuse`,
    formula: (a, b) => `√(${a}^2+${b}^2)`,
  },
  {
    says: `a bag (?:has|contains) ${WHOLE} ${COLOUR}(?: ${THINGS})? and ${WHOLE} ${COLOUR} ${THINGS}\\. (?:one is \\w+ at random\\. )?${CHANCE_OF} a ${COLOUR} (?:ball|marble|counter|one)`,
    formula: (a, first, b, second, wanted) =>
      first !== second && [first, second].includes(wanted) && `${wanted === first ? a : b}÷(${a}+${b})`,
  },
];
const PATTERNS = FRAMES.map((frame) => ({ ...frame, pattern: new RegExp(`^(?:${frame.says})$`) }));

/** The answer to a question such as "求12和18的最大公因数". */
export async function answerToShortQuestion(text: string, algebra: Algebra): Promise<Tree | undefined> {
  if (text.length > MAX_LENGTH) return undefined;
  const spaced = text.normalize("NFKC").toLowerCase().replaceAll("$", "").replace(/\s+/g, " ").trim();
  const plain = (/[一-鿿]/.test(spaced) ? spaced.replaceAll(" ", "") : spaced)
    .replace(OPENING, "")
    .replace(CLOSING, "");
  for (const { pattern, formula, as } of PATTERNS) {
    const groups = pattern.exec(plain)?.slice(1);
    const tree = groups && readMaths(formula(...groups.filter(Boolean)) || "");
    const value = tree && numberOf(tree);
    if (!tree || value === undefined || !Number.isFinite(value) || (as === "degrees" && value <= 0)) continue;
    const key = await simplified(tree, algebra);
    if (as === "degrees") return key && { kind: "quantity", of: key, unit: "°" };
    return key && as === "both signs" ? unary("±", key) : key;
  }
  return undefined;
}
