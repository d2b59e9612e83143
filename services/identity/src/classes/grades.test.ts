import { expect, it } from "vitest";
import { gradeOf, nextYearsName } from "./grades.ts";

it.each([
  ["三年级1班", 3, "四年级1班"],
  ["三（3）班", 3, "四（3）班"],
  ["一一班", 1, "二一班"],
  ["初二(4)班", 8, "初三(4)班"],
  ["初三1班", 9, null],
  ["高一10班", 10, "高二10班"],
  ["六年级2班", 6, null],
  ["301班", 3, "401班"],
  ["Grade 4B", 4, "Grade 5B"],
  ["5A", 5, "6A"],
  ["2024级1班", undefined, "2024级1班"],
  ["三班", undefined, "三班"],
])("reads %s as year %s, and promotes it to %s", (name, grade, next) => {
  expect(gradeOf(name)).toBe(grade);
  expect(nextYearsName(name, [1, 2, 3, 4, 5, 6])).toBe(next);
});

it("keeps year 6 on in a school that teaches year 7", () => {
  expect(nextYearsName("六年级2班", [6, 7])).toBe("七年级2班");
});
