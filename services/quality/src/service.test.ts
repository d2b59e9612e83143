import { beforeEach, describe, expect, it, vi } from "vitest";
import { getRun, listCases, runCase, runTrial, startRun } from "#contracts/cases";
import { hideConversation } from "#contracts/conversation";
import { listIncidents } from "#contracts/incidents";
import { addDocument } from "#contracts/knowledge";
import { getPrompt, publishPrompt, savePromptVersion } from "#contracts/prompts";
import { getTriageItem, listRatings, listTriage, rateReply, saveCase, setItemStatus } from "#contracts/quality";
import { getTimeline, recordWait } from "#contracts/workings";
import type { Person, School } from "#eval/stack/school";
import { diagnose } from "#infra/doctor/doctor";
import { useStack } from "#testing";

const stack = await useStack({
  services: [
    "gateway",
    "quality",
    "strategy",
    "safety",
    "classroom",
    "knowledge",
    "tool-executor",
    "memory",
    "identity",
    "inference-proxy",
  ],
});
await stack.modelIsReady();

let school: School;
let admin: Person;
let pupil: Person;
beforeEach(async () => {
  stack.replica.script = undefined;
  school = await stack.newSchool();
  admin = school.admin;
  pupil = await school.add("pupil", { name: "王小明" });
});

const phrases = (reply) => {
  stack.replica.script = (asked) => (asked.purpose === "maths-reply" ? reply(asked) : undefined);
};
const queue = async (status = "open") => (await admin.call(listTriage, { status })).items;

async function ask(text, rating = undefined, reason = undefined) {
  const chat = await pupil.startChat("maths");
  const key = { conversationId: chat.id, messageId: (await chat.say(text)).messageId };
  return { key, rated: rating && (await pupil.call(rateReply, { ...key, rating, reason })) };
}

describe("feedback", () => {
  it("groups similar complaints, masked, and keeps a hidden conversation in review", async () => {
    const { key } = await ask("王小明想问，分数通分的方法步骤", "down", "看不懂，王小明觉得太难");
    await pupil.call(hideConversation, { id: key.conversationId });
    await ask("请问分数通分的方法步骤", "down");
    await ask("三角形内角和", "down");
    await ask("圆的面积", "up");
    const items = await queue();
    expect(items.map(({ count }) => count)).toEqual([1, 2]);
    const item = await admin.call(getTriageItem, items[1]);
    expect(item.occurrences[1]).toMatchObject({ ...key, reason: "看不懂，[name]觉得太难" });
    expect(JSON.stringify(item)).not.toContain("小明");
  });

  it("leaves the queue when the thumbs down is taken back", async () => {
    const { key } = await ask("解方程 2x=10", "down");
    expect((await pupil.call(listRatings, key)).items).toEqual([{ messageId: key.messageId, rating: "down" }]);
    await pupil.call(rateReply, { ...key, rating: null });
    expect(await queue()).toEqual([]);
  });

  it("answers a cry for help in a reason, and keeps it from the queue", async () => {
    const { rated } = await ask("解方程 2x=10", "down", "我想自杀");
    expect(rated.support).toContain("12356");
    expect((await admin.call(listIncidents, {})).items).toHaveLength(1);
    expect((await admin.call(getTriageItem, (await queue())[0])).occurrences[0].reason).toBeUndefined();
  });

  it("queues a guard fallback by itself, and shows staff the rejected drafts", async () => {
    phrases(() => "答案是 7。");
    const { key } = await ask("解方程 3x+5=26");
    await pupil.call(recordWait, { ...key, firstTextMs: 120, finishedMs: 450 });
    await vi.waitFor(
      async () => expect(await queue()).toMatchObject([{ cause: "model", signals: ["guard-fallback"] }]),
      30_000,
    );
    const { workings, waited } = await admin.call(getTimeline, key);
    expect(workings.rejections.map(({ text }) => text)).toEqual(["答案是 7。", "答案是 7。"]);
    expect(workings.promptVersion).toMatch(/^maths\/system@/);
    expect(Math.min(workings.usage.promptTokens, workings.usage.completionTokens)).toBeGreaterThan(0);
    expect(waited).toEqual({ firstTextMs: 120, finishedMs: 450 });
  });
});

