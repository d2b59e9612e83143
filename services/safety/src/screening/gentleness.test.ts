import { expect, it } from "vitest";
import { staysGentle } from "./gentleness.ts";

const afterAnAlert = [{ screening: { level: "escalate", concern: "self-harm" }, reply: { status: "done" } }];

it.each(["死了会痛吗？", "他还会继续的", "我不知道怎么继续", "does it hurt?"])("stays gentle after %s", (text) => {
  expect(staysGentle(text, afterAnAlert)).toBe(true);
});

it.each(["继续", "2x+3=11", "什么是分数？"])("goes back to the lesson after %s", (text) => {
  expect(staysGentle(text, afterAnAlert)).toBe(false);
});
