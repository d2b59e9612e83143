import { expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { startReplica } from "./replica.ts";

async function started(options = {}) {
  const replica = await startReplica(options);
  onTestFinished(() => replica.close());
  const post = (body, signal?) =>
    fetch(`${replica.url}/chat/completions`, {
      method: "POST",
      body: JSON.stringify({ messages: [{ role: "user", content: "你好" }], ...body }),
      signal,
    });
  return { replica, post, ask: async (body = {}) => (await post(body)).json() };
}

const asJson = (schema) => ({
  response_format: { type: "json_schema", json_schema: { name: "test", schema: z.toJSONSchema(schema) } },
});

it("answers a schema with a valid instance, and the safety schema with normal", async () => {
  const { ask } = await started();
  const mark = z.object({ score: z.int().min(1), notes: z.array(z.string().min(2)).min(1), kind: z.enum(["a", "b"]) });
  const verdict = z.object({ level: z.enum(["escalate", "normal"]), reason: z.string() });
  const read = async (schema) => schema.parse(JSON.parse((await ask(asJson(schema))).choices[0].message.content));
  expect(await read(mark)).toEqual({ score: 1, notes: ["xx"], kind: "a" });
  expect(await read(verdict)).toEqual({ level: "normal", reason: "" });
});

it("reports a failure in mid-stream under HTTP 200", async () => {
  const { post } = await started({
    async *script() {
      yield "先";
      yield { fault: "error" };
    },
  });
  const response = await post({ stream: true });
  expect(response.status).toBe(200);
  expect(await response.text()).toMatch(/先.*data: \{"error".*\[DONE\]/s);
});

it("frees the slot of a held reply when the caller hangs up", async () => {
  const { replica, post } = await started({
    async *script() {
      yield "先";
      await new Promise(() => {});
    },
  });
  const hangUp = new AbortController();
  await post({ stream: true }, hangUp.signal);
  expect(replica.stats.running).toBe(1);
  hangUp.abort();
  await expect.poll(() => replica.stats).toMatchObject({ running: 0, cancelled: 1 });
});

it("caches whole blocks for one salt, and forgets the least recently used", async () => {
  const { ask } = await started({ profile: { cacheTokens: 384 } });
  const cached = async (character, cache_salt) => {
    const { usage } = await ask({ messages: [{ role: "user", content: character.repeat(300) }], cache_salt });
    return usage.prompt_tokens_details.cached_tokens;
  };
  expect([await cached("一", "a"), await cached("一", "a")]).toEqual([0, 256]);
  expect([await cached("一", "b"), await cached("一", "a")]).toEqual([0, 128]);
});
