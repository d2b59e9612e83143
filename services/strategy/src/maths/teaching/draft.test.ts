import { expect, it } from "vitest";
import { faultIn } from "./draft.ts";

const drafting = {
  turn: { message: { text: "我算的是 6×7=41，对吗", language: "zh" } },
  history: [{ reply: { text: "好。你打算从哪里入手呢？" } }],
  words: { opening: "这还不是这道题的答案。" },
  move: { act: "nudge" },
  problem: "每盒有6支笔，7盒一共有多少支？",
};

it.each([
  ["你打算从哪里入手呢？", "repeats itself"],
  ["这还不是这道题的答案。", "repeats itself"],
  ["What would you like to try first?", "is in the wrong language"],
  ["再结合学生的话说出来：", "repeats its instructions"],
  ["，然后再想一想。", "starts in mid-sentence"],
  ["【教学安排】请学生再想想。", "repeats its instructions"],
  ["每盒有6支笔，7盒一共有多少支？", "parrots the pupil or the problem"],
  ["给学生提供帮助，并告诉他可以跳过。", "repeats its instructions"],
  ["这是一个乘法问题，所以", "stops in mid-sentence"],
  ["第二个条件是“每盒有", "stops in mid-sentence"],
  ["它的图形如下：", "leads up to working"],
  ["看这张图 ![](figure.png)", "points to something outside the lesson"],
  ["<p>你想到了什么？</p>", "holds markup"],
  ["老师，我们一起来看。", "repeats its instructions"],
  ["比如 3×4=13。", "gets arithmetic wrong"],
  ["你写的 6×7=41，用的是哪句口诀？", undefined],
])("finds that %s %s", (sentence, fault) => {
  expect(faultIn(sentence, "", drafting)).toBe(fault);
});
