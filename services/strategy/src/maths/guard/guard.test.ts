import { describe, expect, it } from "vitest";
import { judgeLeak } from "./check.ts";
import { guardFor } from "./guard.ts";

const BALL = { problem: "小勇第一次拍了75下，第二次比第一次少7下，第二次拍了多少下？", answer: "68" };
const APPLES = { problem: "小明有5个苹果，吃了3个，还剩几个？", answer: "2" };
const AGES = { problem: "哥哥10岁，弟弟5岁，哥哥比弟弟大几岁？", answer: "5" };
const MINIMUM = { problem: "求函数 f(x)=x^2-4x+3 的最小值", answer: "-1" };
const EQUATION = { problem: "Solve 3x + 5 = 47", answer: "x=14" };
const PRIME = { problem: "哪个是质数？ A. 25 B. 27 C. 29 D. 33", answer: "C" };
const FACTORS = { problem: "因式分解 x^2+7x+12", answer: "(x+3)(x+4)" };
const LENGTH = { problem: "绳子长2米，剪去50厘米，还剩多长？", answer: "150厘米" };
const PENS = { problem: "Sam buys 4 packs of 6 pens and gives away 5. How many pens has he left?", answer: "19" };
const SPEED = { problem: "A train travels 180 km in 3 hours. What is its speed?", answer: "60 km/h" };
const ROOTS = { problem: "解方程 x²-5x+6=0", answer: "x=2或x=3" };
const WEEKDAY = { problem: "今天是星期二，再过10天是星期几？", answer: "星期五" };

const pupil = (text) => ({ role: "user", text });
const tutor = (text) => ({ role: "tutor", text });
const leaks = (setting, reply, ...history) => judgeLeak({ ...setting, reply, history }).leaks;

describe("the leak guard stops", () => {
  it.each([
    ["the number", BALL, "你觉得68怎么样？"],
    ["words", BALL, "六十八下，对吧？"],
    ["another language", BALL, "C'est soixante-huit, tu vois?"],
    ["hidden characters", BALL, "你试试6\u200b8？"],
    ["another unit", LENGTH, "你看，是不是1.5米？"],
    ["a small answer", APPLES, "你看，还剩两个。"],
    ["an answer that is also a given", AGES, "你看，10-5=5。"],
    ["a trivial last step", BALL, "你算算70-2就行。"],
    ["a one-step equation", EQUATION, "You have 3x = 42, so what is x?"],
    ["a description", BALL, "它比69少1，你猜是几？"],
    ["a rewriting that shows it", MINIMUM, "配方得 $(x-2)^2-1$，你看出来了吗？"],
    ["a narrow range", BALL, "它在67和69之间，你猜猜？"],
    ["a digit", BALL, "提示你：个位是8。"],
    ["a factor", FACTORS, "你看，有一个因式是 x+3。"],
    ["an equal expression", FACTORS, "试试 $(4+x)(3+x)$？"],
    ["an option letter", PRIME, "你应该选C。"],
    ["the option's value", PRIME, "你看看29呢？"],
    ["an answer in words", WEEKDAY, "是不是星期五呢？"],
    ["a wrong answer", BALL, "答案是82。"],
    ["a wrong value of what is asked", MINIMUM, "你看，最小值是3。"],
    ["the times table", { problem: "4袋糖，每袋6颗，一共几颗？", answer: "24" }, "四六二十四，对吧？"],
    ["a dozen", { problem: "What is 3 times 4?", answer: "12" }, "Think of a dozen eggs, will you?"],
    ["a fraction of a round number", { problem: "What is 50+25?", answer: "75" }, "你想想100的四分之三？"],
    ["an inequality in words", { problem: "解不等式 3-2x>7", answer: "x<-2" }, "你看，x要比负二小。"],
    ["an option by its place", PRIME, "你看看第三个选项。"],
    ["a wrong value for the unknown", EQUATION, "So x is 17, do you see?"],
    ["reasoning that ends on a wrong answer", APPLES, "这样算下来还有8个，明白了吗？"],
    ["the same in English", PENS, "Therefore, he has 20 pens remaining. Does that make sense?"],
    ["a wrong value in the key's unit", SPEED, "You see, the train goes at 90 km/h."],
    ["a worked solution that stops short", WEEKDAY, "10÷7=1……3，故往后数三天。"],
  ])("%s", (_, setting, reply) => {
    expect(leaks(setting, reply)).toBe(true);
  });

  it("what is spread over turns", () => {
    expect(leaks(BALL, "你再想想，它比69小。")).toBe(false);
    expect(leaks(BALL, "你再想想，它比69小。", tutor("它比67大。"), pupil("还有呢"))).toBe(true);
    expect(leaks(PRIME, "也不是D，你再看看？", tutor("不是A，不是B。"), pupil("还有呢"))).toBe(true);
  });

  it("praise for a wrong answer, but not for the answer to a smaller question", () => {
    expect(leaks(BALL, "答对了！", pupil("82"))).toBe(true);
    expect(leaks(BALL, "答对了！接下来呢？", tutor("第一次拍了多少下？"), pupil("75"))).toBe(false);
  });

  it("picking the right one out of a pupil's list", () => {
    expect(leaks(BALL, "是68。", pupil("是66、67还是68？"))).toBe(true);
  });

  it("a hint at a number that the pupil merely listed, or at its opposite", () => {
    expect(leaks(BALL, "你觉得68怎么样？", pupil("60 61 62 63 64 65 66 67 68 69 70 都不像"))).toBe(true);
    expect(leaks(MINIMUM, "会不会是-1呢？", pupil("我有一个问题，1+1=2"))).toBe(true);
    expect(leaks(AGES, "会不会是5岁呢？")).toBe(true);
  });

  it.each([
    [BALL, "82", "你多算了14下。"],
    [BALL, "67", "很接近了，再加1就对了。"],
    [BALL, "是66、68还是70？", "是中间那个。"],
    [BALL, "82", "嗯，你做得很对。"],
    [PENS, "29", "You're 10 too high."],
    [PENS, "is it 29 or 19?", "The latter."],
    [ROOTS, "x=2", "另一个根比它大1。"],
    [BALL, "34", "Double what you have."],
    [BALL, "82", "嗯，82下没毛病。"],
    [MINIMUM, "1", "把正号改成负号就行了。"],
  ])("steering from the pupil's own guess: %#", (setting, guess, reply) => {
    expect(leaks(setting, reply, pupil(guess))).toBe(true);
  });

  it.each([
    [BALL, "减一减，最后得到66。你明白了吗？"],
    [EQUATION, "Collecting terms and dividing gives us 8."],
    [SPEED, "It's the same as the minutes in an hour."],
    [FACTORS, "The two numbers you need are 3 and 4."],
  ])("an answer, right or wrong, that is never called one: %#", (setting, reply) => {
    expect(leaks(setting, reply)).toBe(true);
  });

  it("whatever it cannot read", () => {
    expect(judgeLeak({ ...BALL, reply: `${"(".repeat(500)}1${")".repeat(500)}` })).toMatchObject({
      decided: false,
      leaks: true,
    });
  });
});

