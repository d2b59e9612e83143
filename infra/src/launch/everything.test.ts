import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import getPort from "get-port";
import { afterAll, beforeAll, expect, it } from "vitest";
import { createApi } from "#client";
import { listHomework } from "#contracts/assignments";
import { getConversation, listConversations, sendMessage } from "#contracts/conversation";
import { DEMO_SCHOOL } from "#contracts/demo";
import { enterByLink, signIn } from "#contracts/identity";
import { listIncidents } from "#contracts/incidents";
import { listStuck } from "#contracts/insight";
import { listDocuments } from "#contracts/knowledge";
import { listReports } from "#contracts/reports";
import { startReplica } from "#eval/replica/replica";
import { openChat } from "#eval/stack/chat";
import { installationAt } from "#eval/stack/stack";
import { fromRoot } from "#service-kit";
import { gate } from "#testing";

// One installation goes through these tests in order, as real processes.
const folder = mkdtempSync(join(tmpdir(), "qifa-"));
const port = await getPort({ host: "127.0.0.1" });
const url = `http://127.0.0.1:${port}`;
const replica = await startReplica();
const operatorToken = crypto.randomUUID();
const launched = [];

function qifa(...args) {
  const fromSource = ["--import", createRequire(import.meta.url).resolve("tsx"), "--conditions=source"];
  const child = execa("node", [...fromSource, fromRoot("infra/src/cli.ts"), ...args], {
    cwd: folder,
    env: { MODEL_BASE_URL: replica.url, QIFA_DATA_DIR: "data", QIFA_PORT: undefined, QIFA_DEMO: undefined },
    all: true,
    reject: false,
    forceKillAfterDelay: false,
  });
  launched.push(child);
  return child;
}

function start() {
  const child = qifa("start");
  let output = "";
  return new Promise((resolve, reject) => {
    child.all.on("data", (chunk) => {
      output += chunk;
      if (output.includes("Qifa is ready")) resolve({ child, output });
    });
    child.then(() => reject(new Error(output)));
  });
}

const childrenOf = (pid) => readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").trim().split(" ");
const commandOf = (pid) => (existsSync(`/proc/${pid}`) ? readFileSync(`/proc/${pid}/cmdline`, "utf8") : "");
const signInsIn = (output) => /Username +Password.*\n(.+\n)+/.exec(output)[0];

/** Scripts a reply that stops after its first sentence until it is let go, and waits until the pupil has that. */
async function stopInMidReply(id) {
  const rest = gate();
  replica.script = ({ schema }) =>
    schema
      ? undefined
      : (async function* () {
          yield "我们先一起读一读题目。你看";
          await rest.opened;
          yield "到了什么？";
        })();
  const events = pupil.events(sendMessage, { conversationId: chat.id, id, text: "我不知道从哪里开始" });
  let shown = await events.next();
  while (shown.value.event !== "text") shown = await events.next();
  replica.script = undefined;
  return { events, shown: shown.value.data.text, letGo: rest.open };
}

let running: Awaited<ReturnType<typeof start>>;
let pupil: ReturnType<typeof createApi>;
let chat: ReturnType<typeof openChat>;

beforeAll(async () => {
  const settings = [`QIFA_PORT=${port}`, `QIFA_OPERATOR_TOKEN=${operatorToken}`, "MODEL_BASE_URL=none"];
  writeFileSync(join(folder, ".env"), [...settings, "EMBEDDING_BASE_URL=none", "QIFA_PROT=1"].join("\n"));
  running = await start();
});

