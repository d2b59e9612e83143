import getPort from "get-port";
import OpenAI from "openai";
import { expect, it } from "vitest";
import { createKey } from "#contracts/identity";
import { getUsage } from "#contracts/inference";
import { useStack } from "#testing";
import { proxyFor, replicaFor } from "#testing/proxy";

const stack = await useStack({ services: ["gateway", "identity"] });
const hello = { model: "simulated", messages: [{ role: "user", content: "你好" }] };

async function front(options = {}, count = 1) {
  const replicas = await Promise.all(Array.from({ length: count }, () => replicaFor(options)));
  const port = await getPort({ host: "127.0.0.1" });
  const proxy = await proxyFor(stack, replicas, { QIFA_PROXY_PORT: String(port), EMBEDDING_BASE_URL: replicas[0].url });
  const baseURL = `http://127.0.0.1:${port}/v1`;
  const clientWith = (apiKey) => new OpenAI({ baseURL, apiKey, maxRetries: 0 });
  return {
    proxy,
    replicas,
    replica: replicas[0],
    baseURL,
    clientWith,
    openai: clientWith(stack.settings.QIFA_OPERATOR_TOKEN),
  };
}

it("lists models, completes and embeds", async () => {
  const { openai } = await front({ script: () => "你好，同学。", embed: () => [0.5, 0.25] });
  expect((await openai.models.list()).data).toMatchObject([{ id: "simulated" }]);
  expect(await openai.chat.completions.create(hello)).toMatchObject({
    object: "chat.completion",
    choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", content: "你好，同学。" } }],
    usage: { prompt_tokens: 4, completion_tokens: 6 },
  });
  expect((await openai.embeddings.create({ model: "simulated", input: "题" })).data[0].embedding).toEqual([0.5, 0.25]);
});

it("streams, with a usage chunk only for those who ask", async () => {
  const { openai } = await front({ script: () => "数学", profile: { splitsCharacters: true } });
  async function chunks(more) {
    const all = [];
    for await (const chunk of await openai.chat.completions.create({ ...hello, stream: true, ...more }))
      all.push(chunk);
    return all;
  }
  expect((await chunks({})).map(({ choices }) => choices[0].delta.content).join("")).toBe("数学");
  const counted = await chunks({ stream_options: { include_usage: true } });
  expect(counted.at(-1)).toMatchObject({ choices: [], usage: { completion_tokens: 2 } });
});

it.each(["reasoning", "tagged", "closing-tag"])(
  "passes unknown fields in, and %s thoughts out apart",
  async (thinking) => {
    const { openai, replica } = await front({ script: () => "好", profile: { thinking } });
    const asked = { ...hello, chat_template_kwargs: { enable_thinking: true }, top_k: 5 };
    const apart = { content: "好", reasoning: "先算出来是 7。" };
    // The first whole reply is streamed from the replica. A later one need not be.
    for (const _ of [1, 2])
      expect((await openai.chat.completions.create(asked)).choices[0].message).toMatchObject(apart);
    expect(replica.requests[0].body).toMatchObject(asked);

    const streamed = { content: "", reasoning: "" };
    for await (const { choices } of await openai.chat.completions.create({ ...asked, stream: true })) {
      for (const field of ["content", "reasoning"]) streamed[field] += choices[0].delta[field] ?? "";
    }
    expect(streamed).toEqual(apart);
  },
);

it("returns whole tool calls", async () => {
  const toolCalls = ["一", "二"].map((name) => ({ name: "find_class", arguments: { name } }));
  const { openai } = await front({ script: () => ({ toolCalls }) });
  const { message } = (await openai.chat.completions.create(hello)).choices[0];
  expect(message.tool_calls.map((call) => call.function)).toEqual([
    { name: "find_class", arguments: '{"name":"一"}' },
    { name: "find_class", arguments: '{"name":"二"}' },
  ]);
});

it("accounts a school's key to that school, and refuses a sign-in token or none", async () => {
  const { clientWith, baseURL } = await front();
  const { id, admin } = await stack.newSchool();
  const { token } = await admin.call(createKey, { name: "教务系统" });
  await clientWith(token).chat.completions.create(hello);
  expect((await admin.call(getUsage, {})).items).toMatchObject([{ school: id, purpose: "api-chat", requests: 1 }]);
  await expect(clientWith(admin.token).models.list()).rejects.toMatchObject({ status: 401 });
  expect((await fetch(`${baseURL}/models`)).status).toBe(401);
});

it("keeps a session on one replica", async () => {
  const { openai, replicas } = await front({}, 3);
  for (let n = 0; n < 6; n++) {
    const messages = [{ role: "user", content: `第 ${n} 问` }];
    await openai.chat.completions.create({ ...hello, messages }, { headers: { "X-Session-ID": "one" } });
  }
  expect(replicas.map(({ requests }) => requests.length).sort()).toEqual([0, 0, 6]);
});

it("passes on a replica's refusal without trying another", async () => {
  const { openai, replicas, proxy } = await front({ profile: { contextTokens: 1000 } }, 2);
  await expect(openai.chat.completions.create({ ...hello, max_tokens: 2000 })).rejects.toThrow(/400.*maximum context/);
  await expect(openai.chat.completions.create({ ...hello, model: "other" })).rejects.toMatchObject({ status: 404 });
  expect(replicas.flatMap(({ requests }) => requests)).toHaveLength(1);
  expect(await proxy.states()).toEqual(["ready", "ready"]);
});

it.each([
  ["{", 400],
  ["null", 400],
  [`{"messages":[{"role":"user","content":"${"题".repeat(3_000_000)}"}]}`, 413],
  ['{"messages":[]}', 400],
  [`{"messages":[{"role":"user"}],"x":${"[".repeat(5000)}${"]".repeat(5000)}}`, 400],
])("refuses a bad body in OpenAI's error form (%#)", async (body, status) => {
  const { baseURL, replica } = await front();
  const headers = { authorization: `Bearer ${stack.settings.QIFA_OPERATOR_TOKEN}`, "content-type": "application/json" };
  const response = await fetch(`${baseURL}/chat/completions`, { method: "POST", headers, body });
  expect([response.status, (await response.json()).error.type]).toEqual([status, "invalid_request_error"]);
  expect(replica.requests).toEqual([]);
});

it("reports a failure in mid-stream, and hides it from a caller who has had no output", async () => {
  let isBroken = true;
  async function* script() {
    yield "先";
    if (isBroken) {
      isBroken = false;
      yield { fault: "error" };
    }
  }
  const { openai } = await front({ script });
  await expect(openai.chat.completions.stream(hello).finalContent()).rejects.toThrow(/The model failed/);
  isBroken = true;
  expect((await openai.chat.completions.create(hello)).choices[0].message.content).toBe("先");
});

it.each([true, false])("cancels at the replica when the client leaves (streaming: %s)", async (stream) => {
  async function* script() {
    yield "先";
    yield { fault: "hang" };
  }
  const { openai, replica, proxy } = await front({ script });
  const leaving = new AbortController();
  openai.chat.completions.create({ ...hello, stream }, { signal: leaving.signal }).catch(() => {});
  await expect.poll(() => replica.requests).toHaveLength(1);
  leaving.abort();
  await expect.poll(() => replica.stats).toMatchObject({ running: 0, cancelled: 1 });
  await expect.poll(proxy.pool).toMatchObject({ schools: [], replicas: [{ running: 0 }] });
});
