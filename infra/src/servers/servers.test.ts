import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { jetstreamManager } from "@nats-io/jetstream";
import { connect } from "@nats-io/transport-node";
import { MongoClient } from "mongodb";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { startMongo } from "./mongo.ts";
import { startNats } from "./nats.ts";

const dataDir = await mkdtemp(join(tmpdir(), "qifa 数据 "));
afterAll(() => rm(dataDir, { recursive: true }));

it("serves JetStream to the holder of the URL and to nobody else", async () => {
  const nats = await startNats({ dataDir });
  onTestFinished(nats.stop);
  const { host, username, password } = new URL(nats.url);

  const connection = await connect({ servers: host, user: username, pass: password });
  expect(await (await jetstreamManager(connection)).getAccountInfo()).toMatchObject({ streams: 0 });
  await connection.close();
  await expect(connect({ servers: host })).rejects.toThrow(/authorization/i);
});

it("keeps MongoDB's data, behind its password, when another program has taken its port", async () => {
  const first = await startMongo({ dataDir });
  onTestFinished(first.stop);
  const writer = new MongoClient(first.url);
  await writer.db().collection("notes").insertOne({ text: "配方" });
  await writer.close();
  await first.stop();

  const squatter = createServer((socket) => socket.destroy()).listen(Number(new URL(first.url).port), "127.0.0.1");
  onTestFinished(() => void squatter.close());
  const second = await startMongo({ dataDir });
  onTestFinished(second.stop);
  const reader = new MongoClient(second.url);
  const stranger = new MongoClient(`mongodb://${new URL(second.url).host}/qifa?directConnection=true`);
  expect(await reader.db().collection("notes").findOne()).toMatchObject({ text: "配方" });
  await expect(stranger.db().collection("notes").findOne()).rejects.toThrow(/authentication/);
  await Promise.all([reader.close(), stranger.close()]);
});
