import { describe, expect, it } from "vitest";
import { ReasoningSplitter } from "./splitter.ts";

describe.each([1, 3, 1000])("in chunks of %i characters", (size) => {
  function split(content, opening, { json = false, complete = true } = {}) {
    const splitter = new ReasoningSplitter(opening, json);
    const chunks = content.match(new RegExp(`.{1,${size}}`, "gs"));
    const parts = [...chunks.map((chunk) => splitter.push(chunk)), splitter.end(complete)];
    return { text: parts.map((p) => p.text).join(""), reasoning: parts.map((p) => p.reasoning).join("") };
  }

  it.each(["reply", "thought", "either"])("takes out a tagged thought when the opening is taken for %s", (opening) => {
    expect(split("<think>是 7。</think>\n\n怎么开始？", opening)).toEqual({ text: "怎么开始？", reasoning: "是 7。" });
  });

  it.each(["thought", "either"])("shows only what follows a bare closing tag (%s)", (opening) => {
    expect(split("先算出来是 7。</think>你打算怎么开始？", opening).text).toBe("你打算怎么开始？");
  });

  it("shows nothing of a thought that is never closed", () => {
    expect(split("\n<think>答案是 7。", "reply").text).toBe("");
    expect(split("答案是 7。", "thought").text).toBe("");
    expect(split("答案是 7。", "either", { complete: false }).text).toBe("");
  });

  it("takes out a thought in the middle of a reply", () => {
    expect(split("<intent>hint</intent><think>7</think>想一想。", "reply").text).toBe("<intent>hint</intent>想一想。");
  });

  it("leaves other angle brackets alone", () => {
    const text = "<intent>probe</intent>当 x<3 时 <th> 和 a <";
    expect(split(text, "reply").text).toBe(text);
    expect(split(text, "either").text).toBe(text);
  });

  it.each(["<think>{想}</think>\n", "想 {x}</think>", ""])("reads JSON that follows %j", (thought) => {
    const json = '{"quote":"<think>a</think>"}';
    expect(split(thought + json, "reply", { json: true }).text).toBe(json);
    expect(split(thought + json, "thought", { json: true }).text).toBe(json);
  });
});

it("owns up when text that it gave out proves to be reasoning", () => {
  const splitter = new ReasoningSplitter("reply");
  splitter.push("是 7。");
  splitter.push("</think>");
  expect(splitter.misled).toBe(true);
});
