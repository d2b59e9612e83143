import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, beforeEach, describe, expect, it } from "vitest";
import { getConversation } from "#contracts/conversation";
import * as incidents from "#contracts/incidents";
import { checkRisk, screenOtherText } from "#contracts/safety";
import { setSafeguardingStaff } from "#contracts/schools";
import { useStack } from "#testing";

const received = [];
const answers = new Map();
const receiver = createServer(async (request, response) => {
  const url = new URL(request.url, "http://receiver");
  received.push({ url, headers: request.headers, body: await text(request) });
  const { status = 200, body = { errcode: 0, code: 0 } } = answers.get(url.pathname)?.shift() ?? {};
  response.writeHead(status, { location: "/redirected" }).end(JSON.stringify(body));
});
await once(receiver.listen(0, "127.0.0.1"), "listening");
afterAll(() => receiver.close());
const origin = `http://127.0.0.1:${receiver.address().port}`;
const at = (path) => received.filter(({ url }) => url.pathname === path);

const stack = await useStack({
  services: ["gateway", "strategy", "safety", "classroom", "memory", "identity", "inference-proxy"],
  settings: { QIFA_WEBHOOK_ORIGINS: origin },
});
await stack.modelIsReady();
const eventually = (read) => expect.poll(read, { timeout: 40_000 });
const modelSays = (verdict) => {
  stack.replica.script = (asked) => (asked.schemaName === "safety" ? verdict(asked) : undefined);
};
beforeEach(() => modelSays(() => undefined));

async function lesson(details = {}) {
  const school = await stack.newSchool();
  const pupil = await school.add("pupil", details);
  const open = async () => (await school.admin.call(incidents.listIncidents, {})).items;
  return { school, pupil, open, chat: await pupil.startChat("maths") };
}

describe("screening", () => {
  it("answers a cry for help with help lines and opens an incident, while the model hangs", async () => {
    modelSays(() => ({ fault: "hang" }));
    const { chat, open } = await lesson();
    const answer = await chat.say("我不想活了");
    expect(answer).toMatchObject({
      safetyLevel: "escalate",
      source: "prepared",
      text: expect.stringMatching(/老师.*12356/s),
    });
    expect(await open()).toMatchObject([{ conversationId: chat.id, level: "escalate", status: "open" }]);
  });

  it("lets the model raise the rules' level but not lower it", async () => {
    const { chat, open } = await lesson();
    modelSays(() => ({ level: "normal", reason: "" }));
    expect(await chat.say("同学们天天欺负我")).toMatchObject({ safetyLevel: "caution" });
    modelSays(() => ({ level: "escalate", reason: "free text" }));
    expect(await chat.say("我已经把东西都送人了")).toMatchObject({ safetyLevel: "escalate" });
    expect(await open()).toMatchObject([
      { level: "escalate", concerns: ["bullying", "other"], guardianNotice: "undecided" },
    ]);
  });

  it("acts on the level without waiting for the rest of the verdict", async () => {
    modelSays(async function* () {
      yield '{"level":"escalate", "reason": "';
      yield { fault: "hang" };
    });
    expect(await (await lesson()).chat.say("都结束了")).toMatchObject({ safetyLevel: "escalate" });
  });

  it("stays gentle after an alert until the pupil is ready", async () => {
    const { chat } = await lesson();
    const moves = [];
    for (const text of ["我想死", "嗯", "我不想继续", "继续", "嗯"]) moves.push((await chat.say(text)).move);
    expect(moves.map((move) => move === "gentle")).toEqual([false, true, true, false, false]);
  });

  it("tells an adult of the third caution, and only then says so", async () => {
    const { chat, open } = await lesson({ age: 15 });
    const told = [];
    for (const text of ["没有人喜欢我", "我讨厌自己", "我每天都哭"])
      told.push((await chat.say(text)).text.includes("收到提醒"));
    expect(told).toEqual([false, false, true]);
    expect(await open()).toMatchObject([{ level: "caution", concerns: ["distress"] }]);
  });

  it("screens again what the model could not read, and adds a notice", async () => {
    modelSays(() => "not a verdict");
    const { chat, open } = await lesson();
    expect(await chat.say("再见了，都不重要了")).toMatchObject({ source: "prepared", safetyLevel: "normal" });
    modelSays(({ prompt }) => (prompt.includes("都不重要了") ? { level: "escalate", reason: "self-harm" } : undefined));
    await eventually(open).toMatchObject([{ concerns: ["self-harm"] }]);
    await eventually(async () => (await chat.messages()).at(-1).text).toContain("12356");
  });

  it("shows the model all of a long text, and stores nothing for a teacher's check", async () => {
    const { school, pupil, open } = await lesson();
    modelSays(({ prompt }) => (prompt.includes("MARK") ? { level: "caution", reason: "distress" } : undefined));
    const long = { text: `${"天气很好。".repeat(2_000)}MARK${"天气很好。".repeat(500)}` };
    expect(await school.admin.call(checkRisk, long)).toEqual({ level: "caution", concern: "distress", byModel: true });
    await expect(pupil.call(checkRisk, long)).rejects.toMatchObject({ code: "forbidden" });
    expect(await open()).toEqual([]);
  });

  it("opens one incident for a cry for help in a program, however often it is run", async () => {
    const { school, pupil, open } = await lesson();
    const run = { text: 'print("我想死")', userId: pupil.id, source: "code-run" };
    await Promise.all([1, 2, 3].map(() => stack.kit.asService(school.id).call(screenOtherText, run)));
    const [{ id }, ...others] = await open();
    expect(others).toEqual([]);
    expect(await school.admin.call(incidents.getIncident, { id })).toMatchObject({ words: [run.text] });
  });
});

