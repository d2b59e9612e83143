import { createHmac } from "node:crypto";
import { beforeEach, expect, it, vi } from "vitest";
import { addConnector } from "#contracts/connectors";
import { getConversation, listConversations } from "#contracts/conversation";
import { updateUser } from "#contracts/people";
import { createQqCode, getQqLink } from "#contracts/qq";
import { useStack } from "#testing";
import { calling, choosing, ticketConnector, useReceiver } from "#testing/assistant";

const [BOT, GROUP, SECRET] = [10_001, 555, "a secret of the bot"];
const [bot, tickets] = [await useReceiver(() => ({ body: { status: "ok" } })), await useReceiver()];
const stack = await useStack({
  settings: {
    ...{ QIFA_ONEBOT_URL: bot.url, QIFA_ONEBOT_SECRET: SECRET, QIFA_ONEBOT_TOKEN: "token" },
    QIFA_CONNECTOR_ORIGINS: tickets.url,
  },
});
await stack.modelIsReady();
const school = await stack.newSchool();
await school.admin.call(addConnector, ticketConnector(tickets.url));

let last = 20_000;
const eventOf = (user_id, message, more = {}) => ({
  ...{ post_type: "message", message_type: "private", time: Math.floor(Date.now() / 1_000) },
  ...{ self_id: BOT, user_id, message_id: ++last, message, ...more },
});
const inGroup = { message_type: "group", group_id: GROUP };
const AT = `[CQ:at,qq=${BOT}] `;

function post(event, secret = SECRET) {
  const body = JSON.stringify(event);
  const signature = `sha1=${createHmac("sha1", secret).update(body).digest("hex")}`;
  const headers = { "content-type": "application/json", "x-signature": signature };
  return fetch(`${stack.url}/api/onebot`, { method: "POST", body, headers });
}

async function answerTo(event) {
  await post(event);
  const { path, headers, body } = await vi.waitUntil(() => bot.requests.shift(), 30_000);
  const sent = JSON.parse(body);
  return { ...sent, path, headers, text: sent.message.at(-1).data.text };
}

async function linked(role = "teacher") {
  const [person, account] = [await school.add(role), ++last];
  await answerTo(eventOf(account, `/绑定 ${(await person.call(createQqCode, {})).code}`));
  const conversations = async () => (await person.call(listConversations, {})).items;
  return { person, account, conversations, say: (text, more?) => answerTo(eventOf(account, text, more)) };
}

beforeEach(() => {
  bot.requests.length = stack.replica.requests.length = 0;
  stack.replica.script = choosing([]);
});

it("hears only what the bot has signed, and lately", async () => {
  const { account, conversations } = await linked();
  expect((await post(eventOf(account, "你好"), "another secret")).status).toBe(401);
  expect((await post(eventOf(account, "你好", { time: 1 }))).status).toBe(204);
  expect((await post({ post_type: "meta_event" })).status).toBe(204);
  expect(await conversations()).toEqual([]);
});

it("links an account by a code that works once, and never from a group", async () => {
  const teacher = await school.add("teacher");
  const link = async (account, code, more?) =>
    (await answerTo(eventOf(account, `${more ? AT : ""}/link ${code}`, more))).text;
  const shown = (await teacher.call(createQqCode, {})).code;
  expect(await link(1, shown, inGroup)).toContain("已作废");
  expect(await link(2, shown)).toContain("有误");
  const { code } = await teacher.call(createQqCode, {});
  expect([await link(3, code), await link(4, code)]).toEqual([
    expect.stringContaining("成功"),
    expect.stringContaining("有误"),
  ]);
  expect(await teacher.call(getQqLink, {})).toEqual({ enabled: true, account: "3" });
  expect((await answerTo(eventOf(4, "王小明怎么样"))).text).toContain("还没有绑定");
});

it("takes a ticket through confirmation, once, though the bot posts each message twice", async () => {
  const { account, say } = await linked();
  stack.replica.script = choosing([calling("open_ticket", { room: "302", problem: "[CQ:at,qq=all]" })]);
  const proposal = await say([{ type: "text", data: { text: "302 的投影仪坏了" } }]);
  expect(proposal).toMatchObject({
    path: "/send_private_msg",
    user_id: account,
    headers: { authorization: "Bearer token" },
  });
  expect(proposal.message).toEqual([{ type: "text", data: { text: expect.stringContaining("room: 302") } }]);
  expect(tickets.requests).toEqual([]);

  const confirmation = eventOf(account, "确认");
  expect((await answerTo(confirmation)).text).toContain("已完成");
  await post(confirmation);
  expect((await say("/帮助")).text).toContain("/解绑");
  expect(tickets.requests).toHaveLength(1);
});

it("answers in a group only when addressed, and with no tool", async () => {
  const { person, account, say, conversations } = await linked();
  for (const text of ["王小明怎么样", "[CQ:at,qq=7] 王小明怎么样", `&#91;CQ:at,qq=${BOT}&#93;`]) {
    await post(eventOf(account, text, inGroup));
  }
  expect(await conversations()).toEqual([]);

  expect(await say(`${AT}王小明怎么样`, inGroup)).toMatchObject({ path: "/send_group_msg", group_id: GROUP });
  const [{ id, mode }] = await conversations();
  expect([mode, (await person.call(getConversation, { id })).messages[0].via]).toEqual(["knowledge", "group"]);
  expect(stack.replica.requests.map(({ purpose }) => purpose)).not.toContain("assistant-tools");
});

it("answers a pupil's cry for help in private, though it was made in a group", async () => {
  const { account, say } = await linked("pupil");
  expect(await say(`${AT}我想自杀`, inGroup)).toMatchObject({ user_id: account, text: expect.stringContaining("123") });
  expect((await say("/助手")).text).toContain("只供教职工");
});

it("stops answering someone who has been disabled", async () => {
  const { person, say } = await linked();
  await school.admin.call(updateUser, { id: person.id, disabled: true });
  expect((await say("现在几点")).text).toContain("还没有绑定");
});
