import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Double, Long } from "mongodb";
import { describe, expect, it } from "vitest";
import { listUsers } from "#contracts/people";
import { eraseUser } from "#contracts/privacy";
import { temporaryFolder, useStack } from "#testing";
import { writeArchive } from "./archive.ts";
import { backUp } from "./back-up.ts";
import { collectionNames, readInstall } from "./install.ts";
import { restore } from "./restore.ts";

const services = ["gateway", "strategy", "safety", "memory", "identity"];
const stack = await useStack({ services, settings: { MODEL_BASE_URL: "none" } });
const folder = await temporaryFolder();
const live = { mongoUrl: stack.settings.MONGODB_URL, dataDir: folder };

const school = await stack.newSchool();
const [kept, erased] = [await school.add("pupil"), await school.add("pupil")];
for (const pupil of [kept, erased]) await (await pupil.startChat("maths")).say("解方程 3x + 1 = 22");
const unusual = { _id: "unusual", whole: new Double(2), large: Long.MAX_VALUE, bytes: Buffer.alloc(3e6, "数") };
await stack.database("memory").collection("samples").insertOne(unusual);

const file = join(folder, "first.backup");
await backUp(live, file);

const contents = (whereabouts) =>
  readInstall(whereabouts, async ({ databases }) => {
    const all = {};
    for (const [service, db] of databases) {
      for (const name of await collectionNames(db)) {
        const rows = await db
          .collection(name)
          .find({}, { raw: true, sort: { _id: 1 } })
          .toArray();
        const indexes = await db.collection(name).indexes();
        all[`${service}.${name}`] = { indexes, rows: rows.map((bytes) => Buffer.from(bytes).toString("base64")) };
      }
    }
    return all;
  });

it("keeps the file private, and overwrites none", async () => {
  expect(statSync(file).mode & 0o777).toBe(0o600);
  await expect(backUp(live, file)).rejects.toThrow("already exists");
});

it("takes every collection at the same instant, while they are being written to", async () => {
  const [first, second] = ["gateway", "identity"].map((service) => stack.database(service).collection("pairs"));
  let writing = true;
  const writer = (async () => {
    while (writing) {
      await stack.kit.db.client.withSession((session) =>
        session.withTransaction(async () => {
          for (const side of [first, second]) await side.insertOne({}, { session });
        }),
      );
    }
  })();
  await expect.poll(() => second.countDocuments()).toBeGreaterThan(0);
  await backUp(live, join(folder, "busy.backup"));
  writing = false;
  await writer;

  const empty = { dataDir: join(folder, "empty") };
  await restore(empty, join(folder, "busy.backup"));
  const [restored, original] = [await contents(empty), await contents(live)];
  expect(restored["gateway.pairs"].rows.length).toBeGreaterThan(0);
  expect(restored["gateway.pairs"].rows).toHaveLength(restored["identity.pairs"].rows.length);
  expect(Object.keys(restored).sort()).toEqual(Object.keys(original).sort());
  for (const name of ["memory.samples", "identity.users"]) expect(restored[name]).toEqual(original[name]);
  expect(restored["memory.turns"].rows).toHaveLength(2);
});

describe("refuses, before anything is touched,", () => {
  const whole = readFileSync(file);
  const flipped = (at) => Buffer.from(whole).fill(whole[at] ^ 1, at, at + 1);
  const untouched = { dataDir: join(folder, "untouched") };

  it.each([
    ["a file cut short", whole.subarray(0, -3)],
    ["one changed bit", flipped(whole.length >> 1)],
    ["an empty file", Buffer.alloc(0)],
    ["another kind of archive", gzipSync("a list of pupils, perhaps")],
  ])("%s", async (_, bytes) => {
    writeFileSync(join(folder, "bad.backup"), bytes);
    await expect(restore(untouched, join(folder, "bad.backup"))).rejects.toThrow("damaged");
    expect(existsSync(untouched.dataDir)).toBe(false);
  });

  it("a newer release's data", async () => {
    const manifest = {
      kind: "manifest",
      release: "9.0.0",
      madeAt: new Date(),
      dataVersions: { memory: 99 },
      files: {},
    };
    await writeArchive(join(folder, "newer.backup"), [manifest]);
    await expect(restore(untouched, join(folder, "newer.backup"))).rejects.toThrow(/newer Qifa \(9\.0\.0\).*memory/);
    expect(existsSync(untouched.dataDir)).toBe(false);
  });

  it("an install that is running", async () => {
    await expect(restore(live, file, { replace: true })).rejects.toThrow(/Stop every service.*memory/);
  });
});

it("goes back to a backup when told to, but does not bring back someone erased since", async () => {
  await school.admin.call(eraseUser, { id: erased.id });
  await school.add("pupil");
  for (const name of services) await stack.stopService(name);

  await expect(restore(live, file)).rejects.toThrow("--replace");
  await restore(live, file, { replace: true });
  await Promise.all(services.map((name) => stack.startService(name)));

  const pupils = async () => (await school.admin.call(listUsers, { role: ["pupil"] })).items.map(({ id }) => id);
  await expect.poll(pupils).toEqual([kept.id]);
  await expect.poll(() => stack.database("memory").collection("conversations").countDocuments()).toBe(1);
  expect(await collectionNames(stack.database("identity"))).not.toContain("pairs");
  expect((await (await kept.startChat("maths")).say("解方程 2x = 8")).text).not.toBe("");
});
