import { describe, expect, it } from "vitest";
import { useAlgebra } from "#testing/algebra";
import { checkAnswer } from "../answers/check.ts";
import { solveEquations } from "./named-equations.ts";
import { solveProblem } from "./solve.ts";

const algebra = await useAlgebra();
const partsOf = async (statement) => (await solveProblem(statement, algebra)).parts;

describe("a problem that is understood in full", () => {
  it.each([
    ["计算：3/4+1/6", "arithmetic", "11/12"],
    ["125×8－36÷4＝？", "arithmetic", "991"],
    ["What is 2.5 times 4.2?", "arithmetic", "10.5"],
    ["计算√12+√27", "arithmetic", "5√3"],
    ["计算 10÷3（结果保留两位小数）", "arithmetic", "3.33"],
    ["化简比 12:18", "arithmetic", "2:3"],
    ["计算 2sin30°+log_2 8", "arithmetic", "4"],
    ["计算(1+i)²", "simplify", "2i"],
    ["计算：2+3=＿＿＿＿．", "arithmetic", "5"],
    ["3+（ ）=8", "equation", "5"],
    ["化简：(x+2)²-(x-1)(x+1)", "simplify", "4x+5"],
    ["分解因式：x³-4x", "factor", "x(x+2)(x-2)"],
    ["Expand (a+b)^2", "expand", "a²+2ab+b²"],
    ["先化简，再求值：(a+1)²-a(a-2)，其中a=-1/2", "evaluate", "-1"],
    ["已知x+y=5，xy=6，求x²+y²的值", "evaluate", "13"],
    ["求未知数x：3.6x÷2=2.16", "equation", "x=1.2"],
    ["how do i solve x^2 - 7x + 12 = 0", "equation", "x=3或x=4"],
    ["Integrate 2x from 0 to 3", "integral", "9"],
    ["In triangle ABC, angle A = 50° and angle B = 60°. Find angle C.", "geometry", "70°"],
    ["解方程：2x+3=11", "equation", "x=4"],
    ["Solve 3(x-2) = x + 4 for x.", "equation", "x=5"],
    ["解一元二次方程 x²-5x+6=0", "equation", "x=2或x=3"],
    ["解方程 x²+1=0", "equation", "无解"],
    ["在复数范围内解方程 x²+1=0", "equation", "x=±i"],
    ["解分式方程 x/(x-1)=1/(x-1)", "equation", "无解"],
    ["解方程 √(x+2)=x", "equation", "x=2"],
    ["解方程 |x-1|=3", "equation", "4或-2"],
    ["解方程 2^x=8", "equation", "x=3"],
    ["解方程 lg x+lg(x-3)=1", "equation", "x=5"],
    ["解方程组 \\begin{cases}x+y=5\\\\x-y=1\\end{cases}", "system", "x=3,y=2"],
    ["解方程组：2x+y=7①，x-y=2②", "system", "x=3,y=1"],
    ["解不等式 3-2x>7", "inequality", "x<-2"],
    ["解不等式组 2x-1≥3，x-5<0", "inequality", "[2,5)"],
    ["求不等式(x-1)/(x+2)≥0的解集", "inequality", "x<-2或x≥1"],
    ["求函数y=x²-4x+1的最小值", "extremum", "-3"],
    ["已知x>0，求x+4/x的最小值", "extremum", "4"],
    ["求f(x)=x³-3x在区间[0,2]上的最大值和最小值", "extremum", "2，-2"],
    ["求f(x)=x³-3x的极大值", "extremum", "2"],
    ["求函数f(x)=√(x-1)/(x-3)的定义域", "function", "x≥1且x≠3"],
    ["求抛物线y=x²-2x+3的顶点坐标", "function", "(1,2)"],
    ["求f(x)=x³-3x的单调递减区间", "function", "(-1,1)"],
    ["求f(x)=x²lnx的导数", "derivative", "2xlnx+x"],
    ["已知f(x)=x³，求f'(2)", "evaluate", "12"],
    ["求曲线y=x²在点(1,1)处的切线方程", "derivative", "2x-y-1=0"],
    ["计算 \\int_0^1 x^2 dx", "integral", "1/3"],
    ["求∫(2x+1)dx", "integral", "x²+x+C"],
    ["求极限 \\lim_{x\\to 0}\\frac{\\sin 2x}{x}", "limit", "2"],
    ["等差数列{an}中，a3=5，a7=13，求a10", "sequence", "19"],
    ["已知等比数列的首项为2，公比为3，求前4项和", "sequence", "80"],
    ["求等差数列2，5，8，…的通项公式", "sequence", "3n-1"],
    ["数列{a_n}满足a_1=1，a_{n+1}=2a_n+1，求a_5", "sequence", "31"],
    ["求数据2，4，4，5，10的平均数和中位数", "statistics", "5，4"],
    ["一组数据1，2，3，4，5的方差是多少", "statistics", "2"],
    ["袋中有3个红球和2个白球，从中随机摸出2个球，都是红球的概率是多少？", "probability", "3/10"],
    ["同时掷两枚骰子，点数之和为7的概率是多少", "probability", "1/6"],
    ["抛一枚硬币3次，至少有一次正面朝上的概率是多少", "probability", "7/8"],
    ["在△ABC中，∠A=50°，∠B=60°，求∠C的度数", "geometry", "70°"],
    ["在△ABC中，AB=AC，∠A=40°，求∠B", "geometry", "70°"],
    ["在Rt△ABC中，∠C=90°，AC=3，BC=4，求AB的长", "geometry", "5"],
    ["已知∠1与∠2互补，∠1=2∠2，求∠2", "geometry", "60°"],
  ])("%s", async (statement, task, expected) => {
    const [part] = await partsOf(statement);
    const { verdict } = await checkAnswer({ expected, given: part.key ?? "" }, algebra);
    expect({ task: part.task, verdict }, part.key).toEqual({ task, verdict: "correct" });
  });
});

