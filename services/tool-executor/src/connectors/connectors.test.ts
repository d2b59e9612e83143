import iconv from "iconv-lite";
import { beforeEach, expect, it } from "vitest";
import { addConnector, listConnectors, replaceConnector, testConnector } from "#contracts/connectors";
import { callTool, decideToolCall, getToolCall } from "#contracts/tools";
import { gate, useStack } from "#testing";
import { ticketConnector, useReceiver } from "#testing/assistant";
import { closeAbandoned } from "../tools/confirmation.ts";

const [system, listed, unlisted] = [await useReceiver(), await useReceiver(), await useReceiver()];
const stack = await useStack({
  services: ["gateway", "tool-executor", "identity"],
  settings: { QIFA_CONNECTOR_ORIGINS: `${system.url},${listed.url}` },
});
const school = await stack.newSchool();
const [{ admin }, teacher] = [school, await school.add("teacher")];
const strategy = stack.kit.asService(school.id);
const database = stack.database("tool-executor");
const SECRET = 'robot:pa"ss/w+rd';

let count = 0;
async function connect(changed = {}) {
  const definition = { ...ticketConnector(system.url), name: `tool_${++count}`, parameters: [], ...changed };
  const { id } = await admin.call(addConnector, definition);
  const test = (values = {}) => admin.call(testConnector, { id, arguments: values, confirmed: true });
  const asking = { userId: teacher.id, language: "en", conversationId: id, turn: 1, tool: definition.name } as const;
  const propose = () => strategy.call(callTool, { ...asking, arguments: "{}" });
  return { id, definition, test, propose };
}
const reading = { method: "GET", changes: false };
const confirm = ({ id }, userId = teacher.id) =>
  strategy.call(decideToolCall, { id, userId, language: "en", confirmed: true });

beforeEach(() => {
  for (const receiver of [system, listed, unlisted]) {
    receiver.requests.length = 0;
    receiver.respond = () => ({});
  }
});

it.each([
  [{ url: unlisted.url }, "QIFA_CONNECTOR_ORIGINS"],
  [{ url: system.url.replace("//", "//user:password@") }, "QIFA_CONNECTOR_ORIGINS"],
  [{ url: `${system.url}/{room}` }, "{room} must be a required parameter"],
  [{ name: "current_time" }, "built-in"],
  [{ method: "DELETE", changes: false }, "always needs confirmation"],
  [{ authentication: { kind: "bearer" } }, "secret"],
])("refuses a connector with %j", async (changed, reason) => {
  await expect(connect(changed)).rejects.toThrow(reason);
});

it("keeps a value inside its place in the address", async () => {
  const parameters = [{ name: "room" }, { name: "day" }];
  const { test } = await connect({ ...reading, url: `${system.url}/rooms/{room}/slots`, parameters });
  await test({ room: "三/2?x=1#", day: "a&b=c" });
  for (const room of ["..", "../admin"]) expect((await test({ room, day: "1" })).status).toBe("invalid");
  expect(system.requests).toMatchObject([{ path: "/rooms/%E4%B8%89%2F2%3Fx%3D1%23/slots?day=a%26b%3Dc" }]);
});

it.each([
  [{ kind: "bearer" }, { headers: { authorization: `Bearer ${SECRET}` } }],
  [{ kind: "basic" }, { headers: { authorization: `Basic ${btoa(SECRET)}` } }],
  [{ kind: "header", name: "X-Key" }, { headers: { "x-key": SECRET } }],
  [{ kind: "query", name: "key" }, { path: `/tickets?key=${encodeURIComponent(SECRET)}` }],
])("sends a secret as %j, and neither stores nor shows it, even when it is echoed", async (authentication, sent) => {
  system.respond = (request) => ({ body: request });
  const call = await (await connect({ authentication, secret: SECRET })).test();
  expect(system.requests).toMatchObject([sent]);
  expect(call.output).toContain("***");
  const stored = await Promise.all(["calls", "connectors"].map((name) => database.collection(name).find().toArray()));
  expect(JSON.stringify([call, stored, await admin.call(listConnectors, {})])).not.toMatch(/w(\+|%2B)rd|cm9ib3Q6/);
});

it("keeps a secret through an edit, but not through a move to another origin", async () => {
  const { id, definition, test } = await connect({ authentication: { kind: "bearer" }, secret: SECRET });
  const edit = (url) => admin.call(replaceConnector, { ...definition, id, url, secret: undefined });
  await edit(`${system.url}/v2`);
  await expect(edit(listed.url)).rejects.toThrow("secret");
  await test();
  expect(system.requests).toMatchObject([{ path: "/v2", headers: { authorization: `Bearer ${SECRET}` } }]);
});

