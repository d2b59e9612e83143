import { describe, expect, it } from "vitest";
import { z } from "zod";
import { embed, getUsage, modelStatus, setSchoolLimits } from "#contracts/inference";
import { askForJson } from "#model";
import { gate, useStack } from "#testing";
import { proxyFor, replicaFor } from "#testing/proxy";

const stack = await useStack({ services: ["gateway", "identity"] });

async function inFrontOf(options = {}, settings = {}) {
  const replica = await replicaFor(options);
  return { replica, proxy: await proxyFor(stack, [replica], settings) };
}

const grade = () =>
  askForJson(stack.kit.asService("a"), {
    priority: "background",
    purpose: "grade",
    messages: [{ role: "user", content: "评分" }],
    maxTokens: 50,
    schema: z.object({ score: z.int() }),
  });

it("streams text, then the model and its usage, with characters whole however the bytes were cut", async () => {
  const { proxy } = await inFrontOf({ script: () => "数学🙂", profile: { splitsCharacters: true } });
  const events = [];
  for await (const event of proxy.stream()) events.push(event);
  expect(events).toEqual([
    ...["数", "学", "🙂"].map((text) => expect.objectContaining({ type: "text", text })),
    { type: "finished", reason: "stop", model: "simulated", usage: { promptTokens: 4, completionTokens: 3 } },
  ]);
});

it("salts the prefix cache by school, and carries the trace on", async () => {
  const { proxy, replica } = await inFrontOf();
  for (const school of ["a", "a", "b"]) await proxy.ask({ school });
  const [first, second, other] = replica.requests.map(({ body }) => body.cache_salt);
  expect(second).toBe(first);
  expect(other).not.toBe(first);
  expect(replica.requests[0].headers.traceparent).toMatch(/^00-\w{32}-\w{16}-/);
});

it("joins tool calls, and asks again for one that was cut off", async () => {
  const given = ['{"name":"三', { name: "三班" }];
  const { proxy } = await inFrontOf({ script: () => ({ toolCalls: [{ name: "find", arguments: given.shift() }] }) });
  const { toolCalls } = await proxy.ask({ tools: [{ name: "find", description: "", parameters: {} }] });
  expect(toolCalls).toEqual([{ id: "call_0", name: "find", arguments: '{"name":"三班"}' }]);
});

it("says at once that prepared replies are answering when there is no model", async () => {
  const proxy = await proxyFor(stack, []);
  await expect(proxy.ask()).rejects.toMatchObject({ code: "unavailable" });
  expect(await stack.anonymous.call(modelStatus, {})).toEqual({ answering: "prepared" });
  expect(await grade()).toEqual({ kind: "unavailable", code: "unavailable" });
});

it("sends safety checks and embeddings to their own pools", async () => {
  const [safety, embedding] = [await replicaFor(), await replicaFor({ embed: (text) => [text.length] })];
  const { proxy, replica } = await inFrontOf(
    {},
    { SAFETY_MODEL_BASE_URL: safety.url, EMBEDDING_BASE_URL: embedding.url },
  );
  await proxy.ask({ priority: "safety" });
  const embedded = await stack.kit.asService("a").call(embed, { priority: "live", purpose: "x", texts: ["a", "bc"] });
  expect([replica.requests.length, safety.requests.length, embedded.vectors]).toEqual([0, 1, [[1], [2]]]);
});

describe("reasoning", () => {
  it.each(["reasoning", "reasoning_content", "tagged", "closing-tag"])("is kept back in its %s form", async (form) => {
    const script = ({ schemaName }) => (schemaName ? { score: 4 } : "你打算怎么开始？");
    const { proxy } = await inFrontOf({ script, profile: { thinking: form } });
    expect((await proxy.ask()).text).toBe("你打算怎么开始？");
    expect(await grade()).toMatchObject({ kind: "answered", value: { score: 4 } });
  });

  it("fails the call when it is never closed", async () => {
    const { proxy } = await inFrontOf({ script: () => "<think>答案是 7。" });
    await expect(proxy.stream().next()).rejects.toMatchObject({ code: "unavailable" });
  });

  it("fails the call when a replica starts to think unannounced, and is kept back from then on", async () => {
    const { proxy } = await inFrontOf({ script: () => "先算出来是 7。</think>你打算怎么开始？" });
    const read = async () => {
      let text = "";
      for await (const event of proxy.stream()) text += event.text ?? "";
      return text;
    };
    await expect(read()).rejects.toMatchObject({ code: "unavailable" });
    expect(await read()).toBe("你打算怎么开始？");
  });
});

