import { once, withTimeout } from "es-toolkit";
import { connectToNats, type Environment, visitBus } from "#service-kit";
import { about, type Check, type Finding, messageOf, type Patient } from "./check.ts";
import { checkEmbeddings } from "./checks/embeddings.ts";
import { checkClock, checkHardware, checkUserNamespaces } from "./checks/host.ts";
import { checkMongo } from "./checks/mongo.ts";
import { checkNats } from "./checks/nats.ts";
import { checkReplicas } from "./checks/replicas.ts";
import { checkSandbox } from "./checks/sandbox.ts";
import { checkIndex } from "./checks/search-index.ts";
import { checkServices } from "./checks/services.ts";
import { checkSettings } from "./checks/settings.ts";
import { checkSympy } from "./checks/sympy.ts";

/** They run together, and are reported in this order. */
const checks: Record<string, Check> = {
  settings: checkSettings,
  hardware: checkHardware,
  "user namespaces": checkUserNamespaces,
  clock: checkClock,
  NATS: checkNats,
  MongoDB: checkMongo,
  services: checkServices,
  index: checkIndex,
  sandbox: checkSandbox,
  SymPy: checkSympy,
  replicas: checkReplicas,
  embeddings: checkEmbeddings,
};

/** The most answers that one check waits for in a row. */
const STEPS = 4;

export async function diagnose(env: Environment, patienceMs: number): Promise<Finding[]> {
  const connection = once(async () =>
    env.NATS_URL
      ? withTimeout(() => connectToNats(env.NATS_URL ?? "", "doctor"), patienceMs).catch(() => undefined)
      : undefined,
  );
  const bus = async () => {
    const nats = await connection();
    return nats && visitBus(nats);
  };
  const patient: Patient = { env, patienceMs, bus };
  const findings = await Promise.all(
    Object.entries(checks).map(([name, check]) =>
      withTimeout(async () => check(patient), STEPS * patienceMs).catch((error: unknown) => [
        about(name).failure(
          `The check did not finish: ${messageOf(error)}`,
          "Mend what is reported above, or raise --timeout.",
        ),
      ]),
    ),
  );
  await (await connection())?.close();
  return findings.flat();
}

const MARKS = { ok: "ok  ", warning: "WARN", failure: "FAIL", skipped: "--  " };

export function describeFindings(findings: Finding[]): string {
  const lines = findings.flatMap(({ status, subject, detail, remedy }) => [
    `${MARKS[status]}  ${subject}: ${detail}`,
    ...(remedy ? [`      → ${remedy}`] : []),
  ]);
  const count = (wanted: Finding["status"]) => findings.filter(({ status }) => status === wanted).length;
  return [
    ...lines,
    "",
    `${count("failure")} to mend, ${count("warning")} to look at, ${count("skipped")} not checked.`,
  ].join("\n");
}
