import { readFile } from "node:fs/promises";
import { machine } from "node:os";
import { execa } from "execa";
import { MongoClient } from "mongodb";
import { sandboxStatus } from "#contracts/code";
import { about, type Check, type Finding } from "../check.ts";

const USUAL_PAGE_BYTES = 4096;
/** A turn's lease lasts ten seconds, and is judged by the clock of whichever host asks. */
const MAX_SKEW_MS = 1_000;

export function judgeProcessor(architecture: string, cpuinfo: string): Finding {
  const { ok, failure } = about("processor");
  const features = /^(?:flags|Features)\s*:(.*)/m.exec(cpuinfo)?.[1]?.split(" ") ?? [];
  // Linux does not name the revision. `dcpop` is the feature that ARMv8.2 made compulsory.
  const [feature, need] = architecture === "aarch64" ? ["dcpop", "ARMv8.2"] : ["avx", "AVX"];
  if (features.includes(feature)) return ok(`${architecture}, with ${need}`);
  return failure(
    `MongoDB needs ${need}, which this processor lacks.`,
    "In a virtual machine, pass the host's processor through. Otherwise set MONGODB_URL to a server on another host.",
  );
}

export function judgePageSize(bytes: number): Finding {
  const { ok, warning } = about("page size");
  if (bytes === USUAL_PAGE_BYTES) return ok("4 KB");
  return warning(
    `${bytes / 1024} KB. Programs built for 4 KB pages, such as Qdrant's images, may stop at once.`,
    "Boot a kernel with 4 KB pages, or do without Qdrant: leave QDRANT_URL empty, and under Compose add the without-qdrant overlay.",
  );
}

/** The other clock was read at some moment between asking and hearing. */
export function judgeClock(askedAt: number, theirs: number, heardAt: number): Finding {
  const { ok, failure } = about("clock");
  const skewMs = Math.max(askedAt - theirs, theirs - heardAt);
  if (skewMs <= MAX_SKEW_MS) return ok("within a second of MongoDB's");
  return failure(
    `${Math.round(skewMs / 1000)} s ${theirs > heardAt ? "behind" : "ahead of"} MongoDB's.`,
    "Have every host follow one time server, such as chrony on one of them.",
  );
}

export const checkHardware: Check = async () => [
  judgeProcessor(machine(), await readFile("/proc/cpuinfo", "utf8")),
  judgePageSize(Number((await execa("getconf", ["PAGESIZE"])).stdout)),
];

export const checkUserNamespaces: Check = async ({ bus }) => {
  const { ok, skipped, warning } = about("user namespaces");
  // The sandbox may well be on another host, or in another container.
  const sandbox = await (await bus())?.call(sandboxStatus, {}).catch(() => undefined);
  if (sandbox && !sandbox.offBecause) return [ok("the sandbox has what it needs")];
  if (process.getuid?.() === 0) return [skipped("root needs none; ask again as the user who will run Qifa")];
  const { failed, stderr } = await execa("unshare", ["--user", "--map-root-user", "true"], { reject: false });
  if (!failed) return [ok("this user may make them")];
  const remedy = "Raise the sysctl user.max_user_namespaces above 0; on Ubuntu, see docs/sandbox.md.";
  return [warning(`This user may make none, so bubblewrap cannot run code (${stderr}).`, remedy)];
};

export const checkClock: Check = async ({ env: { MONGODB_URL: url }, patienceMs }) => {
  const connecting = url ? MongoClient.connect(url, { serverSelectionTimeoutMS: patienceMs }) : undefined;
  const client = await connecting?.catch(() => undefined);
  if (!client) return [about("clock").skipped("it is compared with MongoDB's")];
  try {
    const askedAt = Date.now();
    const { localTime } = await client.db().command({ hello: 1 });
    return [judgeClock(askedAt, localTime.getTime(), Date.now())];
  } finally {
    await client.close();
  }
};
