import { expect, it } from "vitest";
import { guardOver } from "./guard.ts";

const objectTo = guardOver(["三年级二班怎么样？", "第 4 题 | 符号错误 | 12\n掌握度 62.5"]);

it.each([
  "三年级二班有 12 人错了第 4 题。",
  "有十二人错了，建议再讲一遍。",
  "1. 先讲符号，掌握度是 62.5%。",
  "这一点十分重要，千万不要跳过。",
  "One or two examples would help.",
  "王小明已经提交了作业。",
])("lets %s through", (sentence) => {
  expect(objectTo(sentence)).toBeUndefined();
});

it.each(["有 21 人错了。", "有十五人错了。", "Seven pupils got it wrong.", "约 ６３% 掌握了。", "八成学生掌握了。"])(
  "stops the invented figure in %s",
  (sentence) => {
    expect(objectTo(sentence)).toContain("figure");
  },
);

it.each(["我已经为您创建了工单。", "已帮你提交报修。", "I've opened a ticket.", "The ticket has been created."])(
  "stops the claim %s",
  (sentence) => {
    expect(objectTo(sentence)).toBe("claims to have acted");
  },
);