describe("asking for JSON", () => {
  it("asks once more after prose, and reads an object in a code fence", async () => {
    const replies = ["写得不错。", '```json\n{"score": 3}\n```'];
    await inFrontOf({ script: () => replies.shift() });
    expect(await grade()).toMatchObject({ kind: "answered", value: { score: 3 } });
  });

  it("asks again when the answer breaks off", async () => {
    async function* brokenOff() {
      yield '{"sco';
      yield { fault: "disconnect" };
    }
    const replies = [brokenOff(), { score: 3 }];
    await inFrontOf({ script: () => replies.shift() });
    expect(await grade()).toMatchObject({ kind: "answered", value: { score: 3 } });
  });

  it("gives no value when the second answer does not fit either", async () => {
    const { replica } = await inFrontOf({ script: () => ({ score: "好" }) });
    expect(await grade()).toEqual({ kind: "unreadable" });
    expect(replica.requests).toHaveLength(2);
  });
});

describe.each([true, false])("a long prompt (the replica counts tokens: %s)", (counts) => {
  const turns = Array.from({ length: 41 }, (_, n) => ({
    role: n % 2 ? "assistant" : "user",
    content: `${n}${"题".repeat(100)}`,
  }));
  const messages = [{ role: "system", content: "规则" }, ...turns];

  it(counts ? "loses its oldest turns to fit the context" : "is refused once, with no second try", async () => {
    const { proxy, replica } = await inFrontOf({ profile: { contextTokens: 2048, vllmExtras: counts } });
    if (counts) {
      await proxy.ask({ messages });
      const sent = replica.requests[0].messages;
      expect([sent[0], sent.at(-1)]).toEqual([messages[0], messages.at(-1)]);
    } else {
      await expect(proxy.ask({ messages })).rejects.toMatchObject({ code: "too_large" });
      expect(replica.requests).toHaveLength(1);
    }
  });
});

describe("an impersonal request", () => {
  it("is made once for a class, even when the first to ask leaves", async () => {
    const held = gate();
    const { proxy, replica } = await inFrontOf({ script: () => held.opened.then(() => "先读题。") });
    const first = new AbortController();
    proxy.ask({ impersonal: true, purpose: "opener", signal: first.signal });
    const others = Array.from({ length: 39 }, () => proxy.ask({ impersonal: true, purpose: "opener" }));
    const opener = async () => (await proxy.operator.call(getUsage, {})).items.find((row) => row.purpose === "opener");
    await expect.poll(opener).toMatchObject({ sharedReplies: 39 });
    first.abort();
    await proxy.pool();
    held.open();
    expect(new Set((await Promise.all(others)).map(({ text }) => text))).toEqual(new Set(["先读题。"]));
    await proxy.ask({ impersonal: true });
    expect(replica.requests).toHaveLength(1);
  });

  it("is never shared with another school, nor is any request that is not marked so", async () => {
    const { proxy, replica } = await inFrontOf();
    for (const asked of [{ impersonal: true }, { impersonal: true, school: "b" }, {}, {}]) await proxy.ask(asked);
    expect(replica.requests).toHaveLength(4);
    await expect(proxy.ask({ impersonal: true, conversationId: "c" })).rejects.toMatchObject({ code: "invalid_input" });
  });
});

it("accounts tokens by school and purpose, and past a quota refuses all but safety checks", async () => {
  const { proxy } = await inFrontOf({ script: () => "好的" });
  const { id: school, admin } = await stack.newSchool();
  await stack.operator.call(setSchoolLimits, { school, dailyTokens: 12, dailyTokensByPurpose: { summary: 6 } });
  const overQuota = { code: "rate_limited", retryAfterSeconds: expect.any(Number) };

  await proxy.ask({ school, purpose: "summary" });
  await expect(proxy.ask({ school, purpose: "summary" })).rejects.toMatchObject(overQuota);
  await proxy.ask({ school, purpose: "reply" });
  await expect(proxy.ask({ school, purpose: "reply" })).rejects.toMatchObject(overQuota);
  await proxy.ask({ school, purpose: "verdict", priority: "safety" });
  await proxy.ask({ school: "another" });

  const spent = { school, promptTokens: 4, completionTokens: 2 };
  expect((await admin.call(getUsage, {})).items).toMatchObject([
    { ...spent, purpose: "reply", requests: 2, failures: 1 },
    { ...spent, purpose: "summary", requests: 2, failures: 1 },
    { ...spent, purpose: "verdict", requests: 1, failures: 0 },
  ]);
  await expect(admin.call(setSchoolLimits, { school })).rejects.toMatchObject({ code: "forbidden" });
});
