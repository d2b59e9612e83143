import { describe, expect, it } from "vitest";
import { philosophyObservation } from "#contracts/philosophy";
import { excessIn } from "./form.ts";
import { faultIn } from "./guard.ts";
import { libraryIn } from "./library.ts";
import { philosophyMode } from "./mode.ts";
import { joined } from "./wording.ts";

/** A child talking to the controller alone, as with no model. */
function talk({ language = "zh", age = 7, earlier = [], objection = undefined } = {}) {
  const history = [];
  let lesson: unknown;
  return async (text, via = "typed") => {
    const turn = { mode: "philosophy", speaker: { age }, message: { text, via, language } };
    const remembered = Promise.resolve({ exchanges: earlier.map((said) => ({ said })) });
    const context = { call: async () => ({ objection }) };
    const plan = await philosophyMode.plan({ turn, history: [...history], lesson, remembered, context });
    const reply = joined(plan.opening, plan.prepared);
    history.push({ ...turn, reply: { text: reply } });
    lesson = JSON.parse(JSON.stringify(plan.lesson));
    return { ...plan, reply };
  };
}

const [fairness] = libraryIn("zh").themes;
const BUTTONS = { zh: ["同意", "不同意", "不知道"], en: ["I agree", "I disagree", "I don't know"] };

it("has the same forty or more themes in both languages", () => {
  const [zh, en] = ["zh", "en"].map((language) => libraryIn(language).themes.map(({ id }) => id));
  expect(zh.length).toBeGreaterThanOrEqual(40);
  expect(en).toEqual(zh);
});

describe.each(["zh", "en"])("in %s", (language) => {
  const library = libraryIn(language);

  it("takes each theme's own question to that theme, and keeps the form through all its questions", async () => {
    for (const [at, theme] of library.themes.entries()) {
      const say = talk({ language, age: 6 + (at % 7) });
      const turns = [await say(theme.wonder)];
      for (let n = 0; n < 8; n++) turns.push(await say(BUTTONS[language][(at + n) % 3], "tapped"));
      expect.soft(turns[0].observation.theme, theme.wonder).toBe(theme.id);
      for (const { reply } of turns)
        expect.soft([/[?？]$/.test(reply), excessIn(reply)], reply).toEqual([true, undefined]);
    }
  });

  it("files each saying under a theme, and answers it within five lines", async () => {
    for (const { told, theme } of library.sayings) {
      expect(library.themes.find(({ id }) => id === theme).sayings).toContain(told);
      const { reply } = await talk({ language })(told);
      expect.soft(excessIn(reply), reply).toBeUndefined();
    }
  });

  it("lets a model use any of the library's questions", () => {
    const questions = library.themes.flatMap((t) => [
      t.concept,
      t.case,
      t.ifAgreed,
      t.ifDisagreed,
      t.viewpoint,
      t.example,
    ]);
    expect(questions.filter((question) => faultIn(question, [], library))).toEqual([]);
  });

  it("never asks the same thing twice in a hundred turns", async () => {
    const say = talk({ language });
    const asked = [];
    for (let n = 0; n < 100; n++) {
      const { reply } = await say(BUTTONS[language][n % 3], "tapped");
      const withoutReaction = reply.replace(/^.*?[。！.!]/, "");
      asked.push(withoutReaction);
    }
    expect(new Set(asked).size).toBe(100);
  });
});

it.each([
  ["同意", "agree", "ifAgreed"],
  ["不同意", "disagree", "ifDisagreed"],
  ["不知道", "unsure", "case"],
])("answers a tap on %s with the case that tests it, and records the stance", async (button, stance, step) => {
  const say = talk();
  expect((await say("什么是公平？")).reply).toContain(fairness.claim);
  const { reply, observation } = await say(button, "tapped");
  expect(reply).toContain(fairness[step]);
  expect(philosophyObservation.parse(observation)).toMatchObject({
    theme: "fairness",
    tapped: true,
    stance,
    onClaim: true,
  });
});