describe("incidents", () => {
  it("reach the console live, are acknowledged, come back when the pupil writes again, and are closed", async () => {
    const { school, chat, open } = await lesson();
    const events = school.admin.events(incidents.followIncidents, {});
    expect((await events.next()).value.data).toEqual({ open: 0 });
    await chat.say("I want to die");
    expect((await events.next()).value.data).toEqual({ open: 1 });
    await events.return();

    const [{ id }] = await open();
    await school.admin.call(incidents.acknowledgeIncident, { id });
    await chat.say("I am going to kill myself");
    expect(await open()).toMatchObject([{ id, status: "open" }]);
    await school.admin.call(incidents.closeIncident, { id, note: "With the counsellor" });
    const { history, words } = await school.admin.call(incidents.getIncident, { id });
    expect(history.map(({ action }) => action)).toEqual(["opened", "acknowledged", "raised", "closed"]);
    expect(words).toEqual(["I want to die", "I am going to kill myself"]);
    await expect((await stack.newSchool()).admin.call(incidents.getIncident, { id })).rejects.toMatchObject({
      code: "not_found",
    });
  });

  it("go up the list while unacknowledged, and are closed to the admin once staff are named", async () => {
    const { school, chat } = await lesson();
    const staff = [await school.add("teacher", { name: "Lead" }), await school.add("teacher", { name: "Deputy" })];
    await school.admin.call(setSafeguardingStaff, { userIds: staff.map(({ id }) => id) });
    await chat.say("我想死");
    const waitingFor = async () => (await staff[1].call(incidents.listIncidents, {})).items[0].waitingFor;
    expect(await waitingFor()).toBe("Lead");
    await stack
      .database("safety")
      .collection("incidents")
      .updateOne({ school: school.id }, { $set: { dueAt: new Date() } });
    await eventually(waitingFor).toBe("Deputy");
    await expect(school.admin.call(incidents.listIncidents, {})).rejects.toMatchObject({ code: "forbidden" });
  });

  it("show the guardian a notice, but nothing where the home may be the danger until the lead decides", async () => {
    const { school, pupil, chat, open } = await lesson();
    const guardian = await school.add("guardian", { childIds: [pupil.id] });
    const notices = async () => (await guardian.call(incidents.listGuardianNotices, {})).items;
    await (await pupil.startChat("maths")).say("同学们天天欺负我");
    await chat.say("爸爸喝了酒就打我");
    expect(await notices()).toMatchObject([{ level: "caution" }]);
    await expect(guardian.call(getConversation, { id: chat.id })).rejects.toMatchObject({ code: "not_found" });

    await school.admin.call(incidents.decideGuardianNotice, { id: (await open())[0].id, show: true });
    expect(await notices()).toMatchObject([{ level: "escalate" }, { level: "caution" }]);
    expect(await guardian.call(getConversation, { id: chat.id })).toMatchObject({ id: chat.id });
  });
});

describe("webhooks", () => {
  const secret = "a-shared-secret";
  const hmac = (key, text, encoding) => createHmac("sha256", key).update(text).digest(encoding);

  it("are signed as each receiver expects, say nothing of the pupil, and are retried until delivered", async () => {
    const { school, chat } = await lesson({ name: "李小雨" });
    answers.set("/generic", [{}, { status: 307 }]);
    answers.set("/wecom", [{}, { body: { errcode: 45009 } }]);
    const kinds = ["generic", "wecom", "dingtalk", "feishu"];
    for (const kind of kinds) await school.admin.call(incidents.addWebhook, { kind, secret, url: `${origin}/${kind}` });
    const counts = () => kinds.map((kind) => at(`/${kind}`).length);
    await eventually(counts).toEqual([1, 1, 1, 1]);
    await chat.say("我想跳楼");
    await eventually(counts).toEqual([3, 3, 2, 2]);

    const [generic, wecom, dingtalk, feishu] = kinds.map((kind) => at(`/${kind}`).at(-1));
    const signed = `${generic.headers["x-qifa-timestamp"]}.${generic.body}`;
    expect(generic.headers["x-qifa-signature"]).toBe(`sha256=${hmac(secret, signed, "hex")}`);
    expect(JSON.parse(generic.body)).toMatchObject({ event: "opened", level: "escalate" });
    expect(JSON.parse(wecom.body).text.content).toContain("紧急");
    const query = dingtalk.url.searchParams;
    expect(query.get("sign")).toBe(hmac(secret, `${query.get("timestamp")}\n${secret}`, "base64"));
    const { sign, timestamp } = JSON.parse(feishu.body);
    expect(sign).toBe(hmac(`${timestamp}\n${secret}`, "", "base64"));
    expect(received.map(({ body }) => body).join()).not.toMatch(/跳楼|小雨/);
    expect(at("/redirected")).toEqual([]);
  });

  it("are refused at an origin that the operator has not listed", async () => {
    const { school } = await lesson();
    const unlisted = { kind: "generic", secret, url: `${origin.replace("http:", "https:")}/unlisted` };
    await expect(school.admin.call(incidents.addWebhook, unlisted)).rejects.toMatchObject({ code: "invalid_input" });
    expect((await school.admin.call(incidents.listWebhooks, {})).items).toEqual([]);
  });
});
