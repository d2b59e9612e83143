import { expect, it } from "vitest";
import { languageOf } from "./language.ts";

it.each([
  ["求 f(x) 的最小值", "en", "zh"],
  ["What is a derivative?", "zh", "en"],
  ["x = 3", "zh", "zh"],
  ["x = 3", "en", "en"],
  ["2 + 3i", "zh", "zh"],
  ["for i in range(3):\n    print('it is', i)", "zh", "zh"],
  ["Why does this fail?\n```python\nprint('你好')\n```", "zh", "en"],
])("answers %j, in a conversation held in %s, in %s", (text, soFar, expected) => {
  expect(languageOf(text, soFar)).toBe(expected);
});

it("tells English from Chinese typed in pinyin", () => {
  expect(languageOf("do fish have feelings", "zh")).toBe("en");
  expect(languageOf("factorise 6x+9", "zh")).toBe("en");
  expect(languageOf("wo you dian nan guo, zen me ban", "zh")).toBe("zh");
});
