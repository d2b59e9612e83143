import { expect, it } from "vitest";
import { toLatex } from "../latex.ts";
import { findMaths, tryFindMaths } from "./find.ts";

const read = (text) => findMaths(text).map(({ tree }) => toLatex(tree));

it.each([
  ["x²－5x＋6＝0", ["x^{2} - 5x + 6 = 0"]],
  ["零点二五，一百五，两万三千零五，七五折", ["0.25", "150", "23005", "75\\%"]],
  ["想一想，一共有十二个三角形", ["12"]],
  ["She has twenty-one apples and a cat.", ["21"]],
  ["12 apples x 3 = $1,036", ["12 \\times 3 = 1036"]],
  ["6÷3/4", ["6 \\div \\frac{3}{4}"]],
  ["∵∠ABC=30°，AB∥CD", ["\\angle ABC = 30^{\\circ}", "AB \\parallel CD"]],
  ["{{\\log }_{2}}8+|x-1|", ["\\log_{2} 8 + \\left|x - 1\\right|"]],
  ["八七五十六", ["8 \\times 7 = 56"]],
  ["12 plus 5 is 18", ["12 + 5 = 18"]],
  ["1,5+2,5=4", ["1.5 + 2.5 = 4"]],
  ["当x=2时", ["x = 2"]],
])("reads %s", (text, formulas) => {
  expect(read(text)).toEqual(formulas);
});

it("says where in the original text each formula stands", () => {
  expect(findMaths("我算出三分之一，还有½")).toMatchObject([
    { text: "三分之一", start: 3, end: 7, spelled: true },
    { text: "½", start: 10, end: 11, spelled: false },
  ]);
});

it("marks a formula that may be only a piece of a larger one", () => {
  expect(findMaths("☆+3=5")).toMatchObject([{ whole: false }]);
});

it("tells text that is too deep to read from text without maths", () => {
  expect(tryFindMaths(`${"(".repeat(100)}1`)).toBeUndefined();
  expect(tryFindMaths("你好")).toEqual([]);
});
