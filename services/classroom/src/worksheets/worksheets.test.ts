import { writeXlsx } from "hucre/xlsx";
import { describe, expect, it } from "vitest";
import { readTable } from "#sheets";
import { proposePoints } from "../points/points.ts";
import { EXERCISE_COLUMNS, worksheetFrom } from "./sheet.ts";
import { splitWorksheet } from "./split.ts";

const split = (text) => splitWorksheet(text.split("\n").map((line) => ({ text: line })));
const pairs = (text) => split(text).exercises.map(({ statement, answer }) => [statement, answer]);
const CLEAN = [
  ["解方程 2x=8", "x=4"],
  ["计算 1/4+1/4", "1/2"],
];

describe("a worksheet", () => {
  it.each([
    "1. 解方程 2x=8\n答案：x=4\n2. 计算 1/4+1/4\n答案：1/2",
    "１．解方程 2x=8（答案：x=4）\n\n\n２．计算 1/4+1/4 【答案】1/2【解析】同分母相加",
    "第1题 解方程 2x=8\n第2题：计算 1/4+1/4\n参考答案\n1. x=4  2. 1/2",
    "练习\n班级：____ 姓名：____\n1、（5分）解方程 2x=8\n答案：\n3、计算 1/4+1/4\n答案与解析\n1、x=4\n3、1/2\n解析：同分母相加",
    "一、解方程（每题5分）\n1. 2x=8\n二、计算题\n1. 1/4+1/4\n答案\n一、\n1. x=4\n二、\n1. 1/2",
    "(1) 解方程 2x=8\n(2) 计算 1/4+1/4\nAnswers\n(1) x=4\n(2) 1/2",
    "解方程 2x=8\nAnswer: x=4\n计算 1/4+1/4\nAnswer: 1/2",
    "1. 解方程 2x=8\t2. 计算 1/4+1/4\n答案：1. x=4 2. 1/2",
    "1. 解方程 2x=8\n2. 计算 1/4+1/4\n三、参考答案\n1.x=4\n2.1/2",
    "1. 解方程 2x=8\n2. 计算 1/4+1/4\n参考答案\n1.x=4 2.1/2",
    "1. 解方程 2x=8\n参考答案：x=4\n第1页 共2页\n2. 计算 1/4+1/4\n参考答案：1/2",
    "1. 解方程 2x=8\n答案 x=4\n2. 计算 1/4+1/4\n正确答案是1/2",
    "1. 解方程 2x=8\n【考点】方程\n[答案] x=4\n【难度】0.8\n【分析】分两步：\n1．除以 2；\n2．检验．\n2. 计算 1/4+1/4\n解：\n通分\n故答案为：1/2．",
    "## 练习\n**1.** 解方程 2x=8\n**答案：** x=4\n**2.** 计算 1/4+1/4\n**答案**：1/2",
    "周末作业\n解方程 2x=8\n答案：x=4\n计算 1/4+1/4\n答案：1/2",
    "试卷\n注意事项：\n1．先写姓名。\n2．不得用计算器。\n第Ⅰ卷\n共 2 题\n一、解方程\n1．2x=8\n第Ⅱ卷（计算）\n2．计算 1/4+1/4\n答案\n题号\t1\t2\n答案\tx=4\t1/2",
    "1. 解方程 2x=8\n2. 计算 1/4+1/4\n| 题号 | 1 | 2 |\n| --- | --- | --- |\n| 答案 | x=4 | 1/2 |",
    "| 1. 解方程 2x=8 | 2. 计算 1/4+1/4 |\n| --- | --- |\n答案：1. x=4 2. 1/2",
    "| 序号 | 题目 | 答案 |\n| --- | --- | --- |\n| 1 | 解方程 2x=8 | x=4 |\n| 2 | 计算 1/4+1/4 | 1/2 |",
    "一、解方程\n(1) 2x=8\n二、计算\n1. 1/4+1/4\n参考答案\n二、计算题：1. 1/2\n一、(1) x=4",
    "一、解方程\n2x=8\n二、计算\n1/4+1/4\n答案\n一、\nx=4\n二、1/2",
    "月考\n1．解方程 2x=8\n2．（3分）计算 1/4+1/4\n月考\n参考答案与试题解析\n1．x=4\n解析：故选 A\n2．（3分）计算 1/4+1/4\n【解答】通分．\n故答案为：1/2．\n【点评】常考．",
  ])("gives the same exercises, with no key left in a statement, when typed as %j", (text) => {
    expect(pairs(text)).toEqual(CLEAN);
  });

  it("keeps parts, options and decimals inside their exercise", () => {
    const first = "计算：\n(1) 2+3\n2.5+1\n1) 说明理由\n2) 验算";
    const second = "最大的是\nA. 1\nB. 2";
    expect(pairs(`1. ${first}\n2. ${second}\n答案\n1. 5\n2. B`)).toEqual([
      [first, "5"],
      [second, "B"],
    ]);
  });

  it.each([
    "证明：两个奇数的和是偶数。",
    "如图，AB=AC。\n证明：∠B=∠C。",
    "小明的答案：3+4=8，对吗？",
    "下面是小红的解法：\n解：2x=8，x=6\n她错在哪里？",
    "看表回答。\n| 班级 | 人数 |\n| --- | --- |\n| 一班 | 40 |",
    "求 P(A)\nA. 1\nB. 0",
  ])("leaves the statement %j whole", (statement) => {
    expect(pairs(`1. ${statement}`)).toEqual([[statement, undefined]]);
  });

  it.each([
    ["1. 最大的是（ B ）\nA. 1 B. 2", [["最大的是（　　）\nA. 1 B. 2", "B"]]],
    ["1. 1 是质数。（×）", [["1 是质数。（　　）", "×"]]],
    ["1. 计算：\n(1) 2+3 答案：5\n(2) 4×5 答案：20", [["计算：\n(1) 2+3\n(2) 4×5", "(1) 5\n(2) 20"]]],
    ["1. 计算：\n(1) 2+3\n解：\n(2) 4×5\n解：", [["计算：\n(1) 2+3\n(2) 4×5", undefined]]],
    [
      "1. 甲\n2. 乙\n3. 丙\n答案\n一、选择题：1-2 B A 3. 12",
      [
        ["甲", "B"],
        ["乙", "A"],
        ["丙", "12"],
      ],
    ],
    [
      "一、直接写出得数\n25×4=   0.5+0.7=",
      [
        ["25×4=", undefined],
        ["0.5+0.7=", undefined],
      ],
    ],
    [
      "一、口算\n3+4=\n5+6=\n二、有 20 元，花了 8 元。\n(1) 还剩多少？\n(2) 再花 2 元呢？\n答案\n二、(1) 12 (2) 10",
      [
        ["口算 3+4=", undefined],
        ["口算 5+6=", undefined],
        ["有 20 元，花了 8 元。\n(1) 还剩多少？\n(2) 再花 2 元呢？", "(1) 12 (2) 10"],
      ],
    ],
  ])("reads %j", (text, expected) => expect(pairs(text)).toEqual(expected));

  it("takes sums and options out of the tables that lay them out, and passes over the marker's grid", () => {
    const table = (...rows) => [rows[0], "--- | ---", rows[1]].map((row) => `| ${row} |`).join("\n");
    const paper = [table("题号 | 一", "得分 | "), "月考", "一、口算", table("2×4= | 9÷3=", "7×8= | ")];
    const choice = ["二、选择", "1. 最大的是", table("A. 1 | B. 2", "C. 3 | D. 4")];
    const { title, exercises, problems } = split([...paper, ...choice].join("\n"));
    expect([title, problems]).toEqual(["月考", []]);
    expect(exercises.map(({ statement }) => statement)).toEqual([
      "口算 2×4=",
      "口算 9÷3=",
      "口算 7×8=",
      "最大的是\nA. 1\nB. 2\nC. 3\nD. 4",
    ]);
  });

  it("gives marks for each blank", () => {
    expect(split("一、填空（每空2分）\n1. 1 米=____分米=____厘米").exercises[0].fullMarks).toBe(4);
  });

  it("reads its title, marks, figures and a run of letters", () => {
    const figure = { description: "三角形" };
    const lines = [
      "期中练习",
      "一、选择（每题3分）",
      "1. 如图，选一个",
      figure,
      "2. （4分）再选一个",
      "答案",
      "1-2 BA",
    ];
    expect(
      splitWorksheet(lines.map((line) => (line === figure ? { text: "", figure } : { text: line }))),
    ).toMatchObject({
      title: "期中练习",
      problems: [],
      exercises: [
        { fullMarks: 3, figures: [figure], answer: "B" },
        { fullMarks: 4, statement: "再选一个", answer: "A" },
      ],
    });
  });

  it("names a key that it cannot place, and a number that may be a decimal", () => {
    expect(split("1. 甲\n2. 乙\n1. 丙\n答案\n1. 7").problems).toEqual([{ key: "unmatched-key", value: "1. 7" }]);
    expect(split("1.5+2=\n2.5+3=").exercises[0].notes).toEqual([{ key: "glued", value: 1 }]);
  });
});

