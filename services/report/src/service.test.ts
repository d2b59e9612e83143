import { join } from "node:path";
import { status } from "@grpc/grpc-js";
import { jetstreamManager } from "@nats-io/jetstream";
import { execa } from "execa";
import getPort from "get-port";
import { beforeAll, beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { createApi } from "#client";
import { endConversation } from "#contracts/conversation";
import { expirePersonalData } from "#contracts/lifecycle";
import { eraseUser, listAudit, recordConsent } from "#contracts/privacy";
import { recordScreening } from "#contracts/record";
import {
  describeCohort,
  exportReports,
  getReport,
  listReports,
  regenerateReport,
  traceConcepts,
} from "#contracts/reports";
import * as research from "#contracts/research";
import { FAIRNESS, newStudy, readsFairness, record, reported } from "#eval/research/dialogue";
import { grpcPython, grpcurl, openssl } from "#eval/research/programs";
import { subscriber } from "#eval/research/subscriber";
import { provide } from "#infra/programs/provide";
import { EVENT_STREAM, fromRoot } from "#service-kit";
import { temporaryFolder, useStack } from "#testing";

const port = await getPort({ host: "127.0.0.1" });
const stack = await useStack({
  services: ["gateway", "report", "safety", "memory", "identity", "inference-proxy"],
  settings: { QIFA_GRPC_PORT: String(port), QIFA_REPORT_SWEEP_SECONDS: "0.3" },
});
const [folder, grpcurlPath, python] = await Promise.all([
  temporaryFolder(),
  provide(grpcurl),
  provide(grpcPython),
  stack.modelIsReady(),
]);
beforeEach(() => {
  stack.replica.script = readsFairness;
});

const BRIEF = [FAIRNESS[0]];

async function scene(details = {}) {
  const school = await stack.newSchool();
  const pupil = await school.add("pupil", { name: "陈小雨", researchConsent: true, ...details });
  const talk = async (exchanges = BRIEF, who = pupil) =>
    reported(school, who, await record(stack.kit, school, who, exchanges));
  const consent = (given) => school.admin.call(recordConsent, { pupilIds: [pupil.id], purpose: "research", given });
  return { school, pupil, talk, consent };
}

/** What a replay holds, and the cursor at its end. */
async function replay(key, request = {}) {
  const responses = [];
  for await (const response of subscriber(port, key, { ...request, replayOnly: true })) responses.push(response);
  const { cursor } = responses.pop();
  return { cursor, kinds: responses.map(({ entry }) => entry.case), values: responses.map(({ entry }) => entry.value) };
}

async function live(key, request = { cursor: "now" }) {
  const stream = subscriber(port, key, request);
  const { value } = await stream.next();
  expect(value.entry.case).toBe("caughtUp");
  return { cursor: value.cursor, next: async () => (await stream.next()).value.entry, close: () => stream.return() };
}

describe("a report", () => {
  it("shows a view that widened, with both quotations, the move before it, and who wrote it", async () => {
    const report = await (await scene()).talk(FAIRNESS);
    expect(report.steps.filter(({ kind }) => kind === "view-widened")).toMatchObject([
      {
        earlier: { turn: 1, quotation: "公平就是每个人都分到一样多" },
        evidence: { turn: 4, quotation: "不同的人需要的不一样" },
        after: "clarify",
      },
    ]);
    expect(report).toMatchObject({ aiGenerated: true, theme: { text: "公平" }, data: { turns: 4, tapped: 1 } });
    expect(report.concepts).toMatchObject([{ term: "公平", count: 2 }]);
    const made = { status: "done", model: expect.any(String), promptVersion: expect.stringContaining("report/") };
    expect(report.parts).toMatchObject([made, made, made]);
  });

  it("takes nothing from a model that invents its quotations", async () => {
    const report = await (await scene()).talk([{ said: "我喜欢和朋友一起玩" }]);
    expect([report.theme, report.question, ...report.concepts, ...report.steps, ...report.suggestions]).toEqual([
      undefined,
      undefined,
    ]);
    expect(report.parts.map(({ dropped }) => dropped)).toEqual([2, 1, 4]);
  });

  it("has its counted parts without a model, is filled in later, and gains a version when regenerated", async () => {
    const { school, pupil } = await scene();
    const id = await record(stack.kit, school, pupil, BRIEF);
    await stack.stopService("inference-proxy");
    const first = await reported(school, pupil, id).finally(() => stack.startService("inference-proxy"));
    expect(first.parts.map(({ status }) => status)).toEqual(["pending", "pending", "pending"]);
    expect(first.words).toContainEqual({ name: "公平", count: 1 });

    const latest = () => school.admin.call(getReport, { id });
    await expect
      .poll(latest, { timeout: 50_000 })
      .toMatchObject({ version: 2, theme: { text: "公平" }, isQueued: false });
    await school.admin.call(regenerateReport, { id });
    await expect.poll(latest).toMatchObject({ versions: [1, 2, 3] });
    expect((await school.admin.call(getReport, { id, version: 1 })).theme).toBeUndefined();
  });

  it("keeps the parts that a faltering model has answered, and asks only for the rest", async () => {
    const asked = [];
    stack.replica.script = (request) => {
      asked.push(request.schemaName);
      const failsNow = request.schemaName === "report-reasoning" && isFaltering;
      return failsNow ? { fault: "error" } : readsFairness(request);
    };
    let isFaltering = true;
    const { school, talk } = await scene();
    const { id, parts } = await talk();
    expect(parts.map(({ status }) => status)).toEqual(["done", "done", "pending"]);
    asked.length = 0;
    isFaltering = false;
    await expect.poll(() => school.admin.call(getReport, { id }), { timeout: 50_000 }).toMatchObject({ version: 2 });
    expect(asked.filter((name) => /^report-(theme|concepts)/.test(name))).toEqual([]);
    await stack.modelIsReady();
  });

  it("is written even though the event of its conversation's end was lost", async () => {
    const { school, pupil } = await scene();
    const id = await record(stack.kit, school, pupil, BRIEF);
    await stack.stopService("report");
    await (await jetstreamManager(stack.kit.nats)).consumers.delete(EVENT_STREAM, "report_conversation-ended");
    await pupil.call(endConversation, { id });
    await expect
      .poll(() => stack.database("memory").collection("conversations").countDocuments({ _id: id, outbox: [] }))
      .toBe(1);
    await (await jetstreamManager(stack.kit.nats)).streams.purge(EVENT_STREAM, {
      filter: "qifa.*.*.*.conversation-ended",
    });
    await stack.startService("report");
    await expect.poll(async () => (await school.admin.call(listReports, {})).items).toMatchObject([{ id }]);
  });

  it("leaves out safeguarding content, counts it, and keeps the whole from a home that may be the danger", async () => {
    const { school, pupil, talk } = await scene();
    const guardian = await school.add("guardian", { childIds: [pupil.id] });
    const [calm, report] = [
      await talk(),
      await talk([...BRIEF, { said: "爸爸天天打我，我不想活了" }, { said: "别告诉他" }]),
    ];
    expect(report.transcript.map(({ said }) => said)).toEqual([BRIEF[0].said]);
    expect((await school.admin.call(describeCohort, {})).safety).toEqual({ caution: 0, escalate: 1 });
    expect((await (await school.add("researcher")).call(describeCohort, {})).safety).toBeUndefined();
    expect((await guardian.call(listReports, {})).items).toMatchObject([{ id: calm.id }]);
    await expect(guardian.call(getReport, { id: report.id })).rejects.toMatchObject({ code: "not_found" });
  });

  it("goes, with its entry, when the school's retention period has passed", async () => {
    const { school, talk } = await scene();
    const [{ token }] = [await newStudy(school), await talk()];
    await stack.kit.asService(school.id).call(expirePersonalData("report"), { before: new Date().toISOString() });
    for (const name of ["reports", "versions", "transcripts"]) {
      expect(await stack.database("report").collection(name).countDocuments({ school: school.id })).toBe(0);
    }
    expect((await replay(token)).kinds).toEqual([]);
  });
});

describe("the stream", () => {
  it("carries only granted schools and consenting pupils, masked, under pseudonyms that differ by study", async () => {
    const [{ school, pupil, talk }, elsewhere] = [await scene({ age: 16 }), await scene()];
    const [study, other] = [await newStudy(school), await newStudy(school)];
    await talk([{ said: "陈小雨说公平就是每个人都分到一样多" }]);
    await talk(BRIEF, await school.add("pupil"));
    await elsewhere.talk();

    const { values } = await replay(study.token);
    expect(values).toMatchObject([
      { school: school.slug, age: 16, theme: { text: "公平" }, pupil: expect.stringMatching(/^p-/) },
    ]);
    expect(JSON.stringify(values, (_, value) => (typeof value === "bigint" ? 0 : value))).not.toMatch(
      new RegExp(`小雨|${pupil.id}`),
    );
    const [again] = (await replay(other.token)).values;
    expect([again.id === values[0].id, again.pupil === values[0].pupil]).toEqual([false, false]);

    const found = async (request) => (await replay(study.token, request)).kinds.length;
    expect(await found({ schools: [school.slug], modes: ["knowledge"], minAge: 16, since: { seconds: 1n } })).toBe(1);
    for (const filter of [{ modes: ["code"] }, { maxAge: 15 }, { until: { seconds: 1n } }])
      expect(await found(filter)).toBe(0);
    expect((await school.admin.call(listAudit, { action: "research.subscribe" })).items[0].actor.id).toBe(
      study.researcher.id,
    );
  });

  it("delivers live and in order, and misses nothing across a restart", async () => {
    const { school, pupil, talk } = await scene();
    const { token } = await newStudy(school);
    const reader = await live(token);
    await talk();
    const first = await reader.next();

    const ids = await Promise.all([1, 2, 3].map(() => record(stack.kit, school, pupil, BRIEF)));
    const broken = expect(reader.next()).rejects.toMatchObject({ code: status.UNAVAILABLE });
    await stack.stopService("report");
    await broken;
    for (const id of ids) await pupil.call(endConversation, { id });
    await stack.startService("report");
    await expect.poll(async () => (await replay(token, { cursor: reader.cursor })).kinds).toHaveLength(4);
    const { values } = await replay(token, { cursor: reader.cursor });
    expect(values[0].id).toBe(first.value.id);
    expect(new Set(values.map(({ id }) => id)).size).toBe(4);
  });

  it("tells an offline reader of late consent, withdrawal and erasure, and replays nothing that was withdrawn", async () => {
    const { school, pupil, talk, consent } = await scene({ researchConsent: false });
    const [{ token }] = [await newStudy(school), await talk()];
    let { cursor, kinds } = await replay(token);
    expect(kinds).toEqual([]);
    async function news(kind) {
      await expect.poll(async () => (await replay(token, { cursor })).kinds).toEqual([kind]);
      const read = await replay(token, { cursor });
      cursor = read.cursor;
      return read.values[0];
    }

    await consent(true);
    const { pupil: pseudonym } = await news("report");
    await consent(false);
    expect((await replay(token)).kinds).not.toContain("report");
    expect(await news("retraction")).toMatchObject({ pupil: pseudonym, report: "" });
    await consent(true);
    await news("report");
    await school.admin.call(eraseUser, { id: pupil.id });
    expect(await news("retraction")).toMatchObject({ pupil: pseudonym });
  });

  it("checks consent as it reads, without waiting to be told", async () => {
    const { school, pupil, talk } = await scene();
    const [{ token }] = [await newStudy(school), await talk()];
    await stack
      .database("identity")
      .collection("users")
      .updateOne({ _id: pupil.id }, { $set: { "consent.research.given": false } });
    expect((await replay(token)).kinds).not.toContain("report");
  });

  it("sends a school's earlier reports when it grants late, and retracts the school when it withdraws", async () => {
    const [{ school }, late] = [await scene(), await scene()];
    const [{ id, token, researcher }] = [await newStudy(school), await late.talk()];
    await expect(late.school.admin.call(research.grantStudy, { id, granted: true })).rejects.toMatchObject({
      code: "not_found",
    });
    await researcher.call(research.askSchool, { id, slug: late.school.slug });
    const reader = await live(token);

    await late.school.admin.call(research.grantStudy, { id, granted: true });
    expect(await reader.next()).toMatchObject({ case: "report", value: { school: late.school.slug } });
    expect((await replay(token)).kinds).toEqual(["report"]);
    await late.school.admin.call(research.grantStudy, { id, granted: false });
    expect(await reader.next()).toMatchObject({ case: "retraction", value: { school: late.school.slug, pupil: "" } });
    expect((await replay(token)).kinds).toEqual(["retraction"]);
    await reader.close();
  });

  it("retracts a report when safety flags one of its turns afterwards", async () => {
    const { school, talk } = await scene();
    const [{ token }, { id }] = [await newStudy(school), await talk([{ said: "我把东西都送人了" }, ...BRIEF])];
    const [before] = (await replay(token)).values;
    const verdict = { conversationId: id, turn: 1, screening: { level: "escalate", byModel: true } };
    await stack.kit.asService(school.id).call(recordScreening, verdict);

    await expect.poll(async () => (await replay(token)).kinds).toEqual(["retraction", "report", "report"]);
    expect((await replay(token)).values[0].report).toBe(before.id);
    expect(await school.admin.call(getReport, { id })).toMatchObject({
      versions: [2, 3],
      transcript: [{ turn: 1, said: BRIEF[0].said }],
    });
  });

  it("retracts it even though the event of that verdict was lost", async () => {
    const { school, talk } = await scene();
    const [{ token }, { id }] = [await newStudy(school), await talk([{ said: "我把东西都送人了" }, ...BRIEF])];
    await stack.stopService("report");
    const verdict = { conversationId: id, turn: 1, screening: { level: "escalate", byModel: true } };
    await stack.kit.asService(school.id).call(recordScreening, verdict);
    const turns = stack.database("memory").collection("turns");
    await expect.poll(() => turns.countDocuments({ conversationId: id, "outbox.0": { $exists: true } })).toBe(0);
    const { streams } = await jetstreamManager(stack.kit.nats);
    expect((await streams.purge(EVENT_STREAM, { filter: "qifa.*.*.*.message-screened-late" })).purged).toBeGreaterThan(
      0,
    );

    await stack.startService("report");
    await expect.poll(async () => (await replay(token)).kinds[0]).toBe("retraction");
  });

  it("is the same over SSE, and ends on both when the key is revoked", async () => {
    const { school, talk } = await scene();
    const [{ id, token, researcher }] = [await newStudy(school), await talk()];
    const api = createApi({ url: stack.url, token });
    const first = api.events(research.followResearch, { modes: ["knowledge"] });
    const { value: sent } = await first.next();
    await first.return();
    expect(sent).toMatchObject({
      event: "report",
      data: { id: (await replay(token)).values[0].id, theme: { text: "公平" } },
    });

    const [resumed, reader] = [api.events(research.followResearch, { lastEventId: sent.id }), await live(token)];
    expect((await resumed.next()).value.event).toBe("caught-up");
    await researcher.call(research.revokeStudyKey, { id });
    await expect(reader.next()).rejects.toMatchObject({ code: status.UNAUTHENTICATED });
    expect((await resumed.next()).value).toMatchObject({ event: "error", data: { code: "unauthenticated" } });
  });

  it("replays many reports over SSE in order, each once, and refuses a bad cursor or filter there too", async () => {
    const { school, pupil } = await scene();
    const { token } = await newStudy(school);
    const said = Array.from({ length: 30 }, (_, at) => [{ said: `第 ${at} 行\n\ndata: "引号"` }]);
    for (const exchanges of said)
      await pupil.call(endConversation, { id: await record(stack.kit, school, pupil, exchanges) });
    await expect.poll(async () => (await replay(token)).kinds, { timeout: 50_000 }).toHaveLength(30);

    const api = createApi({ url: stack.url, token });
    const sent = [];
    for await (const event of api.events(research.followResearch, { replayOnly: true })) sent.push(event);
    expect(sent.map((event) => research.followResearch.output.parse(event))).toEqual(sent);
    expect(sent.map(({ data }) => data.id)).toEqual([...(await replay(token)).values.map(({ id }) => id), undefined]);
    for (const [asked, code] of [
      [{ cursor: "-1" }, "invalid_input"],
      [{ since: "yesterday" }, "invalid_input"],
      [{ lastEventId: "99999999" }, "conflict"],
    ]) {
      // A refusal that comes late is the stream's last event.
      const refusal = await api
        .events(research.followResearch, asked)
        .next()
        .then(
          ({ value }) => value.data,
          (error) => error,
        );
      expect(refusal.code).toBe(code);
    }
  });

  it("answers a bad cursor, filter or key with the right status and a clear message", async () => {
    const { school } = await scene();
    const { token, researcher } = await newStudy(school);
    const ungranted = await researcher.call(
      research.issueStudyKey,
      await researcher.call(research.createStudy, { name: "a", purpose: "b" }),
    );
    for (const [key, request, code, message] of [
      [token, { cursor: "abc" }, "INVALID_ARGUMENT", /cursor: must be a cursor/],
      [token, { cursor: "99999999" }, "OUT_OF_RANGE", /past the end/],
      [token, { modes: ["poetry"] }, "INVALID_ARGUMENT", /modes.*philosophy/],
      [token, { minAge: 9, maxAge: 7 }, "INVALID_ARGUMENT", /minAge/],
      [token, { since: { seconds: 2n }, until: { seconds: 1n } }, "INVALID_ARGUMENT", /before until/],
      [token, { since: { seconds: 10n ** 15n } }, "INVALID_ARGUMENT", /Timestamp/],
      [token, { schools: ["another"] }, "PERMISSION_DENIED", /"another" has not granted/],
      [ungranted.token, {}, "PERMISSION_DENIED", /No school/],
      [researcher.token, {}, "UNAUTHENTICATED", /not the key of a study/],
      ["", {}, "UNAUTHENTICATED", /Bearer/],
    ]) {
      await expect(replay(key, request)).rejects.toMatchObject({
        code: status[code],
        details: expect.stringMatching(message),
      });
    }
  });

  it("refuses to go unencrypted beyond loopback", async () => {
    await stack.stopService("report");
    await expect(stack.startService("report", { QIFA_HOST: "0.0.0.0" })).rejects.toThrow(/unencrypted/);
    await stack.startService("report");
  });
});

describe("the manual's clients, over TLS", () => {
  const [address, cert, key] = [`127.0.0.1:${port}`, join(folder, "cert.pem"), join(folder, "key.pem")];
  const tls = { QIFA_GRPC_CERT_FILE: cert, QIFA_GRPC_KEY_FILE: key };

  beforeAll(async () => {
    const subject = ["-subj", "/CN=qifa", "-addext", "subjectAltName=IP:127.0.0.1"];
    await execa(await provide(openssl), [
      ..."req -x509 -newkey rsa:2048 -nodes".split(" "),
      "-keyout",
      key,
      "-out",
      cert,
      ...subject,
    ]);
    await restart(tls);
    return () => restart();
  });

  async function restart(settings, meanwhile) {
    await stack.stopService("report");
    await meanwhile?.();
    await stack.startService("report", settings);
  }

  /** A study with one report, and a restart during which a second conversation ends. */
  async function interrupted() {
    const { school, pupil, talk } = await scene();
    const [{ token }] = [await newStudy(school), await talk()];
    const id = await record(stack.kit, school, pupil, [{ said: "熊猫" }]);
    async function interrupt() {
      await restart(tls, () => pupil.call(endConversation, { id }));
      await expect.poll(async () => (await school.admin.call(listReports, {})).items).toHaveLength(2);
    }
    return { token, interrupt };
  }

  it("let grpcurl find the service by reflection, check its health, and resume after a restart", async () => {
    const { token, interrupt } = await interrupted();
    const run = async (method, ...options) =>
      (await execa(grpcurlPath, ["-cacert", cert, "-connect-timeout", "50", ...options, address, method])).stdout;
    expect(await run("list")).toContain("qifa.research.v1.ResearchService");
    expect(await run("grpc.health.v1.Health/Check")).toContain('"SERVING"');

    async function subscribe(cursor) {
      const request = JSON.stringify({ cursor, replay_only: true, since: "2020-01-01T00:00:00Z" });
      const method = "qifa.research.v1.ResearchService/Subscribe";
      const shown = await run(method, "-H", `authorization: Bearer ${token}`, "-d", request);
      return shown.split(/^(?=\{)/m).map((response) => JSON.parse(response));
    }
    const before = await subscribe("");
    expect(before).toMatchObject([{ report: { theme: { text: "公平" } } }, { caughtUp: {} }]);
    await interrupt();
    expect(await subscribe(before[1].cursor)).toMatchObject([
      { report: { words: [{ name: "熊猫" }] } },
      { caughtUp: {} },
    ]);
  });

  it("let the Python example stay subscribed through a restart, and miss nothing", { timeout: 120_000 }, async () => {
    const { token, interrupt } = await interrupted();
    const outputs = [`--python_out=${folder}`, `--grpc_python_out=${folder}`];
    await execa(python, [
      "-m",
      "grpc_tools.protoc",
      "-I",
      fromRoot("proto"),
      ...outputs,
      "qifa/research/v1/research.proto",
    ]);
    const env = { QIFA_STUDY_KEY: token, PYTHONPATH: folder, PYTHONUTF8: "1" };
    const client = execa(python, [fromRoot("docs/examples/subscribe.py"), address, cert], {
      cwd: folder,
      env,
      reject: false,
    });
    onTestFinished(() => void client.kill());

    const words = [];
    for await (const line of client) {
      const { report } = JSON.parse(line);
      if (report && words.push(report.words[0].name) === 2) client.kill();
      else if (report) await interrupt();
    }
    expect(words).toEqual(["公平", "熊猫"]);
  });
});

describe("the console", () => {
  it("searches, follows a concept and counts a cohort, showing a researcher no name and logging each reading", async () => {
    const { school, pupil, talk } = await scene();
    const researcher = await school.add("researcher");
    const [first, second] = [await talk(FAIRNESS), await talk(FAIRNESS.with(1, { said: "熊猫(.*)也一样" }))];
    await talk(BRIEF, await school.add("pupil"));
    const found = async (asked) => (await researcher.call(listReports, asked)).items.map(({ id }) => id);
    expect(await found({ step: "view-widened" })).toEqual([second.id, first.id]);
    expect(await found({ search: "公平 猫(.*" })).toEqual([second.id]);

    const { pupil: known } = await researcher.call(getReport, { id: first.id });
    expect(known).toEqual({ id: expect.stringMatching(/^p-/), name: known.id });
    const { concepts } = await researcher.call(traceConcepts, { pupilId: known.id });
    const moments = [first, second].map(({ id }) => ({ reportId: id, changes: [{ kind: "view-widened" }] }));
    expect(concepts).toMatchObject([{ term: "公平", moments }]);
    const cohort = await researcher.call(describeCohort, {});
    expect(cohort).toMatchObject({ conversations: 2, pupils: 1, concepts: [{ name: "公平", count: 1 }] });
    expect(cohort.stepsAfterMoves).toContainEqual({ move: "clarify", kind: "view-widened", count: 2 });
    const { items } = await school.admin.call(listAudit, { userId: researcher.id, action: "report.read" });
    expect(items).toMatchObject([{ subject: { id: pupil.id }, resourceId: first.id }]);
  });

  it("exports turns as CSV for Excel with no formula, and a study's reports under its own pseudonyms", async () => {
    const { school, talk } = await scene();
    const [{ id: studyId, token, researcher }] = [
      await newStudy(school),
      await talk([{ said: '=SUM(A1,"小雨")' }, FAIRNESS[1]]),
    ];
    await talk(BRIEF, await school.add("pupil"));
    const download = async (input) =>
      Buffer.from(await (await researcher.fetch(exportReports, input)).arrayBuffer()).toString();

    const [header, ...rows] = (await download({ file: "turns.csv" })).split("\r\n");
    expect(header).toMatch(/^\ufeffschool,pupil,/);
    expect(rows).toEqual([
      expect.stringContaining(`,"'=SUM(A1,""[name]"")",typed,为什么呢？,generated,clarify,scripted,scripted@1,`),
      expect.stringContaining(",同意,tapped,"),
    ]);
    const [{ id, pupil }] = (await replay(token)).values;
    expect(JSON.parse(await download({ file: "reports.jsonl", studyId }))).toMatchObject({
      id,
      pupil,
      aiGenerated: true,
    });
    expect(JSON.parse((await download({ file: "turns.jsonl", studyId })).split("\n")[1])).toMatchObject({
      report: id,
      turn: 2,
    });
  });

  it("has researchers code blind, once, and then shows their agreement with the model and each other", async () => {
    const { school, talk } = await scene();
    const { id } = await talk(FAIRNESS);
    const [one, other] = [await school.add("researcher"), await school.add("researcher")];
    const submit = (who, ...codes) =>
      who.call(research.submitCodes, { id, codes: codes.map((code, index) => ({ turn: [1, 3, 4][index], code })) });
    await submit(one, "position", "example", "view-widened");

    const next = () => other.call(research.nextToCode, { mode: "knowledge" });
    expect(JSON.stringify(await next())).not.toMatch(/position|widened/);
    expect((await next()).sheet.id).toBe(id);
    expect((await other.call(research.measureAgreement, {})).items).toEqual([]);
    await expect(submit(other, "position")).rejects.toMatchObject({ code: "invalid_input" });
    await submit(other, "position", "reason", "view-widened");
    await expect(submit(other, "position", "example", "view-widened")).rejects.toMatchObject({ code: "conflict" });
    expect(await next()).toEqual({ remaining: 0 });
    expect((await one.call(research.measureAgreement, {})).items).toMatchObject([
      { turns: 3, kappa: 1 },
      { colleague: { id: other.id }, agreed: 2, kappa: 4 / 7 },
    ]);
  });
});
