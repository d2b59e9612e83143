import { expect, it } from "vitest";
import { readingsOf } from "./readings.ts";

it.each([
  ["你来切蛋糕", "切", "qiē"],
  ["一切都好", "切", "qiè"],
  ["举个例子", "子", "zi"],
  ["孔子说", "子", "zǐ"],
  ["如只能选一个", "只", "zhǐ"],
  ["一只小猫", "只", "zhī"],
  ["你觉得谁对", "得", "de"],
  ["都得到了", "得", "dé"],
])("in %s reads %s as %s", (text, character, reading) => {
  expect(readingsOf(text).find(({ origin }) => origin === character).pinyin).toBe(reading);
});
