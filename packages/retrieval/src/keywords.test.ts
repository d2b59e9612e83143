import { expect, it } from "vitest";
import { KeywordIndex, keywordsOf, oddsOfAnswering, sentencesOf, weigh } from "./index.ts";

const words = (text) => keywordsOf(text).map((keyword) => keyword.text);

it("keeps what a question is about, in any script or width", () => {
  expect(words("老师好，請問圖書館在哪裡呀？")).toEqual(["图书馆"]);
  expect(words("What time do the Ｂｕｓｅｓ leave?")).toEqual(words("buses leaving"));
});

it.each([
  ["铁为啥会生锈啊老师", "铁为什么会生锈？"],
  ["wheres chess club pls", "Where is chess club?"],
])("reads %s as %s", (typed, tidy) => expect(words(typed)).toEqual(words(tidy)));

it("takes no verb with its helper for a name", () => {
  expect(keywordsOf("中午吃一顿饭要花多少？").filter(({ isName }) => isName)).toEqual([]);
});

it("finds a rare term among many texts, and only where it is visible", () => {
  const index = new KeywordIndex();
  for (let number = 0; number < 300; number++)
    index.add(number % 100 === 7 ? "学校的天文台在楼顶。" : "学校的操场在东边。");
  const visible = Uint8Array.from({ length: 300 }, (_, number) => Number(number !== 107));
  const found = index.search(keywordsOf("学校天文台"), visible, 3).map(({ number }) => number);
  expect(found).toEqual([7, 207, 0]);
  expect(index.search(keywordsOf("学校"), visible, 1000)).toHaveLength(299);
});

it("does not take a passage about one person for an answer about another", () => {
  const passage = { about: "", text: "祖冲之是南北朝的数学家，出生于建康。" };
  const odds = (question) => oddsOfAnswering(weigh(keywordsOf(question), passage));
  expect(odds("祖冲之出生在哪里？")).toBeGreaterThan(2);
  expect(odds("华罗庚出生在哪里？")).toBeLessThan(0);
});

it("ends no sentence inside a number or a formula", () => {
  expect(sentencesOf("约 3.14。So $n! > 1$ holds. 完")).toEqual(["约 3.14。", "So $n! > 1$ holds. ", "完"]);
});
