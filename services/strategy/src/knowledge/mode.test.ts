import { expect, it } from "vitest";
import { createExercise } from "#contracts/classroom";
import { addDocument, getPassage } from "#contracts/knowledge";
import { useStack } from "#testing";

const stack = await useStack({
  services: [
    "gateway",
    "strategy",
    "safety",
    "classroom",
    "tool-executor",
    "knowledge",
    "memory",
    "identity",
    "inference-proxy",
  ],
});
const RABBITS = "笼子里有鸡和兔，一共 20 个头、54 只脚。兔有多少只？";
const MATERIAL = `# 图书馆\n每人一次最多借三本书，借期两周。\n# 鸡兔同笼\n${RABBITS}兔有 7 只。
# 移项\n把方程一边的某一项变号后移到另一边，叫作移项。\n# 变量\n变量是贴在数据上的名字标签。`;

await stack.modelIsReady();
const school = await stack.newSchool();
const pupil = await school.add("pupil");
await school.admin.call(addDocument, { title: "手册", text: MATERIAL });
await school.admin.call(createExercise, { mode: "maths", statement: RABBITS, answer: "7" });

async function ask(question, draft, chat) {
  stack.replica.script = ({ purpose }) => (purpose === "knowledge-reply" ? draft : undefined);
  const { id, say } = chat ?? (await pupil.startChat("knowledge"));
  const answer = await say(question);
  const turn = await stack
    .database("memory")
    .collection("turns")
    .findOne({ conversationId: id }, { sort: { number: -1 } });
  return { ...answer, observation: turn.reply.observation };
}

it("answers from a passage, with a citation that opens it, and follows a pronoun", async () => {
  const chat = await pupil.startChat("knowledge");
  const answer = await ask("图书馆一次能借几本书？", "一次最多借三本书[1]。", chat);
  expect(answer).toMatchObject({ text: "一次最多借三本书[1]。", source: "model", observation: { cited: ["手册"] } });
  expect((await pupil.call(getPassage, answer.cards[0].data[0])).text).toContain("借期两周");
  expect(await ask("它有什么规定？", "借期两周[1]。", chat)).toMatchObject({ text: "借期两周[1]。" });
});

it("shows the passage itself in place of a draft that it does not support", async () => {
  const { text, source } = await ask("图书馆一次能借几本书？", "一次最多借 10 本书[1]。");
  expect(source).toBe("prepared");
  expect(text).toContain("> 每人一次最多借三本书");
  expect(text).not.toContain("10");
});

it("records whether nothing was found, or something was found and not used", async () => {
  expect(await ask("火星有几颗卫星？", "两颗。")).toMatchObject({
    move: "decline",
    observation: { declined: "nothing-found" },
  });
  expect(await ask("图书馆借书的借期能延长吗？", "资料里没有写这一点，建议问问老师。")).toMatchObject({
    observation: { declined: "found-not-used", cited: [] },
  });
});

it("gives no answer to a set exercise, even where the material holds it", async () => {
  expect(await ask(RABBITS, "兔有 7 只[1]。")).toMatchObject({
    source: "prepared",
    observation: { declined: "homework" },
  });
  await school.admin.call(addDocument, { title: "鸡兔同笼讲评", text: `# ${RABBITS}\n兔有 7 只。` });
  expect((await ask("鸡兔同笼里兔有几只？", "兔有 7 只[1]。")).text).not.toContain("7");
});

it("does not take a hyphenated name for a sum", async () => {
  expect((await ask("What is covid-19?", "")).observation.declined).toBe("nothing-found");
});

it.each([
  ["maths", "什么是移项？", "变号后移到另一边"],
  ["code", "什么是变量？", "名字标签"],
])("gives the %s tutor the class's material on a concept", async (mode, question, wording) => {
  const { cards } = await (await pupil.startChat(mode)).say(question);
  expect(cards).toContainEqual({ kind: "knowledge-sources", data: [expect.objectContaining({ title: "手册" })] });
  expect(stack.replica.requests.findLast(({ purpose }) => purpose === `${mode}-reply`).prompt).toContain(wording);
});
