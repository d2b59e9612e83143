import { expect, it } from "vitest";
import { readEntries } from "./entries.ts";

const now = new Date("2026-09-01");
const pupil = { studentNumber: "007", name: "张三", className: "三(1)班" };
const read = (...rows) =>
  readEntries(
    rows.map((cells, index) => ({ row: index + 2, cells: { ...pupil, ...cells } })),
    now,
  );

it("keeps leading zeros, and two pupils of one name", () => {
  expect(read({}, { studentNumber: "07" }).entries).toMatchObject([pupil, { ...pupil, studentNumber: "07" }]);
});

it("reads padded names, widened digits and respelt classes as the clean ones", () => {
  const { entries } = read(
    { name: "张　三", studentNumber: "００７" },
    { studentNumber: "1,008.00", className: "三（1）班" },
  );
  expect(entries).toMatchObject([pupil, { ...pupil, studentNumber: "1008" }]);
});

it.each([
  ["三年级", "1", "三年级1班"],
  ["4", "2班", "4年级2班"],
  ["三年级", "三(1)班", "三(1)班"],
  ["5", "B", "Grade 5 B"],
])("joins grade %s and class %s as %s", (grade, className, joined) => {
  expect(read({ grade, className }).entries[0].className).toBe(joined);
});

it("takes the class from the sheet's name only when that names one", () => {
  const on = (sheet) => readEntries([{ sheet, row: 2, cells: { studentNumber: "1", name: "甲" } }], now);
  expect(on("三年级2班").entries[0].className).toBe("三年级2班");
  expect(on("Sheet1").faults[0].text.en).toContain("class is missing");
});

it("passes over a total under the pupils", () => {
  expect(read({}, { studentNumber: "合计", name: "1人", className: "" })).toMatchObject({
    entries: [pupil],
    faults: [],
  });
});

it("reads an age or a birth date, and leaves a doubtful one unknown", () => {
  const ageOf = (cells) => read(cells).entries[0].age;
  expect(ageOf({ age: "9岁" })).toEqual({ years: 9, on: now });
  expect(ageOf({ birthDate: "2018年3月4日" })).toEqual({ years: 0, on: new Date("2018-03-04") });
  expect(ageOf({ birthDate: "03/04/18" })).toBeUndefined();
});

it.each([
  [{ studentNumber: "" }, "student number (学号) is missing"],
  [{ studentNumber: "2.02301E+11" }, "scientific notation"],
  [{ studentNumber: "1", name: "" }, "name (姓名) is missing"],
  [{ studentNumber: "1", name: "#N/A" }, "cell error"],
  [{ studentNumber: "1", name: "甲\n2,乙" }, "unclosed quote"],
  [{ studentNumber: "1", className: "3月1日" }, "into a date"],
  [{ name: "李四" }, "duplicate of row 2"],
])("names the row and the cause for %o", (cells, cause) => {
  expect(read({}, cells).faults).toMatchObject([{ row: 3, text: { en: expect.stringContaining(cause) } }]);
});