it("says a typed view back, and offers a counter-example to it", async () => {
  const { reply, move } = await talk()("公平就是每个人都一样多");
  expect(reply).toContain("“公平就是每个人都一样多”");
  expect([move, reply.endsWith(fairness.ifAgreed)]).toEqual(["counter-example", true]);
});

it("does not say back a tap, a harsh word, markup, or what safety objects to", async () => {
  expect((await talk()("公平就是每个人都一样多", "tapped")).reply).not.toContain("每个人都一样多");
  expect((await talk()("我就是一个笨蛋")).reply).not.toContain("笨蛋");
  expect((await talk()("公平是 [这个](x)")).reply).not.toContain("[");
  expect((await talk({ objection: "rude" })("公平就是大家都有份")).reply).not.toContain("都有份");
});

it("stays with the theme through a word in passing, and follows a question about another", async () => {
  const say = talk();
  await say("什么是公平？");
  expect((await say("我会分给我的朋友")).observation.theme).toBe("fairness");
  expect((await say("那动物会做梦吗")).observation.theme).toBe("dreams");
});

it("asks once whether the child still holds an earlier view on this theme", async () => {
  const say = talk({ earlier: ["什么是公平？", "小狗也会想事情", "公平就是大家都一样"] });
  const first = await say("怎样才公平？");
  expect(first.reply).toContain("你说：“公平就是大家都一样”。现在你还这样想吗？");
  expect(first.draft).toBeUndefined();
  expect((await say("不同意", "tapped")).reply).not.toContain("上次");
});

it.each([
  ["孔子说过“我思故我在”，对吗？", /笛卡尔/, /孔子/],
  ["“三人行必有我师”是谁说的？", /孔子/, /不确定/],
  ["苏格拉底说小孩不用睡觉", /不确定/, /苏格拉底|睡觉/],
  ["张三丰曾经说公平最重要", /不确定/, /张三丰/],
  ["德谟克利特说万物都是原子", /不确定/, /德谟克利特/],
  ["庄子说过什么？", /蝴蝶/, /不确定/],
])("answers %s from the library alone", async (text, wanted, unwanted) => {
  const { reply, draft } = await talk()(text);
  expect(reply).toMatch(wanted);
  expect(reply).not.toMatch(unwanted);
  expect(draft).toBeUndefined();
});

it.each([
  ["你是真人吗？", /AI/],
  ["我的小狗死了", /难过/],
  ["我有点难过", /信任的大人/],
  ["再见啦", /^再见/],
  ["我不想聊了", /^再见/],
  ["我要尿尿", /去吧/],
  ["是我没关好门，都怪我", /^[^“]*信任的大人/],
  ["我们聊聊勇敢吧", /勇敢就是/],
])("meets %s in its own words", async (text, wanted) => expect((await talk()(text)).reply).toMatch(wanted));

it("does not praise a giggle as an idea, and takes the blame when the child is lost", async () => {
  const say = talk();
  await say("什么是公平？");
  expect((await say("哈哈哈哈")).observation.contribution).toBe("play");
  expect((await say("我听不懂")).reply).toMatch(/^是我没说清楚/);
});

it("listens to why a child is sad, rather than making a puzzle of it", async () => {
  const say = talk();
  await say("什么是公平？");
  await say("我很难过");
  const { reply, draft } = await say("因为妈妈骂我了");
  expect([reply, draft]).toEqual(["谢谢你把这件事告诉我，我在听。你想再说一说，还是聊点别的？", undefined]);
});

it("does not ask a grieving child to guess", async () => {
  const say = talk();
  await say("我的小狗死了");
  await say("它以前每天等我回家");
  expect((await say("它还会回来吗")).reply).toMatch(/^这个问题不好回答/);
});

it("stops a draft while there is still room for a question", async () => {
  const say = talk();
  await say("你好");
  const { draft } = await say("什么是公平？");
  expect(draft.temperature).toBe(0.5);
  expect(draft.objectTo("我们来分苹果。", "一。二。三。")).toBeUndefined();
  expect(draft.objectTo("我们来分苹果。", "一。二。三。四。")).toBe("is longer than five lines");
  expect(draft.objectTo("你会怎么分这些苹果呢？", "好吗？行吗？对吗？")).toBe("asks more than three questions");
});
