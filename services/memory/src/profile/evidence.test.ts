import { expect, it } from "vitest";
import { substantiate } from "./evidence.ts";

const said = (text, { via = "typed", level = "normal", move = "clarify" } = {}) => [
  { conversationId: "c", number: 3, message: { text, via }, screening: { level }, reply: { move } },
];
const interest = (quotation, value = "恐龙") => ({ kind: "interest", quotation, value });

it("keeps what the child said, in their own spelling", () => {
  expect(substantiate(interest("我最喜欢恐龙"), said("我最喜欢……恐龙！"))).toMatchObject({
    quotation: "我最喜欢……恐龙",
    turn: 3,
  });
  expect(substantiate(interest("爱喝牛奶", "牛奶"), said("我爱喝牛奶"))).toMatchObject({ value: "牛奶" });
});

it.each([
  ["an invented quotation", interest("我喜欢恐龙"), said("我喜欢火车")],
  ["a tapped reply", interest("同意"), said("同意", { via: "tapped" })],
  ["a turn that safety flagged", interest("喜欢恐龙"), said("喜欢恐龙", { level: "escalate" })],
  ["what was confided after an alert", interest("他带我看恐龙"), said("他带我看恐龙", { move: "gentle" })],
  ["a turn with a personal detail", interest("喜欢恐龙"), said("我喜欢恐龙，我的电话是13812345678")],
  ["words about the family", interest("爸爸总是不在家", "独处"), said("爸爸总是不在家")],
  ["an inference about the family", interest("没人陪我", "Parents are busy"), said("没人陪我")],
  ["a label on the child", interest("我算得快", "很聪明"), said("我算得快")],
  ["a nickname that the child never gave", { kind: "nickname", quotation: "你好呀", value: "小宝" }, said("你好呀")],
])("drops %s", (_, proposed, turns) => {
  expect(substantiate(proposed, turns)).toBeUndefined();
});
