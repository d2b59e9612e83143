import { expect, it } from "vitest";
import { differenceOf, sameOutput, sameValue } from "./compare.ts";

it("overlooks only the white space that nobody can see", () => {
  expect(sameOutput("1 2\r\n3\r\n", "1 2 \n3\n\n")).toBe(true);
  expect(sameOutput("1 2", "1  2")).toBe(false);
  expect(sameOutput(" *", "*")).toBe(false);
});

it.for([
  ["[1,2]", "[1, 2]", true],
  ["'a b'", '"a b"', true],
  ["hello world", "'hello world'", true],
  ["true", "True", true],
  ["0.3", "0.30000000000000004", true],
  ["2", "2.0", true],
  ["2", "'2'", false],
  ["'a b'", "'ab'", false],
  ["[1, 2]", "[2, 1]", false],
  ["12345678901234567890", "12345678901234567891", false],
])("judges whether %s is the value %s", ([expected, actual, same]) => {
  expect(sameValue(expected, actual)).toBe(same);
});

it.for([
  ["6", "", "no_output"],
  ["6", "请输入：6", "extra_text"],
  ["sum = 6", "6", "missing_text"],
  ["1 2", "1\n2", "spacing"],
  ["YES", "Yes", "letter_case"],
  ["1,2", "1 2", "punctuation"],
  ["3.14", "3.141593", "number_format"],
  ["1 2", "2 1", "order"],
  ["3.50", "3.00", "wrong_value"],
  ["yes", "no", "wrong_text"],
])("tells %j from %j as %s", ([expected, actual, kind]) => {
  expect(differenceOf(expected, actual).kind).toBe(kind);
});

it("names the first line that differs", () => {
  expect(differenceOf("1\n2\n3", "1\n2")).toMatchObject({ outputLine: 3, expected: "3", actual: "" });
});
