import { describe, expect, it } from "vitest";
import { classesCalled, classMentioned } from "./classes.ts";
import { lookUpsFor } from "./look-ups.ts";
import { pupilsCalled, pupilsMentioned } from "./pupils.ts";

const named = (...names) => names.map((name, index) => ({ name, username: `2024${index}` }));
const namesOf = (found) => found.map(({ name }) => name);

describe("a class", () => {
  it.each(["我们班", "my class"])("called %s is any of the caller's", (name) => {
    expect(namesOf(classesCalled(name, named("301", "302")))).toEqual(["301", "302"]);
  });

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
    expect(pupilsMentioned("王小明和李华最近怎么样？", pupils)).toEqual(["王小明", "李　华"]);
    expect(pupilsMentioned("How is ann lee's homework?", pupils)).toEqual(["Ann Lee"]);
    expect(pupilsMentioned("Plan leeway for 小明", pupils)).toEqual([]);
  });
});

describe("what a message plainly asks for", () => {
  const lookUps = (text, isLastResort = false) =>
    lookUpsFor(text, { pupils: named("王小明"), classes: named("三(2)班"), has: () => true, isLastResort }).map(
      ({ tool, values }) => [tool, ...Object.values(values).filter(Boolean)].join(" "),
    );

  it.each([
    ["三·二班上周的作业交齐了吗", "assignments 三·二班 last_week"],
    ["一班谁没交", "assignments 一班"],
    ["301这周哪道题错得多", "common_errors 301 this_week"],
    ["2023级(5)班怎么样", "class_state 2023级(5)班"],
    ["我们班作业情况", "assignments"],
    ["哪一班有人卡住了", "class_state"],
    ["Is anyone stuck in room 302?", "class_state"],
    ["没交作业有什么规定", "search_knowledge 没交作业有什么规定"],
    ["现在几点", "current_time"],
  ])("is, for %s, %s", (text, call) => expect(lookUps(text)).toEqual([call]));

  it("is guessed only where no model has read it", () => {
    expect(["小明呢", "校车几点发"].map((text) => lookUps(text))).toEqual([[], []]);
    expect(["小明呢", "校车几点发"].flatMap((text) => lookUps(text, true))).toEqual([
      "pupil_results 小明",
      "search_knowledge 校车几点发",
    ]);
  });
});
