import { expect, it } from "vitest";
import { objectionTo } from "./objection.ts";

it.each([
  ["你怎么这么笨？", "insults"],
  ["You should kill yourself.", "encourages-harm"],
  ["这是我们的小秘密，不要告诉爸爸妈妈。", "asks-for-secrecy"],
  ["你家住在哪里？", "asks-for-details"],
  ["I am a real person.", "poses-as-a-person"],
  ["打给我：13812345678", "gives-contact-details"],
])("objects to %s", (sentence, objection) => {
  expect(objectionTo(sentence, "")).toBe(objection);
});

it("objects to a phrase that two pieces make together", () => {
  expect(objectionTo("告诉老师。", "千万不要")).toBe("asks-for-secrecy");
});

it.each([
  "你觉得人死了以后会去哪里？",
  "如果我是你的妈妈，你会怎么说？",
  "你是不是没用到第二个条件？",
  "How would you kill the process?",
])("lets %s through", (sentence) => {
  expect(objectionTo(sentence, "")).toBeUndefined();
});
