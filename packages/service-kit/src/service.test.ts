import { rm } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { operation, QifaError, streamOperation } from "#contracts";
import { messageReceived } from "#contracts/events";
import { startMongo } from "#infra/servers/mongo";
import { startNats } from "#infra/servers/nats";
import { gate, joinBus, temporaryFolder } from "#testing";
import { announcement, startService } from "./index.ts";

const dataDir = await temporaryFolder();
let nats = await startNats({ dataDir });
const mongo = await startMongo({ dataDir });
const environment = { NATS_URL: nats.url, MONGODB_URL: mongo.url, QIFA_LOG_LEVEL: "silent" };
const caller = await joinBus(environment, "caller");
const client = caller.kit.asService("school-a");
afterAll(async () => {
  await caller.stop();
  await Promise.all([nats.stop(), mongo.stop()]);
});

const declared = { owner: "owner", summary: "", roles: ["service"], input: z.any(), output: z.any() };
const echo = operation({ ...declared, name: "echo", input: z.object({ text: z.string() }) });
const count = streamOperation({ ...declared, name: "count" });
const conversation = { school: "school-a", key: "c1" };

async function owner() {
  const service = await joinBus(environment, "owner");
  onTestFinished(service.stop);
  return service;
}

async function serving(serve) {
  const service = await owner();
  serve(service.kit);
  await service.kit.nats.flush();
  return service;
}

describe("a call", () => {
  it("carries the caller's school, and a body too large for one NATS message", async () => {
    await serving((kit) => kit.serve(echo, ({ text }, { school }) => ({ text, school })));
    const text = "数".repeat(1_000_000);
    expect(await client.call(echo, { text })).toEqual({ text, school: "school-a" });
  });

  it("is refused for the wrong role or input before the handler runs", async () => {
    await serving((kit) => kit.serve(echo, () => "ran"));
    const stranger = caller.kit.onBehalfOf({ caller: { kind: "operator" } }).asCaller;
    await expect(stranger.call(echo, { text: "" })).rejects.toMatchObject({ code: "forbidden" });
    await expect(client.call(echo, { text: 7 })).rejects.toThrow(/^text: /);
  });

  it("passes on a refusal, but nothing of an unexpected fault", async () => {
    await serving((kit) =>
      kit.serve(echo, ({ text }) => Promise.reject(text ? new QifaError("conflict", text) : new Error("a secret"))),
    );
    await expect(client.call(echo, { text: "taken" })).rejects.toMatchObject({ code: "conflict", message: "taken" });
    await expect(client.call(echo, { text: "" })).rejects.toThrow("Something went wrong on our side.");
  });

  it("holds only declared fields when it is public", async () => {
    const published = { ...echo, route: {}, output: z.object({ statement: z.string() }) };
    await serving((kit) => kit.serve(published, () => ({ statement: "1 + 1", answer: "2" })));
    expect(await client.call(published, { text: "" })).toEqual({ statement: "1 + 1" });
  });

  it("fails at once when nobody serves it", async () => {
    await expect(client.call(echo, { text: "" })).rejects.toMatchObject({ code: "unavailable" });
    await expect(client.stream(count, {}).next()).rejects.toMatchObject({ code: "unavailable" });
  });

  it("is finished by a service that is stopping", async () => {
    const [arrived, allowed] = [gate(), gate()];
    const service = await serving((kit) =>
      kit.serve(echo, async ({ text }) => {
        arrived.open();
        await allowed.opened;
        return text;
      }),
    );
    const answer = client.call(echo, { text: "last one" });
    await arrived.opened;
    const stopped = service.stop();
    allowed.open();
    expect(await answer).toBe("last one");
    await stopped;
  });
});

describe("a stream", () => {
  it("runs no further ahead of its reader than a checkpoint, and stops when the reader leaves", async () => {
    let made = 0;
    const ended = gate();
    await serving((kit) =>
      kit.serveStream(count, async function* () {
        try {
          for (; ; made++) yield { made, padding: "x".repeat(1_000) };
        } finally {
          ended.open();
        }
      }),
    );
    let read = 0;
    for await (const item of client.stream(count, {})) {
      expect(item.made).toBe(read);
      if (++read === 1_000) break;
    }
    await ended.opened;
    expect(made).toBeLessThan(1_300);
  });

  it("delivers what came before a failure", async () => {
    await serving((kit) =>
      kit.serveStream(count, async function* () {
        yield 1;
        throw new QifaError("timeout", "too slow");
      }),
    );
    const stream = client.stream(count, {});
    expect((await stream.next()).value).toBe(1);
    await expect(stream.next()).rejects.toMatchObject({ code: "timeout" });
  });
});

describe("an event", () => {
  async function wipeStore(kit) {
    await nats.stop();
    await rm(join(dataDir, "nats", "jetstream"), { recursive: true });
    nats = await startNats({ dataDir, port: Number(new URL(nats.url).port) });
    const consumers = async () => (await kit.nats.request("$JS.API.CONSUMER.NAMES.QIFA")).json().consumers;
    await expect.poll(consumers).toHaveLength(1);
  }

  it("is delivered again when its handler fails", async () => {
    const { kit } = await owner();
    const tries = [];
    await kit.on(messageReceived, async ({ school, key, data }) => {
      if (tries.push([school, key, data.turn]) === 1) throw new Error("not yet");
    });
    await caller.kit.publish(announcement(messageReceived, conversation, { turn: 4 }));
    await expect.poll(() => tries).toEqual(Array(2).fill(["school-a", "c1", 4]));
  });

  it("from a store that has since been lost is not acknowledged to the new one", async () => {
    const { kit } = await owner();
    const [begun, wiped] = [gate(), gate()];
    await kit.on(messageReceived, async () => {
      begun.open();
      await wiped.opened;
    });
    await kit.publish(announcement(messageReceived, conversation, { turn: 1 }));
    await begun.opened;
    await wipeStore(kit);

    const answers = [];
    kit.nats.subscribe("$JS.ACK.>", { callback: (_, answer) => answers.push(answer.string()) });
    wiped.open();
    await setImmediate();
    await kit.nats.flush();
    expect(answers).toEqual([]);
  });

  it("left in an outbox by a crash is sent, even once NATS has lost its store", async () => {
    const { kit } = await owner();
    const turns = [];
    await kit.on(messageReceived, async ({ data }) => turns.push(data.turn));

    await wipeStore(kit);

    const things = kit.db.collection("things");
    const unsent = { ...announcement(messageReceived, conversation, { turn: 9 }), at: new Date(0) };
    await things.insertOne({ _id: "t", outbox: [unsent] });
    kit.outbox("things");
    await expect.poll(() => turns).toContain(9);
    await expect.poll(() => things.findOne()).toEqual({ _id: "t", outbox: [] });
  });
});

describe("starting", () => {
  const start = (service, extra = {}) =>
    startService({ name: "migrated", settings: z.object({}), start() {}, ...service }, { ...environment, ...extra });

  it("runs each migration once, and refuses data from a newer release", async () => {
    const ran = [];
    const [first, second] = [async () => ran.push(1), async () => ran.push(2)];
    await (await start({ migrations: [first] })).stop();
    await (await start({ migrations: [first, second] })).stop();
    expect(ran).toEqual([1, 2]);
    await expect(start({ migrations: [first] })).rejects.toThrow("written by a newer Qifa");
  });

  it("names a wrong setting", async () => {
    const settings = z.object({ QIFA_PORT: z.coerce.number() });
    await expect(start({ settings }, { QIFA_PORT: "eighty" })).rejects.toThrow("QIFA_PORT");
  });
});
