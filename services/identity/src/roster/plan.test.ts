import { expect, it } from "vitest";
import { planImport } from "./plan.ts";

const classes = [{ _id: "c1", nameKey: "三(1)班" }];
const stored = {
  username: "007",
  usernameKey: "007",
  studentNumber: "007",
  name: "张三",
  roles: ["pupil"],
  classId: "c1",
};
const plan = (changes, user = stored) =>
  planImport([{ row: 2, studentNumber: "007", name: "张三", className: "三（1）班", ...changes }], [user], classes);

it.each([
  [{}, "unchanged"],
  [{ studentNumber: "7" }, "unchanged"],
  [{ name: "李四" }, "updated"],
  [{ className: "三(2)班" }, "updated"],
  [{ name: "张三丰", className: "三(2)班" }, "updated"],
  [{ studentNumber: "7", name: "李四" }, "new"],
])("takes a row that differs by %o as %s", (changes, change) => {
  expect(plan(changes).steps).toMatchObject([{ change }]);
});

it("does not hand a pupil's account to a child of another name in another class", () => {
  expect(plan({ name: "李四", className: "三(2)班" }).faults[0].text.en).toContain("belongs to 张三");
});

it("does not turn a teacher into a pupil", () => {
  expect(plan({}, { ...stored, roles: ["teacher"] }).faults[0].text.en).toContain("another account's username");
});

it("does not hand a pupil's account to a classmate when the class is numbered afresh", () => {
  const entries = [
    { row: 2, studentNumber: "007", name: "李四", className: "三(1)班" },
    { row: 3, studentNumber: "008", name: "张三", className: "三(1)班" },
  ];
  const { faults } = planImport(entries, [stored], classes);
  expect(faults).toMatchObject([
    { row: 2, text: { en: expect.stringContaining('张三, whom this roster gives "008"') } },
  ]);
});
