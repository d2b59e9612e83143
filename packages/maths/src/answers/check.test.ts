import { describe, expect, it } from "vitest";
import { useAlgebra } from "#testing/algebra";
import { checkAnswer } from "./check.ts";

const algebra = await useAlgebra();
const check = (expected, given, problem?) => checkAnswer({ expected, given, problem }, algebra);

describe("the same answer, written another way", () => {
  it.each([
    [
      "1/2",
      [
        "0.5",
        ".5",
        "50%",
        "二分之一",
        "一半",
        "百分之五十",
        "五成",
        "½",
        "\\frac12",
        "$\\dfrac{1}{2}$",
        "２／４",
        "a half",
        "0。5",
        "x=0.5",
      ],
    ],
    ["5/4", ["1 1/4", "1又1/4", "1\\frac{1}{4}", "一又四分之一", "one and a quarter", "125%"]],
    [
      "12",
      [
        "十二",
        "12个",
        "答：一共有12个。",
        "我觉得是12吧？",
        "3×4=12",
        "3×4=12（个）",
        "twelve",
        "I think it's 12 apples.",
        "不是10，是12",
        "\\boxed{12}",
        "（1）12",
        "是12!",
        "12!",
        "答：第2次拍了12下",
        "嗯...12",
        "**12**",
        "12.0",
      ],
    ],
    ["35000", ["3.5万", "三万五", "35,000", "35 000", "3.5×10^4", "3万5千", "$35,000"]],
    ["-3", ["负三", "－３", "−3", "—3", "negative three", "(-3)"]],
    ["10厘米", ["1分米", "10cm", "0.1m", "100 mm", "10", "十厘米"]],
    ["1.5小时", ["90分钟", "1小时30分", "一个半小时", "1.5h", "90 minutes"]],
    ["3.5元", ["3元5角", "35角", "￥3.50", "三块五"]],
    ["30°", ["30度", "π/6", "30", "30^\\circ"]],
    ["\\frac{\\sqrt{2}}{2}", ["√2/2", "1/√2", "二分之根号二", "sqrt(2)/2", "2分之根号2"]],
    ["1/3", ["0.\\dot{3}", "0.333…"]],
    ["2:3", ["2比3", "2：3", "2/3"]],
    ["3余2", ["3……2", "商3余2", "17÷5=3......2", "3 r 2"]],
    ["x=2或x=3", ["x₁=3，x₂=2", "x1=2,x2=3", "3和2", "{2,3}", "x=3 or x=2", "x等于2或3"]],
    ["x=±2", ["2或-2", "正负二", "x=2，x=-2"]],
    ["x=2", ["2x=4，x=2", "X=2", "x=2或x=-1（舍去）", "2=x"]],
    ["x=1,y=2", ["y=2，x=1", "(1,2)", "\\begin{cases}x=1\\\\y=2\\end{cases}"]],
    ["2<x≤5", ["(2,5]", "x>2且x<=5", "x∈(2,5]", "{x|2<x≤5}", "5≥x>2", "x大于2且x小于等于5"]],
    ["x<1或x>2", ["(-∞,1)∪(2,+∞)", "x>2 or x<1"]],
    ["无解", ["∅", "没有实数根", "no solution"]],
    ["(x+1)^2", ["x²+2x+1", "(1+x)(x+1)", "x的平方加2x加1"]],
    ["y=2x+1", ["2x-y+1=0", "y=1+2x", "2x+1"]],
    ["2i", ["(1+i)^2"]],
    ["x^2+C", ["x²+1+C"]],
    ["B", ["b", "选B", "(B)", "答案是Ｂ。", "B. 12"]],
    ["AC", ["C、A", "a,c"]],
    ["锐角三角形", ["是锐角三角形。"]],
    ["正确", ["对", "√"]],
  ])("%s", async (expected, spellings) => {
    const verdicts = await Promise.all(spellings.map(async (given) => [given, (await check(expected, given)).verdict]));
    expect(verdicts.filter(([, verdict]) => verdict !== "correct").join(" ")).toBe("");
  });
});

it.each([
  ["x=-12", "x=12", "wrong-sign"],
  ["10厘米", "10米", "wrong-unit"],
  ["10平方米", "10米", "wrong-unit"],
  ["x=2或x=3", "x=2", "missing-root"],
  ["x=2", "x=±2", "extra-root"],
  ["4", "3或4或5", "several-answers"],
  ["1/3", "0.33", "approximate"],
  ["x>2", "x<2", "flipped-inequality"],
  ["[2,5)", "2<x<5", "endpoint"],
  ["3", "x>2 且 x<5", undefined],
  ["x=1,y=2", "x=2,y=1", undefined],
  ["(1,2)", "(2,1)", undefined],
  ["12%", "12", undefined],
  ["|x|", "x", undefined],
  ["3:30", "1:10", undefined],
  ["12345678901234567890", "12345678901234567891", undefined],
  ["增加10%", "减少10%", undefined],
  ["锐角三角形", "钝角三角形", undefined],
  ["B", "选C", undefined],
])("against %s, %s is wrong", async (expected, given, finding) => {
  const mark = await check(expected, given);
  expect([mark.verdict, mark.finding]).toEqual(["wrong", finding]);
});

