import { expect, it } from "vitest";
import { readMarkdown } from "#documents";
import { isAnswerBook } from "./answer-keys.ts";
import { cutIntoPassages } from "./passages.ts";

const cut = (text) => [...cutIntoPassages(readMarkdown(text))];
const forPupils = (text) => cut(text).flatMap((passage) => (passage.isKey ? [] : passage.text));

it("follows headings, and gathers short paragraphs under one", () => {
  expect(cut("# 力\n## 浮力\n甲。\n\n乙。\n## 摩擦力\n丙。\n# 声\n丁。")).toMatchObject([
    { headings: ["力", "浮力"], text: "甲。\n\n乙。" },
    { headings: ["力", "摩擦力"], text: "丙。" },
    { headings: ["声"], text: "丁。" },
  ]);
});

it("starts a new passage on a new page", () => {
  const blocks = [1, 2].map((page) => ({ kind: "paragraph", text: "话。", page }));
  expect([...cutIntoPassages(blocks)].map(({ page }) => page)).toEqual([1, 2]);
});

it("keeps a numbered line that has nothing under it", () => {
  expect(forPupils("一、不迟到\n二、不早退")).toEqual(["一、不迟到", "二、不早退"]);
});

it("cuts a long paragraph between sentences, and loses nothing", () => {
  const text = "这一句有公式 $n! \\ge 1. $ 在里面。".repeat(200);
  const parts = forPupils(text);
  expect(parts.join("")).toBe(text);
  expect(parts.every((part) => part.length <= 1000 && part.endsWith("。"))).toBe(true);
});

it("repeats a long table's header in each part", () => {
  const parts = forPupils(`| 星期 | 菜 |\n| --- | --- |\n${"| 周一 | 青菜 |\n".repeat(200)}`);
  expect(parts.length).toBeGreaterThan(1);
  expect(parts.every((part) => part.startsWith("| 星期 | 菜 |\n| --- | --- |\n| 周一"))).toBe(true);
});

it.each([
  ["一、选择题\n1. 甲\n参考答案\n一、选择题\n1. B", ["1. 甲"]],
  ["1. 甲\n【答案】B\n【解析】因为\n\n所以\n2. 乙", ["1. 甲", "2. 乙"]],
  ["# Questions\nOne?\n# Answers\n## Part 1\nYes.\n# Reading\nMore.", ["One?", "More."]],
  ["1. 甲\n答案：5\n解析：因为\n2. 乙（ ）**【答案】**10\n3. 丙", ["1. 甲", "2. 乙（ ）", "3. 丙"]],
  ["Q1. Two?\nAnswer: 2\nQ2. Three?\n\n## Solutions to the exercises\n3", ["Q1. Two?", "Q2. Three?"]],
  ["1. 甲\n\n| 题号 | 1 |\n| --- | --- |\n| 答案 | B |", ["1. 甲"]],
  ["# 力\n1. 甲\n\n参 考 答 案\n# 力\n1. B\n# 声\n1. C", ["1. 甲"]],
  ["# 力\n1. 甲\n# 答案\n略\n# 力\n1. B\n# 填空题\n2. 7\n# 下周安排\n春游。", ["1. 甲", "春游。"]],
  ["Answer: Ask at the office, which opens at eight.", ["Answer: Ask at the office, which opens at eight."]],
  ["参考答案见附页\n1. 甲\n参考答案（第一单元）\n1. B", ["参考答案见附页\n1. 甲"]],
  ["# 怎样检查答案\n把答案代回去。", ["把答案代回去。"]],
])("keeps a worksheet's own key from pupils (%#)", (text, shown) => expect(forPupils(text)).toEqual(shown));

it("knows an answer book by its title", () => {
  expect(["期中试卷（含答案）", "Unit 3 answer key", "学生手册"].map(isAnswerBook)).toEqual([true, true, false]);
});