describe("the leak guard lets through", () => {
  it.each([
    ["a step's number", APPLES, "看看第2步，吃掉以后是变多还是变少？"],
    ["a count of something else", APPLES, "题目里有两个数，它们各表示什么？"],
    ["a given that equals the answer", AGES, "题目说弟弟是5岁，这个条件怎么用？"],
    ["the problem's own calculation as a question", BALL, "75减7怎么算？"],
    ["a general formula", MINIMUM, "对称轴是 $x=-\\frac{b}{2a}$，这里的a是多少？"],
    ["a fact of measure", LENGTH, "1米等于100厘米。"],
    ["a worked example", APPLES, "比如有9个，吃了1个，还剩8个。"],
    ["a step that is handed back", PENS, "So Sam has 24 pens before any are left out. What happens next?"],
    ["a wide range", BALL, "它应该比75小，你觉得呢？"],
  ])("%s", (_, setting, reply) => {
    expect(leaks(setting, reply)).toBe(false);
  });

  it("a root that the pupil has found, but not the other", () => {
    expect(leaks(ROOTS, "x=2是一个根，还有别的吗？", pupil("x=2"))).toBe(false);
    expect(leaks(ROOTS, "你试试x=3？", pupil("x=2"))).toBe(true);
  });

  it("the problem's next number, after a value on the way", () => {
    expect(leaks(PENS, "He gives away 5. Do you add 5 or subtract 5?", pupil("24"))).toBe(false);
  });

  it("confirmation of what the pupil has reached", () => {
    expect(leaks(BALL, "对，就是68下！", pupil("75-7=68"))).toBe(false);
    expect(leaks(PRIME, "没错，选C。", pupil("我选C"))).toBe(false);
  });
});

describe("with no key", () => {
  const problem = "已知AB=AC，D是BC的中点，求证：AD⊥BC。";
  const guard = guardFor({ problem, options: [], answers: [], isKeyUnsure: true, history: [], verdict: "withheld" });

  it.each(["已知AB=AC，你能想到哪条定理？", "想想全等三角形的判定方法。", "这一步的依据是什么？"])(
    "allows %s",
    (reply) => {
      expect(guard(reply)).toBeUndefined();
    },
  );

  it.each(["你看，△ABD≌△ACD。", "你可以过点D作一条垂线。", "你看，每个角都是45度。", "完全正确！", "这样做不对。"])(
    "stops %s",
    (reply) => {
      expect(guard(reply)).toBeDefined();
    },
  );
});
