import { describe, expect, it } from "vitest";
import { useAlgebra } from "#testing/algebra";
import { checkSteps } from "./check.ts";

const algebra = await useAlgebra();
const check = (problem, working) => checkSteps({ problem, steps: working.split(" | ") }, algebra);

describe("the first line that does not follow", () => {
  it.each([
    ["解方程 2x+3=11", "2x=11+3 | 2x=14 | x=7", 0, "sign"],
    ["解方程 2x+3=11", "移项，得2x=11-3 | 合并同类项，得2x=9 | x=4.5", 1, "arithmetic"],
    ["解方程 5x-3=2x+9", "5X-2X=9-3 | X=2", 0, "sign"],
    ["等差数列{an}中，a1=3，d=2，求a10", "a10=3+10×2=23", 0, "does-not-follow"],
    ["解方程 2(x+3)=10", "2x+3=10 | 2x=7", 0, "does-not-follow"],
    ["", "5x-2=3x+8 | 5x-3x=8+2 | 2x=10 | x=4", 3, "arithmetic"],
    ["解方程 5x+3=2x+12", "5x+3=2x+21 | 3x=18", 0, "miscopied"],
    ["解方程 x²=3x", "两边同时除以x，得x=3", 0, "lost-root"],
    ["解方程 (x-1)²=4", "x-1=2 | x=3", 0, "lost-root"],
    ["", "x²=9 | x=3", 1, "lost-root"],
    ["解方程 x²-5x+6=0", "(x-2)(x-3)=0 | x₁=-2，x₂=-3", 1, "sign"],
    ["解方程 x²-5x+6=0", "(x-1)(x-6)=0 | x=1或x=6", 0, "arithmetic"],
    ["解方程 x²-4x-1=0", "a=1，b=-4，c=-1 | Δ=16+4=20 | x=(4±√20)/2 | x=2±√10", 3, "arithmetic"],
    ["解方程 √(x+2)=x", "x+2=x² | (x-2)(x+1)=0 | x=2或x=-1", 2, "extra-root"],
    ["解方程 x/(x-1)=1/(x-1)+2", "x=1+2(x-1) | x=1", 1, "extra-root"],
    ["解方程 1/(x-1)=2/x", "x=2x-1 | x=1", 0, "does-not-follow"],
    ["解不等式 3-2x>7", "-2x>4 | x>-2", 1, "flipped-inequality"],
    ["解不等式 2x+1≥5", "2x≥4 | x>2", 1, "arithmetic"],
    ["解不等式组 2x-1>3，x+1<6", "解①得x>2 | 解②得x<5 | 所以解集为x>2", 2, "arithmetic"],
    ["解不等式 x²-x-2<0", "(x-2)(x+1)<0 | x<-1或x>2", 1, "flipped-inequality"],
    ["解方程组 x+y=5，x-y=1", "①+②得2x=6 | x=3 | 把x=3代入①，得3+y=5 | y=8", 3, "sign"],
    ["解方程组 x+y=5，2x+y=8", "由①得y=5+x | 2x+5+x=8", 0, "sign"],
    ["化简 3(a+2)-2(a-1)", "原式=3a+6-2a-2 | =a+4", 0, "sign"],
    ["化简 (x+3)²-9", "=x²+9-9 | =x²", 0, "does-not-follow"],
    ["", "(x+1)(x-1)+1 | x²-1+1 | x²+2", 2, "sign"],
    ["计算 3+4×5", "=7×5 | =35", 0, "arithmetic"],
    ["计算 1/2+1/3", "1/2+1/3=2/5", 0, "arithmetic"],
    ["先化简再求值：(a+1)²-a²，其中a=3", "原式=2a+1 | 当a=3时，原式=2×3+1=8", 1, "arithmetic"],
    ["求f(x)=x³-3x的极小值", "f'(x)=3x²-1", 0, "does-not-follow"],
    ["求f(x)=x²-4x+1的最小值", "f(x)=(x-2)²+1", 0, "does-not-follow"],
    ["已知x+y=5，xy=6，求x²+y²", "x²+y²=(x+y)²-2xy | =25-6", 1, "does-not-follow"],
    ["计算∫(2x+1)dx", "=2x²+x+C", 0, "does-not-follow"],
    ["在△ABC中，∠A=50°，∠B=60°，求∠C", "∵∠A+∠B+∠C=180° | ∴∠C=180°-50°=130°", 1, "arithmetic"],
    ["求证：△ABC≌△DEF", "∵AB=DE，BC=EF，∠A=∠D | ∴△ABC≌△DEF（SSA）", 1, "does-not-follow"],
    ["每盒12支，3盒用去5支，还剩几支？", "12×3=36（支） | 36-5=32（支） | 答：还剩32支。", 1, "arithmetic"],
    ["", "17÷5=2……7", 0, "arithmetic"],
    ["", "3米=30厘米", 0, "arithmetic"],
    [
      "Pens cost $4. Ann buys 6 and pays $30.",
      "She spends 6 pens x $4 = $28. | She gets 30 - 28 = $2 back.",
      0,
      "arithmetic",
    ],
    [
      "Tom is twice as old as Al; together they are 36.",
      "Let x be Al's age. | So x + 2x = 36. | Then 3x = 36, which gives x = 13.",
      2,
      "arithmetic",
    ],
  ])("%s: %s", async (problem, working, step, error) => {
    const result = await check(problem, working);
    expect([result.decided, result.firstWrongStep, result.error]).toEqual([true, step, error]);
  });
});

