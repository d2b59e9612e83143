import { describe, expect, it } from "vitest";
import { listReplicas } from "#contracts/inference";
import { gate, useStack } from "#testing";
import { proxyFor, replicaFor } from "#testing/proxy";

const stack = await useStack({ services: [] });
const replicas = (count, options) => Promise.all(Array.from({ length: count }, () => replicaFor(options)));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const served = (all) => all.map(({ requests }) => requests.length);

function holding() {
  const { opened, open } = gate();
  return { open, script: () => opened.then(() => "好") };
}

describe("the queue", () => {
  it("keeps the last slot for safety, and tells a draft that it waits", async () => {
    const replica = await replicaFor({ script: ({ purpose }) => (purpose === "verdict" ? "好" : { fault: "hang" }) });
    const proxy = await proxyFor(stack, [replica], { MODEL_SLOTS: "3" });
    times(2, () => proxy.ask());
    await expect.poll(() => replica.requests).toHaveLength(2);
    const third = proxy.stream({ waitMs: 60_000 });
    expect((await third.next()).value).toEqual({ type: "queued" });
    expect((await proxy.ask({ priority: "safety", purpose: "verdict" })).text).toBe("好");
    expect((await proxy.pool()).schools).toEqual([
      { school: "a", running: 2, waiting: { safety: 0, live: 1, background: 0 } },
    ]);
    await third.return();
  });

  it("never starts a draft that is past its deadline", async () => {
    const { script, open } = holding();
    const replica = await replicaFor({ script });
    const proxy = await proxyFor(stack, [replica], { MODEL_SLOTS: "1" });
    const first = proxy.ask();
    await expect(proxy.ask({ waitMs: 20 })).rejects.toMatchObject({ code: "timeout" });
    open();
    await first;
    await proxy.ask();
    expect(replica.requests).toHaveLength(2);
  });

  it("turns away a flood past its bound, and serves another school next", async () => {
    const { script, open } = holding();
    const replica = await replicaFor({ script });
    const proxy = await proxyFor(stack, [replica], { MODEL_SLOTS: "1" });
    const flood = times(502, () => proxy.ask({ school: "flood", waitMs: 60_000 }));
    await expect(flood.at(-1)).rejects.toMatchObject({ code: "rate_limited" });
    const quiet = proxy.ask({ school: "quiet", purpose: "quiet" });
    await expect.poll(async () => (await proxy.pool()).schools).toHaveLength(2);
    open();
    await quiet;
    expect(replica.requests[1].purpose).toBe("quiet");
  });

  it("leaves half the slots free of background work", async () => {
    const replica = await replicaFor({ script: () => ({ fault: "hang" }) });
    const proxy = await proxyFor(stack, [replica]);
    times(12, () => proxy.ask({ priority: "background" }));
    await expect
      .poll(async () => (await proxy.pool()).schools)
      .toMatchObject([{ running: 5, waiting: { background: 7 } }]);
  });

  it("frees every slot and stops the replica when callers leave, whether waiting, before or after a token", async () => {
    async function* script({ prompt }) {
      if (prompt === "1") yield "先";
      yield { fault: "hang" };
    }
    const replica = await replicaFor({ script });
    const proxy = await proxyFor(stack, [replica]);
    const leavers = times(30, () => new AbortController());
    for (const [n, { signal }] of leavers.entries()) proxy.ask({ text: String(n % 2), signal });
    await expect.poll(() => replica.stats.running).toBe(9);
    for (const leaver of leavers) leaver.abort();
    await expect.poll(proxy.pool).toMatchObject({ schools: [], replicas: [{ running: 0, state: "ready" }] });
    await expect.poll(() => replica.stats.running).toBe(0);
  });
});

