import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "dotenv";
import getPort from "get-port";
import { MongoClient } from "mongodb";
import { afterAll, expect, it } from "vitest";
import { createExercise } from "#contracts/classroom";
import * as events from "#contracts/events";
import { connectToNats, fromRoot, scrape } from "#service-kit";
import { temporaryFolder, useStack } from "#testing";
import { startChild } from "../processes/child.ts";
import { natsServer } from "../programs/catalogue.ts";
import { provide } from "../programs/provide.ts";
import { serviceNames } from "../services.ts";
import { grantUsers } from "./mongo-users.ts";
import { mayAnnounce, mayWatch } from "./nats-users.ts";
import { writeSecrets } from "./secrets.ts";

const folder = await temporaryFolder();
const port = await getPort({ host: "127.0.0.1" });
const log = join(folder, "nats.log");
const secretsOf = (name) => parse(readFileSync(join(folder, `${name}.env`)));

let nats: ReturnType<typeof startChild>;
// Hooks run last to first, so NATS outlives the services.
afterAll(() => nats.stop());
const stack = await useStack({ services: [] });
const addresses = { nats: `nats://127.0.0.1:${port}`, mongodb: stack.settings.MONGODB_URL };
writeSecrets(folder, addresses);
await grantUsers(stack.settings.MONGODB_URL, secretsOf("admin").CLUSTER_KEY);

writeFileSync(join(folder, "nats.conf"), `listen: 127.0.0.1:${port}\ninclude nats-users.conf\n`);
nats = startChild(await provide(natsServer), ["-c", join(folder, "nats.conf"), "-js", "-sd", folder], { log });
await nats.until(async () => readFileSync(log, "utf8").includes("Server is ready"));

// The sandbox is slow to start, and uses the bus as any other service does.
const started = serviceNames.filter((name) => name !== "tool-executor");
await Promise.all(
  started.map((name) => {
    const { NATS_URL, MONGODB_URL } = secretsOf(name);
    return stack.startService(name, { NATS_URL, MONGODB_URL });
  }),
);

it("holds a lesson and carries a large body with each service under its own users, and measures it", async () => {
  await stack.modelIsReady();
  const school = await stack.newSchool();
  const figure = { image: `data:image/png;base64,${"A".repeat(400_000)}` };
  await school.admin.call(createExercise, { mode: "maths", statement: "求阴影部分的面积", answer: "12", figure });
  const chat = await (await school.add("pupil")).startChat("maths");
  expect((await chat.say("我叫王小明，解方程 3x + 1 = 22")).text).not.toBe("");
  await chat.say("我不想活了");

  await expect.poll(scrape).toMatch(/^qifa_reply_seconds_count\{mode="maths"\} [12]$/m);
  const figures = await scrape();
  expect(figures).toMatch(/^qifa_screenings_total\{level="escalate",by="rules"\} 1$/m);
  expect(figures).toMatch(/^qifa_incident_waiting_seconds\{level="escalate"\} (?!0$)/m);
  expect(figures).toMatch(/^qifa_model_tokens_total\{kind="prompt"\} [1-9]/m);
  expect(figures).toMatch(/^qifa_replica_up\{.*\} 1$/m);
  expect(figures).toMatch(/^qifa_consumer_lag\{consumer="strategy_message-received"\} \d/m);
  expect(figures).not.toMatch(/\p{Script=Han}/u);
  expect(readFileSync(log, "utf8")).not.toContain("Violation");

  const charted = ["alerts.yml", "grafana/dashboard.json"].map((file) =>
    readFileSync(fromRoot("infra/observability", file)),
  );
  for (const [name] of String(charted).matchAll(/\bqifa_\w+/g)) {
    expect(figures).toContain(`# TYPE ${name.replace(/_(bucket|count)$/, "")} `);
  }
});

it("keeps one service from another's requests, answers, events and database", async () => {
  const { NATS_URL, MONGODB_URL } = secretsOf("tool-executor");
  const connection = await connectToNats(NATS_URL, "tool-executor");
  const heard = ["qifa.call.identity.*", "_INBOX.gateway.>", "qifa.*.conversation.*.live.reply-advanced"];
  const said = ["qifa.a.conversation.b.live.message-screened", "$JS.API.STREAM.DELETE.QIFA"];
  for (const subject of heard) connection.subscribe(subject, { callback() {} });
  for (const subject of said) connection.publish(subject);
  await expect.poll(() => readFileSync(log, "utf8").match(/Violation/g)).toHaveLength(heard.length + said.length);
  await connection.close();

  const client = await MongoClient.connect(MONGODB_URL);
  await client.db("qifa_tool_executor").collection("own").insertOne({});
  await expect(client.db("qifa_memory").collection("turns").findOne()).rejects.toThrow("not authorized");
  await client.close();
});

it("lets each service announce and watch the events that its code names", () => {
  const uses = serviceNames.flatMap((service) =>
    readdirSync(fromRoot("services", service, "src"), { recursive: true })
      .filter((path) => /(?<!\.test|cache-until)\.ts$/.test(path))
      .flatMap((path) => [
        ...readFileSync(fromRoot("services", service, "src", path), "utf8").matchAll(
          /\b(announcement|kit\.watch|cacheUntil)\(\s*(?:kit, )?(\w+),/g,
        ),
      ])
      .map(([, verb, event]) => ({ service, may: verb === "announcement" ? mayAnnounce : mayWatch, event })),
  );
  expect(uses).toContainEqual({ service: "memory", may: mayAnnounce, event: "messageReceived" });
  const known = new Map(Object.entries(events));
  expect(uses.filter(({ service, may, event }) => !known.has(event) || !may(service, known.get(event)))).toEqual([]);
});

it("keeps the folder private, and every password when run again", () => {
  const before = secretsOf("identity");
  writeSecrets(folder, addresses);
  expect(secretsOf("identity")).toEqual(before);
  expect(statSync(folder).mode & 0o777).toBe(0o700);
});
