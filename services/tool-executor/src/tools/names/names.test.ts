import { describe, expect, it } from "vitest";
import { classesCalled, classMentioned } from "./classes.ts";
import { pupilMentioned, pupilsCalled } from "./pupils.ts";

const named = (...names) => names.map((name, index) => ({ name, username: `2024${index}` }));
const namesOf = (found) => found.map(({ name }) => name);

describe("a class", () => {
  const spellings = [
    ...[
      "三年级二班",
      "三(2)班",
      "三（2）班",
      "302",
      "302班",
      "３０２",
      "3年级2班",
      "三年二班",
      "三2班",
      "三二班",
      "3-2",
      "3.2班",
    ],
    ...["小学三年级（二）班", "Grade 3 Class 2", "class 2, grade three", "G3-2", "Class 302"],
  ];
  it.each(spellings)("that the roster calls %s is found by every other spelling", (stored) => {
    const classes = named(stored, "三年级12班", "二年级三班", "初三(2)班", "高三(2)班", "301");
    for (const asked of spellings) expect(namesOf(classesCalled(asked, classes)), asked).toEqual([stored]);
  });

  const school = named("三年级2班", "三年级12班", "四(2)班", "初一(3)班", "高一(3)班", "向日葵班", "5A", "2024级1班");
  it.each([
    ["七年级三班", ["初一(3)班"]],
    ["1003", ["高一(3)班"]],
    ["三年级十二班", ["三年级12班"]],
    ["312", ["三年级12班"]],
    ["向日葵", ["向日葵班"]],
    ["Year 5 A", ["5A"]],
    ["2024级一班", ["2024级1班"]],
    ["二班", ["三年级2班", "四(2)班"]],
    ["三年级", ["三年级2班", "三年级12班"]],
    ["三年级一班", []],
    ["0198c1de-7a41-7000-8000-000000000302", []],
    [".*", []],
  ])("asked for as %s may be %j", (asked, found) => {
    expect(namesOf(classesCalled(asked, school))).toEqual(found);
  });

  it("is noticed in a message, where a room is not", () => {
    expect(classMentioned("请问三（2）班这周怎么样", school)).toBe("三(2)班");
    expect(classMentioned("302班谁没交", school)).toBe("302班");
    expect(classMentioned("向日葵班好吗", school)).toBe("向日葵班");
    expect(classMentioned("the projector in room 302", school)).toBeUndefined();
  });
});

describe("a pupil", () => {
  const pupils = named("王小明", "王小", "李　华", "李华", "张小明", "买买提·艾力", "Ann Lee", "Joanna Li");
  it.each([
    ["王小", ["王小"]],
    ["王小明同学", ["王小明"]],
    ["李华", ["李　华", "李华"]],
    ["小明", ["王小明", "张小明"]],
    ["买买提•艾力", ["买买提·艾力"]],
    ["ann", ["Ann Lee"]],
    ["20244", ["张小明"]],
    ["王", []],
    ["…", []],
  ])("asked for as %s may be %j", (asked, found) => {
    expect(namesOf(pupilsCalled(asked, pupils))).toEqual(found);
  });

  it("is noticed in a message by their whole name", () => {
    expect(pupilMentioned("王小明最近怎么样？", pupils)).toBe("王小明");
    expect(pupilMentioned("How is ann lee's homework?", pupils)).toBe("Ann Lee");
    expect(pupilMentioned("Plan leeway", pupils)).toBeUndefined();
  });
});