it("follows a redirect only to a listed origin, and leaves the secret behind", async () => {
  const { test } = await connect({ ...reading, authentication: { kind: "header", name: "X-Key" }, secret: SECRET });
  const redirectTo = async (location) => {
    system.respond = () => ({ status: 302, headers: { location } });
    return (await test()).status;
  };
  expect(await redirectTo(listed.url)).toBe("done");
  expect(listed.requests[0].headers).not.toHaveProperty("x-key");
  expect([await redirectTo(unlisted.url), await redirectTo("/again")]).toEqual(["failed", "failed"]);
  expect(unlisted.requests).toEqual([]);
});

it("takes no sign-in page for a change that was made", async () => {
  system.respond = ({ method }) => (method === "POST" ? { status: 302, headers: { location: "/login" } } : {});
  expect((await (await connect()).test()).status).toBe("unknown");
});

it("puts errors in the school's words, whether they come as a status or in a field", async () => {
  const errors = [
    { code: "404", message: "没有这间教室" },
    { code: "40001", message: "令牌已过期" },
  ];
  const { test } = await connect({ errors, success: { field: "errcode", value: "0" } });
  const summaries = [];
  for (const response of [
    { status: 404 },
    { body: { errcode: 40001 } },
    { status: 500, body: "at Db.query" },
    { body: { errcode: 0 } },
  ]) {
    system.respond = () => response;
    summaries.push((await test()).summary);
  }
  expect(summaries).toEqual([
    "没有这间教室",
    "令牌已过期",
    "“Open a ticket”返回了错误（500）。",
    "“Open a ticket”已完成。",
  ]);
});

it("cuts a long result between characters, with a notice", async () => {
  system.respond = () => ({ body: "𠮷".repeat(1_000_000) });
  const { output, views } = await (await connect(reading)).test();
  expect(views[0].text).toBe(`${"𠮷".repeat(2_000)}\n[结果过长，已在 2,000 字处截断。]`);
  expect([...output.slice(0, output.lastIndexOf("\n"))]).toHaveLength(2_000);
});

it("reads GBK, and keeps every digit of a long id", async () => {
  const body = iconv.encode('{"id": 1790000000000000123, "状态": "已受理"}', "gbk");
  system.respond = () => ({ headers: { "content-type": "application/json; charset=GBK" }, body });
  expect((await (await connect()).test()).views[0].rows).toEqual([["1790000000000000123", "已受理"]]);
});

it("tests a connector that changes something only when told to", async () => {
  await expect(admin.call(testConnector, { id: (await connect()).id })).rejects.toThrow("real change");
  expect(system.requests).toEqual([]);
});

it("holds one proposal for a turn that is planned twice, and lets only its own caller confirm it", async () => {
  const { propose } = await connect();
  const [first, second] = [await propose(), await propose()];
  expect(second.id).toBe(first.id);
  await expect(confirm(first, admin.id)).rejects.toMatchObject({ code: "not_found" });
  await Promise.all(Array.from({ length: 10 }, () => confirm(first)));
  expect(system.requests).toHaveLength(1);
});

it("sends nothing if the connector was changed after the proposal", async () => {
  const { id, definition, propose } = await connect();
  const proposed = await propose();
  await admin.call(replaceConnector, { ...definition, id, url: `${system.url}/close-all` });
  expect([(await confirm(proposed)).status, system.requests]).toEqual(["cancelled", []]);
});

it("never resends a change that a dead instance had begun", async () => {
  const proposed = await (await connect()).propose();
  const calls = database.collection("calls");
  await calls.updateOne({ _id: proposed.id }, { $set: { status: "running", startedAt: new Date(0) } });
  expect((await confirm(proposed)).summary).toContain("will not send it again");
  await closeAbandoned({ calls, kit: { settings: { QIFA_TOOL_TIMEOUT_MS: 10_000 } } });
  expect((await teacher.call(getToolCall, { id: proposed.id })).status).toBe("unknown");
  expect(system.requests).toEqual([]);
});

it("gives up on a silent system, and obeys a list that the operator has shortened", async () => {
  const [read, change, elsewhere] = [await connect(reading), await connect(), await connect({ url: listed.url })];
  await stack.stopService("tool-executor");
  await stack.startService("tool-executor", { QIFA_TOOL_TIMEOUT_MS: "300", QIFA_CONNECTOR_ORIGINS: system.url });
  system.respond = () => gate().opened;
  const calls = await Promise.all([read, change, elsewhere].map(({ test }) => test()));
  expect(calls.map(({ status }) => status)).toEqual(["failed", "unknown", "failed"]);
  expect(listed.requests).toEqual([]);
});
