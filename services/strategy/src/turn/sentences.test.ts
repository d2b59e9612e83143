import { expect, it } from "vitest";
import { SentenceCutter } from "./sentences.ts";

function cut(pieces) {
  const cutter = new SentenceCutter();
  return [...pieces.flatMap((piece) => cutter.push(piece)), cutter.rest()].filter(Boolean);
}

it.each([
  [["先配方。", "你想到了什么？"]],
  [["Good start.", " What is 3.5 times 2?", " Try it!"]],
  [["他说：“试一试。”", "你呢？"]],
  [["**先想一想。**", "再动笔。"]],
  [["看 $f(x)=x!\\text{。} $ 的值。", "然后呢？"]],
  [["看 \\(a. b\\) 和 \\[c！d\\]。", "然后呢？"]],
  [["$$\na = 1.\nb = 2\n$$", "\nWhy?"]],
  [["试试：", "\n```python\nprint('好。')\nx = 1. \n```", "\n会输出什么？"]],
  [["`a?.b` is safe.", " See?"]],
  [["1. Read it, e.g. aloud.", "\n2. Then think."]],
  [["一本书 $5。", "两本呢？"]],
  [["It costs $5.", " And two?"]],
  [["真的吗？！", "再想想。"]],
])("cuts %j, whether it arrives whole or a character at a time", (sentences) => {
  const text = sentences.join("");
  expect(cut([text])).toEqual(sentences);
  expect(cut([...text])).toEqual(sentences);
});

it("need not wait for the next token after a plain Chinese sentence", () => {
  const eager = () => Object.assign(new SentenceCutter(), { isEager: true });
  expect(eager().push("先配方。")).toEqual(["先配方。"]);
  expect(eager().push("他说：“先配方。")).toEqual([]);
  expect(new SentenceCutter().push("先配方。")).toEqual([]);
});

it("holds back a code block that is never closed", () => {
  expect(new SentenceCutter().push("```\nx = 1。\ny = 2。\n")).toEqual([]);
});