it("does not confirm that an equation with roots has none", async () => {
  expect((await check("解方程 2x²-3x-2=0", "Δ=9-16=-7 | 无解")).firstWrongStep).toBe(1);
});

describe("working that is right", () => {
  it.each([
    ["解方程 (x+1)/2-1=x/3", "解：去分母，得3(x+1)-6=2x | 去括号，得3x+3-6=2x | 移项，得3x-2x=6-3 | x=3"],
    ["解方程 x²-5x+6=0", "(x-2)(x-3)=0 | x-2=0 | x=2 | x-3=0 | x=3"],
    ["解方程 x²-5x+6=0", "a=1，b=-5，c=6 | Δ=b²-4ac=25-24=1>0 | x=(5±1)/2 | x1=3，x2=2"],
    ["解方程 √(x+2)=x", "两边平方得x+2=x² | x=2或x=-1 | 经检验，x=-1是增根，舍去 | 所以x=2"],
    ["解方程 x/(x-1)=1/(x-1)+2", "x=1+2(x-1) | x=1 | 检验：当x=1时，x-1=0 | 所以原方程无解"],
    ["解方程 |x-1|=3", "x-1=3或x-1=-3 | x=4或x=-2"],
    ["解方程 x⁴-5x²+4=0", "令t=x² | t²-5t+4=0 | t=1或t=4 | x=±1或x=±2"],
    ["Solve 5x-3=2x+9", "5x=2x+12 (-2x) | 3x=12 (÷3) | x=4"],
    ["解方程 x²+2x-8=0", "x+4=0 x-2=0 | x=-4 x=2"],
    ["计算 57+68", "50+60=110 7+8=15 110+15=125"],
    ["Work out 3/5 + 1/4", "3/5=12/20 | 1/4=5/20 | 17/20"],
    ["计算 48×25", "48×20 | 48×5 | 960+240 | 1200"],
    ["解方程 3x=10", "x=10÷3 | x≈3.33"],
    ["解不等式 -2x>4", "两边同除以-2，得x<-2"],
    ["解不等式组 2x-1>3，x+1<6", "2x>4 | x>2 | x<5 | ∴2<x<5"],
    ["解不等式 x²-x-2>0", "x²-x-2=0 | x=2或x=-1 | 解集为(-∞,-1)∪(2,+∞)"],
    ["解方程组 x+y=5，x-y=1", "①×2得2x+2y=10 | ①+②得2x=6 | x=3，y=2"],
    ["已知x+y=5，xy=6，求x²+y²", "x²+y²=(x+y)²-2xy | =25-12 | =13"],
    ["分解因式 x³-4x", "=x(x²-4) | =x(x+2)(x-2)"],
    ["求f(x)=x³-3x的极小值", "f'(x)=3x²-3 | 令f'(x)=0，得x=±1 | f(1)=1-3=-2"],
    ["", "3+4=7×2=14"],
    ["", "2 hours x 60 = 120 minutes | That is 30/120 x 100 = 25% of it. | Each gets 10/3 = 3.33 pies."],
    ["", "3.14×2²=12.56 | 17÷5=3……2 | 3米=300厘米"],
  ])("%s: %s", async (problem, working) => {
    const result = await check(problem, working);
    expect([result.decided, result.firstWrongStep]).toEqual([true, null]);
  });
});

it.each([
  ["", "我觉得应该先移项"],
  ["", "9^9^9^9=1"],
  ["", `${"(".repeat(300)}1${")".repeat(300)}=2`],
  ["求证：∠1=∠2", "∵AB∥CD | ∴∠1=∠2（两直线平行，内错角相等）"],
  ["有12只鸟，飞走5只，又来3只，还有几只？", "12-5=7"],
])("passes no verdict on what it cannot check: %#", async (problem, working) => {
  expect(await check(problem, working)).toMatchObject({ decided: false, firstWrongStep: null });
});

it("judges the working for each part against that part", async () => {
  const problem = "解下列方程：（1）2x=6；（2）x+1=6";
  expect(await check(problem, "（1）x=3 | （2）x=6-1 | x=5")).toMatchObject({ decided: true, firstWrongStep: null });
  expect((await check(problem, "（1）x=3 | （2）x=6+1")).firstWrongStep).toBe(1);
});

it("does not vouch for a story's working, however right its sums", async () => {
  const result = await check("长方形的长比宽多2，面积是24，求宽", "设宽为x | x(x+2)=24 | x=4");
  expect(result).toMatchObject({ decided: false, holds: true, firstWrongStep: null });
});

it("lets two cases reach different values", async () => {
  const working = "若∠A为顶角，则∠B=70° | 若∠A为底角，则∠B=40°";
  expect((await check("等腰△ABC中，∠A=40°，求∠B", working)).firstWrongStep).toBeNull();
});

it("shows how each step was read", async () => {
  expect((await check("", "先移项 | ２x＝８")).readAs).toEqual(["", "2x = 8"]);
});