describe("routing", () => {
  it("keeps each conversation on one replica, and spreads a class evenly", async () => {
    const all = await replicas(4);
    const proxy = await proxyFor(stack, all);
    for (let turn = 0; turn < 3; turn++) {
      for (let n = 0; n < 20; n++) await proxy.ask({ conversationId: `c${n}`, text: `c${n}`, group: "class" });
    }
    const pupils = all.map(({ requests }) => new Set(requests.map(({ prompt }) => prompt)).size);
    expect(pupils.reduce((a, b) => a + b)).toBe(20);
    expect(Math.max(...pupils)).toBeLessThanOrEqual(6);
  });

  it("spills over when a conversation's replica is full, and fills replicas by their size", async () => {
    const { script, open } = holding();
    const all = await replicas(2, { script });
    const proxy = await proxyFor(stack, all, { MODEL_SLOTS: "2,6" });
    const asked = times(12, () => proxy.ask({ conversationId: "c", priority: "safety" }));
    await expect.poll(() => served(all)).toEqual([2, 6]);
    open();
    await Promise.all(asked);
    expect(all.map(({ stats }) => stats.mostAtOnce)).toEqual([2, 6]);
  });

  it("keeps limits and affinity across two instances, and takes back the slots of one that stops", async () => {
    const all = await replicas(2);
    const first = await proxyFor(stack, all, { MODEL_SLOTS: "4" });
    const second = await proxyFor(stack, all, { MODEL_SLOTS: "4" });
    const instances = async () => (await first.operator.call(listReplicas, {})).instances;
    await expect.poll(instances).toBe(2);
    for (let n = 0; n < 40; n++) await first.ask({ conversationId: `c${n % 8}`, text: `c${n % 8}`, group: "class" });
    expect(all.flatMap(({ requests }) => [...new Set(requests.map(({ prompt }) => prompt))])).toHaveLength(8);

    async function burst() {
      const { script, open } = holding();
      for (const replica of all) replica.script = script;
      const asked = times(80, (n) => first.ask({ conversationId: `d${n}`, priority: "safety" }));
      await expect.poll(() => all.map(({ stats }) => stats.running)).toEqual([4, 4]);
      open();
      await Promise.all(asked);
    }
    await burst();
    await second.stop();
    await burst();
    expect(all.map(({ stats }) => stats.mostAtOnce)).toEqual([4, 4]);
  });
});

describe("faults", () => {
  it("sends nothing to a replica until it has loaded", async () => {
    const replica = await replicaFor({ condition: "loading" });
    const proxy = await proxyFor(stack, [replica]);
    await expect(proxy.ask()).rejects.toMatchObject({ code: "unavailable" });
    replica.condition = "healthy";
    await expect.poll(() => proxy.ask()).toMatchObject({ reason: "stop" });
  });

  it.each(["hung", "dead", "erroring"])("moves requests off a %s replica, and probes it back in", async (condition) => {
    const [bad, good] = await replicas(2);
    const proxy = await proxyFor(stack, [bad, good], { MODEL_FIRST_TOKEN_MS: "250", MODEL_READ_MS: "2000" });
    bad.condition = condition;
    await Promise.all(times(8, (n) => proxy.ask({ conversationId: `c${n}`, priority: n % 2 ? "live" : "background" })));
    await expect.poll(proxy.states).toEqual(["out", "ready"]);
    bad.condition = "healthy";
    await expect.poll(proxy.states).toEqual(["ready", "ready"]);
  });

  it("waits for the warm-up of a lone replica that has only just come up", async () => {
    const replica = await replicaFor({ script: () => "好", profile: { firstTokenMs: 400 } });
    replica.condition = "dead";
    const proxy = await proxyFor(stack, [replica]);
    replica.condition = "healthy";
    expect(await proxy.ask()).toMatchObject({ text: "好" });
  });

  it("waits for a slow replica when it is the only one", async () => {
    const replica = await replicaFor({ profile: { firstTokenMs: 150 } });
    const proxy = await proxyFor(stack, [replica], { MODEL_FIRST_TOKEN_MS: "20" });
    await proxy.ask();
    expect(replica.requests).toHaveLength(1);
  });

  it("gives up after three tries, each on another replica", async () => {
    const all = await replicas(4, { script: () => ({ fault: "error" }) });
    const proxy = await proxyFor(stack, all);
    await expect(proxy.ask()).rejects.toMatchObject({ code: "unavailable" });
    expect(served(all).sort()).toEqual([0, 1, 1, 1]);
  });

  it.each(["error", "disconnect", "truncate", "hang"])(
    "never retries after output has gone out (%s)",
    async (fault) => {
      async function* script() {
        yield "先";
        yield { fault };
      }
      const all = await replicas(2, { script });
      const proxy = await proxyFor(stack, all, fault === "hang" ? { MODEL_READ_MS: "1000" } : {});
      const stream = proxy.stream();
      expect((await stream.next()).value).toMatchObject({ type: "text", text: "先" });
      await expect(stream.next()).rejects.toMatchObject({ code: "unavailable" });
      expect(served(all).sort()).toEqual([0, 1]);
    },
  );
});
