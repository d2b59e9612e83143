import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { modelStatus } from "#contracts/inference";
import { startChild } from "#infra/processes/child";
import { ascend910b, type Profile } from "../../replica/profile.ts";
import type { Workbench } from "../../runner/workbench.ts";
import { type Installation, installationAt } from "../../stack/stack.ts";
import { freePort, ownModule, replicaProcess, scratchFolder } from "../proxy/servers.ts";

/** The reported figures of a 910B: ten slots, a first token at 400 ms, and 25 tokens a second. */
const reported910b: Profile = { ...ascend910b, firstTokenMs: 400, msPerUncachedToken: 0, cacheTokens: 0 };

export interface Rig extends Installation {
  replicaUrls: string[];
  /** Resident memory of Qifa and all that it started, in MB. */
  residentMb(): Promise<number>;
}

/** `qifa start` as a process of its own, in front of simulated replicas in another. */
export async function startRig(workbench: Workbench, replicas: number, slots = reported910b.slots): Promise<Rig> {
  const replicaUrls = await replicaProcess(workbench, replicas, { profile: { ...reported910b, slots } });
  const [folder, port, token] = [await scratchFolder(workbench), await freePort(), randomUUID()];
  const [node = "", ...args] = ownModule("../../../../infra/src/cli");
  const qifa = startChild(node, [...args, "start"], {
    log: join(folder, "log"),
    env: {
      ...{ QIFA_DATA_DIR: join(folder, "data"), QIFA_PORT: String(port), QIFA_OPERATOR_TOKEN: token },
      ...{ MODEL_BASE_URL: replicaUrls.join(","), MODEL_SLOTS: String(slots), EMBEDDING_BASE_URL: "none" },
      QIFA_DEMO: "false",
    },
  });
  workbench.afterwards(qifa.stop);

  const installation = installationAt(`http://127.0.0.1:${port}`, token);
  await qifa.until(async () => (await fetch(`${installation.url}/api/health`)).ok);
  await qifa.until(async () => (await installation.anonymous.call(modelStatus, {})).answering === "model");
  return { ...installation, replicaUrls, residentMb: async () => (await residentKb(qifa.pid ?? 0)) / 1024 };
}

async function residentKb(pid: number): Promise<number> {
  // A short-lived child may be gone by the time it is read.
  const read = (file: string) => readFile(`/proc/${pid}/${file}`, "utf8").catch(() => "");
  let total = Number(/VmRSS:\s*(\d+)/.exec(await read("status"))?.[1] ?? 0);
  for (const child of (await read(`task/${pid}/children`)).match(/\d+/g) ?? [])
    total += await residentKb(Number(child));
  return total;
}