afterAll(async () => {
  for (const child of launched) child.kill("SIGKILL");
  await Promise.all([...launched, replica.close()]);
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

it("prints where each setting came from, and no secret", () => {
  expect(running.output).toMatch(new RegExp(`QIFA_PORT +\\(\\.env\\) +${port}`));
  expect(running.output).toMatch(/MODEL_BASE_URL +\(environment, overriding \.env\) +http/);
  expect(running.output).toContain("QIFA_PROT is set, but nothing reads it");
  expect(running.output).not.toContain(operatorToken);
  expect(running.output).not.toContain(readFileSync(join(folder, "data/mongodb/password"), "utf8"));
});

it("prints a link that opens the sample lesson once", async () => {
  const link = { token: /\/enter#(\S+)/.exec(running.output)[1] };
  const { token, path } = await createApi({ url }).call(enterByLink, link);
  pupil = createApi({ url, token });
  chat = openChat(pupil, path.split("/").at(-1));
  expect(await pupil.call(getConversation, { id: chat.id })).toMatchObject({ mode: "maths", messages: [] });
  await expect(createApi({ url }).call(enterByLink, link)).rejects.toMatchObject({ code: "unauthenticated" });
});

it("gives every role of the demo school something to look at", async () => {
  async function as(username) {
    const password = new RegExp(`^ +${username} +(\\S+)`, "m").exec(signInsIn(running.output))[1];
    return createApi({ url, ...(await createApi({ url }).call(signIn, { school: DEMO_SCHOOL, username, password })) });
  }
  for (const [username, list, count] of [
    ["pupil", listHomework, 1],
    ["child", listConversations, 2],
    ["teacher", listStuck, 1],
    ["teacher", listDocuments, 2],
    ["guardian", listReports, 2],
    ["researcher", listReports, 3],
    ["counsellor", listIncidents, 1],
  ]) {
    const api = await as(username);
    const found = async () => (await api.call(list, {})).items;
    await expect
      .poll(found, { timeout: 90_000, interval: 500, message: `${username}: ${list.name}` })
      .toHaveLength(count);
  }
}, 240_000);

it("refuses a second start on the same data folder, and names the first", async () => {
  const second = await qifa("start");
  expect(second.exitCode).toBe(1);
  expect(second.all).toContain(`already running on ${join(folder, "data")}, as process ${running.child.pid}`);
});

it("after kill -9 in mid-reply, leaves no child and gives every acknowledged message exactly one reply", async () => {
  await chat.say("这道题怎么做？", { id: "answered" });
  const { shown } = await stopInMidReply("cut-off");
  const waiting = await pupil.fetch(sendMessage, { conversationId: chat.id, id: "waiting", text: "是 3 吗？" });
  expect(waiting.status).toBe(200);

  const first = running;
  const children = childrenOf(first.child.pid);
  expect(children.map(commandOf).join()).toMatch(/mongod/);
  first.child.kill("SIGKILL");
  await expect.poll(() => children.map(commandOf).filter(Boolean)).toEqual([]);
  running = await start();

  const finished = async () => (await chat.messages()).filter(({ status }) => status && status !== "streaming");
  await expect.poll(finished, { timeout: 90_000 }).toHaveLength(3);
  const messages = await chat.messages();
  const ids = ["answered", "cut-off", "waiting"];
  expect(messages.filter(({ role }) => role === "user").map(({ id }) => id)).toEqual(ids);
  expect(messages.filter(({ role }) => role === "tutor").map(({ replyTo }) => replyTo)).toEqual(ids);
  expect(messages.find(({ replyTo }) => replyTo === "cut-off").text).toContain(shown);
  expect(signInsIn(running.output)).toBe(signInsIn(first.output));

  const { admin: stranger } = await installationAt(url, operatorToken).newSchool();
  expect((await stranger.fetch(getConversation, { id: chat.id })).status).toBe(404);
}, 240_000);

it("starts MongoDB again when it dies", async () => {
  process.kill(Number(childrenOf(running.child.pid).find((pid) => commandOf(pid).includes("mongod"))), "SIGKILL");
  await expect.poll(() => chat.messages(), { timeout: 50_000 }).toHaveLength(6);
});

it("on SIGTERM finishes the reply in hand, then stops everything", async () => {
  const { events, shown, letGo } = await stopInMidReply("last");
  const children = childrenOf(running.child.pid);
  running.child.kill("SIGTERM");
  await new Promise((resolve) =>
    running.child.stdout.on("data", (chunk) => `${chunk}`.includes("Stopping") && resolve()),
  );
  letGo();

  let text = shown;
  for await (const { event, data } of events) if (event === "text") text += data.text;
  expect(text).toContain("你看到了什么？");
  expect((await running.child).exitCode).toBe(0);
  expect(children.map(commandOf).filter(Boolean)).toEqual([]);
});