describe("a spreadsheet's key", () => {
  const read = (answer, statement = "计算 1/4+1/4") =>
    worksheetFrom([{ row: 2, cells: { statement, answer } }]).exercises[0];

  it.each(["2026-01-02", "1月2日", "2-Jan", "Jan-02", "2026/1/2", "01/02/2026", "1899-12-30T03:04:00.000Z", "3:04:00"])(
    "is named and not used once it has become %s",
    (value) => expect(read(value)).toMatchObject({ answer: undefined, notes: [{ key: "was-date", value }] }),
  );

  it.each([["1/2"], ["3:4"], ["0.5"], ["3月2日", "后天是几月几日？"]])("is kept when it is %s", (value, statement) => {
    expect(read(value, statement)).toMatchObject({ answer: value, notes: [] });
  });
});

it("does not take a row of totals for an exercise", () => {
  const rows = ["计算 1+1", "合计"].map((statement, at) => ({ row: at + 2, cells: { statement, marks: "5" } }));
  expect(worksheetFrom(rows)).toMatchObject({ exercises: [{ statement: "计算 1+1" }], problems: [] });
});

it("reads a key under a fraction format as the fraction, not as 0.333…", async () => {
  const rows = [
    ["题目", "答案"],
    ["计算 1÷3", 1 / 3],
  ];
  const bytes = await writeXlsx({
    sheets: [{ name: "题", rows, cells: new Map([["1,1", { value: 1 / 3, style: { numFmt: "# ?/?" } }]]) }],
  });
  expect(worksheetFrom((await readTable(bytes, EXERCISE_COLUMNS)).rows).exercises[0].answer).toBe("1/3");
});

it.each([
  ["解方程 3x+5=20", 5, "simple-equations"],
  ["解方程 3x+5=20", 8, "linear-equations"],
  ["解方程 $x^2-5x+6=0$", 9, "quadratic-equations"],
  ["圆的半径是 3 厘米，求它的面积。", 6, "circle-measures"],
  ["8+7=", 1, "add-subtract-20"],
])("files %s in year %i under %s", (statement, grade, point) => {
  expect(proposePoints({ mode: "maths", statement }, grade)).toEqual([point]);
});