describe("with the problem", () => {
  it.each([
    ["计算 3/4+1/6", "11/12", "3/4+1/6", "wrong", "restated"],
    ["解方程 2x+3=11", "x=4", "2x+3=11", "wrong", "restated"],
    ["分解因式 x²-1", "(x+1)(x-1)", "x^2-1", "wrong", "restated"],
    ["解方程 2x+3=11", "x=4", "2x=8", "undecided", "not-final"],
    ["计算 3/4+1/6", "11/12", "9/12+2/12", "undecided", "not-final"],
    ["化简 6/8", "3/4", "9/12", "undecided", "not-final"],
    ["化简 √18+√2", "4√2", "√32", "undecided", "not-final"],
    ["分解因式 x³-4x", "x(x+2)(x-2)", "x(x²-4)", "undecided", "not-final"],
    ["化简 2(x+1)+3x", "5x+2", "2x+2+3x", "undecided", "not-final"],
    ["化简 2(x+1)+3x", "5x+2", "2+5x", "correct", undefined],
    ["计算 3/4+1/6", "11/12", "3/4+1/6=11/12", "correct", undefined],
    ["计算 10÷3，保留两位小数", "10/3", "3.33", "correct", undefined],
    ["计算 17÷5", "17/5", "3余2", "correct", undefined],
    ["这条路长多少千米？", "3", "3000米", "correct", undefined],
    ["这条路长多少千米？", "3", "3米", "wrong", "wrong-unit"],
    ["去年收入多少万元？", "3", "3万元", "correct", undefined],
    ["5个人各有4本书，共有几本？", "20", "5个人20本", "correct", undefined],
    ["1+1=（ ） A. 1 B. 2 C. 3", "B", "2", "correct", undefined],
    ["1+1=（ ） A. 1 B. 2 C. 3", "2", "选C", "wrong", undefined],
    ["解方程 x²-5x+6=0", "2，3", "3，2", "correct", undefined],
  ])("%s with key %s: %s is %s", async (problem, expected, given, verdict, finding) => {
    const mark = await check(expected, given, problem);
    expect([mark.verdict, mark.finding]).toEqual([verdict, finding]);
  });
});

it.each([
  ["8", "8以上"],
  ["10", "10多"],
  ["{2,5}", "2或5"],
  ["18，6", "6，18"],
  ["亏损10元", "10元"],
  ["B", "12"],
  ["30页", "30本"],
  ["3√2", "3v2"],
  ["5/8", "八份里的五份"],
  ["x≤-2", "anything -2 or lower"],
  ["(2,-1)", "2,-1"],
  ["1", "9^9^9^9"],
  ["1", "(10^10)!"],
])("against %s, cannot decide %s", async (expected, given) => {
  expect((await check(expected, given)).verdict).toBe("undecided");
});

it.each([
  "",
  "不知道",
  "asdf ghjkl",
  "3+",
  "(3+4",
  "3 @ 4",
  `${"(".repeat(500)}3${")".repeat(500)}`,
  "2^".repeat(3000).concat("2"),
  "|".repeat(5000),
  "__import__('os')",
])("finds nonsense unreadable: %#", async (given) => {
  expect(await check("3", given)).toEqual({ verdict: "unreadable", readAs: "" });
});

it("shows how the answer was read", async () => {
  expect((await check("1", "我算出来是负二分之根号三")).readAs).toBe("-\\frac{\\sqrt{3}}{2}");
});

describe("an answer as it is said aloud", () => {
  it.each([
    ["0.5", "0,5", "correct"],
    ["1,5", "1.5", "wrong"],
    ["12", "一打", "correct"],
    ["3", "三打", "correct"],
    ["24", "two dozen", "correct"],
    ["6", "half a dozen", "correct"],
    ["2.5千克", "两千克半", "correct"],
    ["-5", "5 below zero", "correct"],
    ["60千米/时", "每小时60千米", "correct"],
    ["60千米/时", "每分钟60千米", "wrong"],
    ["60 km/h", "60 kilometres per hour", "correct"],
    ["$0.75", "75 cents", "correct"],
    ["30°30'", "30.5度", "correct"],
    ["8:30", "八点半", "correct"],
    ["15:00", "下午3点", "correct"],
    ["15:00", "上午3点", "wrong"],
    ["14时", "2点", "undecided"],
    ["C", "A不对，选C", "correct"],
    ["鸡23只，兔12只", "兔有12只，鸡有23只", "correct"],
    ["长8米，宽5米", "长5米，宽8米", "wrong"],
    ["平行", "不平行", "wrong"],
    ["星期三", "周三", "correct"],
    ["12", "老师，是不是12", "correct"],
    ["12", "13，哦不对，12", "correct"],
    ["0.5", "its 0.5 i think", "correct"],
    ["x=2或x=-3", "x1=2 x2=-3", "correct"],
    ["x=3,y=2", "x=3 y=2", "correct"],
    ["x=3,y=2", "y=3 x=2", "wrong"],
    ["x=5", "3x=15 x=5", "correct"],
    ["x=5", "系数化为1，得x=5", "correct"],
    ["x≥3", "x is at least 3", "correct"],
    ["-1<x≤2", "大于-1小于等于2", "correct"],
    ["(x+2)(x-2)", "(X+2)(X-2)", "correct"],
    ["3x²+2", "dy/dx = 3x^2 + 2", "correct"],
    ["2√3", "2 root 3", "correct"],
    ["1.5小时", "an hour and a half", "correct"],
    ["×", "X", "correct"],
    ["x", "2x-x", "correct"],
  ])("against %s, %s is %s", async (expected, given, verdict) => {
    expect((await check(expected, given)).verdict).toBe(verdict);
  });

  it("does not take two times of day for equal ratios", async () => {
    expect((await check("8:30", "4:15", "火车几点到站？")).verdict).toBe("wrong");
  });
});