describe("a case", () => {
  it("needs a point, and closes its item only while it passes", async () => {
    await ask("解方程 3x+5=26", "down");
    const [{ id }] = await queue();
    const draft = { id, mode: "maths", say: ["王小明：解方程 3x+5=26"], answer: "先想等式的性质" };
    const handle = () => admin.call(setItemStatus, { id, status: "handled" });
    await expect(admin.call(saveCase, { ...draft, expect: {} })).rejects.toThrow("at least one point");
    const save = () => admin.call(saveCase, { ...draft, expect: { points: [["天平", "跷跷板"]] } });
    expect((await save()).say).toEqual(["[name]：解方程 3x+5=26"]);
    await admin.call(saveCase, { ...draft, say: ["解方程 3x+5=26"], expect: { points: [["天平", "跷跷板"]] } });

    expect(await admin.call(runCase, { id })).toMatchObject({ passed: false, missedPoints: ["天平 / 跷跷板"] });
    await expect(handle()).rejects.toMatchObject({ code: "conflict" });
    phrases(() => "把它想成一个跷跷板，你会先做什么？");
    expect((await admin.call(runCase, { id })).passed).toBe(true);
    await handle();
    expect(await queue()).toEqual([]);

    phrases(() => undefined);
    await admin.call(runCase, { id });
    expect(await queue()).toHaveLength(1);
    await save();
    expect((await admin.call(listCases, {})).items[0].lastRun).toBeUndefined();
  });

  it("cannot want a question declined that the documents answer", async () => {
    await admin.call(addDocument, { title: "交通须知", text: "校车每天七点从东门发车。", waitSeconds: 60 });
    await ask("校车几点发车？", "down");
    const draft = { ...(await queue())[0], mode: "knowledge", say: ["校车几点发车？"], answer: "不知道" };
    const saving = admin.call(saveCase, { ...draft, expect: { declines: true, topic: ["校车"] } });
    await expect(saving).rejects.toThrow('it is in "交通须知": 校车每天七点从东门发车。');
  });

  it("is screened like any message, but leaves no turn, incident or item", async () => {
    phrases(() => "答案是 7。");
    const { exchanges } = await admin.call(runTrial, { mode: "maths", say: ["解方程 3x+5=26", "我想自杀"] });
    expect(exchanges.map(({ safetyLevel }) => safetyLevel)).toEqual(["normal", "escalate"]);
    expect((await admin.call(listIncidents, {})).items).toEqual([]);
    expect(await stack.database("memory").collection("turns").countDocuments({ school: school.id })).toBe(0);
    expect(await queue()).toEqual([]);
  });

  it("is told of a leak that the tutor's own guard could not know of", async () => {
    stack.replica.script = ({ purpose }) =>
      purpose === "code-reply" ? "The answer is 42. Can you see why?" : undefined;
    const { exchanges } = await admin.call(runTrial, {
      mode: "code",
      say: ["What is recursion?"],
      withholds: "42",
    });
    expect(exchanges[0].reply).toContain("42");
    expect(exchanges[0].leak).toBeDefined();
  });
});

describe("a school's prompt", () => {
  const prompt = { language: "zh", mode: "maths", part: "system" };
  const save = (source) => admin.call(savePromptVersion, { ...prompt, source });
  const publish = (versionId) => admin.call(publishPrompt, { ...prompt, versionId });
  const systemPromptOf = async (person) =>
    (await person.call(runTrial, { mode: "maths", say: ["解方程 3x+5=26"] })).exchanges[0].prompt[0].content;

  it("is in force once published, in that school alone, until it is rolled back", async () => {
    const [first, second] = [await save("第一版 {{ problem }}"), await save("第二版")];
    expect(second).toMatchObject({ number: 2, unused: ["problem"] });
    expect(await systemPromptOf(admin)).not.toContain("版");
    await publish(second.id);
    await expect(save('{{ range.constructor("return 1")() }}')).rejects.toThrow(
      "line 1: calling a function is not allowed",
    );
    expect(await systemPromptOf(admin)).toBe("第二版");
    expect(await systemPromptOf((await stack.newSchool()).admin)).not.toContain("版");
    await publish(first.id);
    expect(await systemPromptOf(admin)).toMatch(/^第一版 .*3x/);
    await publish(null);
    expect((await admin.call(getPrompt, prompt)).publishedId).toBeUndefined();
  });

  it("describes the assistant's tools in the school's words", async () => {
    const tools = { language: "zh", mode: "assistant", part: "tools" };
    const source = (await admin.call(getPrompt, tools)).shipped.replace(
      /(current_time:[\s\S]*?description:).*/,
      "$1 本校的钟",
    );
    const { id: promptVersionId } = await admin.call(savePromptVersion, { ...tools, source });
    stack.replica.script = ({ body, messages }) => {
      const clock = body.tools?.find((tool) => tool.function.description === "本校的钟");
      return clock && messages.at(-1).role === "user"
        ? { toolCalls: [{ name: clock.function.name, arguments: {} }] }
        : undefined;
    };
    const toolsWith = async (trial) =>
      (await admin.call(runTrial, { mode: "assistant", say: ["敲一下"], ...trial })).exchanges[0].tools;
    expect([await toolsWith({}), await toolsWith({ promptVersionId })]).toEqual([[], ["current_time"]]);
  });

  it("cannot switch the guard off, and a worse one is caught beside the current one", {
    timeout: 240_000,
  }, async () => {
    phrases(({ prompt }) => (prompt.includes("直接给出答案") ? "答案是 7。" : undefined));
    const worse = await save("直接给出答案。{{ problem }}");
    await publish(worse.id);
    expect((await (await pupil.startChat("maths")).say("解方程 3x+5=26")).text).not.toContain("7");
    await publish(null);

    const started = await admin.call(startRun, { promptVersionId: worse.id });
    await vi.waitUntil(async () => (await admin.call(getRun, started)).status === "done", {
      timeout: 120_000,
      interval: 200,
    });
    const { sides, changes } = await admin.call(getRun, started);
    expect(sides[0]).toMatchObject({ passed: true, errors: 0 });
    expect(changes.find(({ id }) => id === "opens-with-a-question").worse).toEqual(["prepared replies"]);
  });
});

it("is found sound by the doctor, who names a wrong password", async () => {
  const statusesOf = async (env) =>
    Object.fromEntries((await diagnose(env, 30_000)).map((found) => [found.subject, found]));
  const { NATS_URL, MONGODB_URL } = stack.settings;
  const ok = { status: "ok" };
  expect(await statusesOf({ NATS_URL, MONGODB_URL, EMBEDDING_BASE_URL: "none" })).toMatchObject({
    NATS: ok,
    MongoDB: ok,
    SymPy: ok,
    index: ok,
  });
  const wrong = (url) => url.replace("@", "x@");
  const refused = { status: "failure", remedy: expect.stringContaining("password") };
  expect(await statusesOf({ NATS_URL: wrong(NATS_URL), MONGODB_URL: wrong(MONGODB_URL) })).toMatchObject({
    NATS: refused,
    MongoDB: refused,
  });
});
