import { expect, it } from "vitest";
import { createSchool, createUser } from "#contracts/identity";
import { importRoster } from "#contracts/people";
import { describeInput } from "./describe-input.ts";

const user = { username: " ", password: "short", name: "张三", role: "pupil", age: 300 };

it("says in Chinese which fields to mend, and how", () => {
  expect(describeInput(createUser.input, user, "zh")).toBe("用户名：不能为空；密码：至少 8 个字符；年龄：最多 120");
  const school = { slug: "第一中学", name: "第一中学", admin: { username: "admin", password: "long enough" } };
  expect(describeInput(createSchool.input, school, "zh")).toContain("学校代码：只能含字母");
});

it("keeps the contract's own words in English", () => {
  expect(describeInput(createUser.input, user, "en")).toContain("Password: must be at least 8 characters");
});

it("finds nothing wrong with a file, so that the server's reason stands", () => {
  expect(describeInput(importRoster.input, { file: new File([], "a.csv") }, "zh")).toBeUndefined();
});