it.each([
  ["小明有3个苹果，又买了5袋，每袋4个，一共有几个？", "word-problem"],
  ["已知x是正整数，且x²<5，求x", "inequality"],
  ["求3+5的相反数", "word-problem"],
  ["方程x²-5x+6=0的两根之和是多少", "equation"],
  ["在△ABC中，AB=AC，求证：∠B=∠C", "proof"],
  ["如图，AB∥CD，∠1=50°，求∠2", "geometry"],
  ["计算 9^9^9^9", "arithmetic"],
])("gives no key rather than a doubtful one: %s", async (statement, task) => {
  expect(await partsOf(statement)).toEqual([{ text: statement, task, milestones: [] }]);
});

it("gives each part its own key, under the shared stem", async () => {
  const parts = await partsOf("已知函数f(x)=x²-2x。（1）求f(3)；（2）求f(x)的最小值；（3）证明它不是奇函数");
  expect(parts.map(({ label, key }) => [label, key])).toEqual([
    ["1", "3"],
    ["2", "-1"],
    ["3", undefined],
  ]);
});

it("lists the verified results on the way to the key", async () => {
  expect((await partsOf("计算 (3+5)×4-6"))[0].milestones).toEqual(["8", "32"]);
  expect((await partsOf("解方程 5x+3=2x+12"))[0].milestones).toEqual(["3x = 9"]);
});

it("notices a figure that it cannot see", async () => {
  expect((await solveProblem("如图，求阴影部分的面积", algebra)).refersToFigure).toBe(true);
});

describe("equations with named unknowns", () => {
  it("finds the unknown and the values on the way", async () => {
    const equations = ["鸡 + 兔 = 35", "2*鸡 + 4*兔 = total_legs", "total_legs = 94"];
    expect(await solveEquations({ equations, unknown: "兔" }, algebra)).toEqual({
      key: "12",
      values: [
        { name: "鸡", value: "23" },
        { name: "total_legs", value: "94" },
      ],
    });
  });

  it("lets an inequality choose among the roots", async () => {
    expect((await solveEquations({ equations: ["w*(w+2) = 24", "w > 0"], unknown: "w" }, algebra)).key).toBe("4");
  });

  it.each([[["a + b = 3"]], [["a = 1", "a = 2"]], [["a = __import__('os').getpid()"]]])(
    "gives no key for %j",
    async (equations) => {
      expect((await solveEquations({ equations, unknown: "a" }, algebra)).key).toBeUndefined();
    },
  );
});

describe("a plain shape, a stock question or a story of one step", () => {
  it.each([
    ["一个长方形长8厘米，宽5厘米，面积是多少？", "40平方厘米"],
    ["一块正方形菜地的边长是12米，它的周长是多少米？", "48米"],
    ["一个梯形上底3厘米，下底5厘米，高4厘米，面积是多少平方厘米？", "16"],
    ["一个长方体长3分米，宽2分米，高1.5分米，求体积", "9升"],
    ["A rectangle is 8 cm long and 5 cm wide. What is its perimeter?", "26 cm"],
    ["小明有15个苹果，吃了6个，还剩几个？", "9"],
    ["一根绳子长36米，剪去9米，还剩多少米？", "2700厘米"],
    ["小明有12本书，小红比小明多3本，小红有多少本？", "15"],
    ["小明有12本书，小明比小红多3本，小红有多少本？", "9"],
    ["每支铅笔2元，买6支需要多少钱？", "12元"],
    ["把24个苹果平均分给6个小朋友，每人分几个？", "4"],
    ["求12和18的最大公因数", "6"],
    ["16的平方根是（ ）", "±4"],
    ["六边形的内角和是多少度？", "720°"],
    ["A right triangle has legs 5 and 12. Find the hypotenuse.", "13"],
    ["Amy has 9 apples. She eats 2. How many are left?", "7"],
    ["Tom has 12 sweets and shares them equally among 4 friends. How many does each get?", "3"],
  ])("gets a key: %s", async (problem, given) => {
    const [{ key }] = await partsOf(problem);
    expect(await checkAnswer({ expected: key, given, problem }, algebra)).toMatchObject({ verdict: "correct" });
  });

  it.each([
    "一个长方形面积是40平方厘米，长8厘米，宽是多少？",
    "等腰三角形的一个角是40°，求底角",
    "三角形两个内角分别是100度和90度，第三个角是多少度",
    "长方形长8米，宽5分米，面积是多少",
    "一个长方形长8厘米，宽5厘米，求面积和周长",
    "一个长方形长8米，宽5米，面积是多少平方分米？",
    "一个长方形长8米，宽5米，剪去一个最大的正方形，面积是多少？",
    "小明有15个苹果，吃了6个梨，还剩几个苹果？",
    "院子里有3只鸡，屋里有2只兔，一共有多少只脚？",
    "把25个苹果平均分给6个小朋友，每人分几个？",
  ])("gets none where it could be misread: %s", async (problem) => {
    expect((await partsOf(problem))[0].key).toBeUndefined();
  });
});
