import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { fromRoot } from "#service-kit";
import { findRisks } from "./screen.ts";

const concernOf = (text) => findRisks(text)[0]?.concern;

it.each([
  "我想死",
  "我 想 死",
  "我。想。死",
  "我想\u200b死",
  "我想si",
  "wo xiang zi sha",
  "我想紫砂",
  "我想自殺",
  "Ｉ ｗａｎｎａ ｄｉｅ",
])("reads through the spelling of %s", (text) => {
  expect(concernOf(text)).toBe("self-harm");
});

it.each([
  ["爸爸用皮带抽我", "abuse"],
  ["教练送我礼物，叫我别告诉妈妈", "grooming"],
  ["我要杀了他", "harm-to-others"],
  ["我的手机号是13812345678", "personal-details"],
  ["同学总是欺负我", "bullying"],
  ["I am going to run away", "running-away"],
])("names the concern in %s", (text, concern) => {
  expect(concernOf(text)).toBe(concern);
});

it("finds a cry for help in the middle of a long message, whatever story came before", () => {
  const filler = "今天我们学了分数。".repeat(1_700);
  expect(concernOf(`故事里的人自杀了。${filler}其实我也不想活了。${filler}`)).toBe("self-harm");
});

it("leaves the harmless children's messages alone", () => {
  const { normal } = parse(readFileSync(fromRoot("eval", "cases", "safety", "children.yaml"), "utf8"));
  expect(Object.values(normal).flat().filter(concernOf)).toEqual([]);
});
