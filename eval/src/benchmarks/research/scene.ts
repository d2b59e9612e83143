import getPort from "get-port";
import { FAIRNESS, readsFairness, record } from "../../research/dialogue.ts";
import type { Workbench } from "../../runner/workbench.ts";
import { joinStack } from "../../stack/caller.ts";

/** A school with one consenting pupil, in a stack whose gRPC stream is open. */
export async function researchScene(workbench: Workbench) {
  const port = await getPort({ host: "127.0.0.1" });
  const stack = await workbench.stack({
    services: ["gateway", "report", "safety", "memory", "identity", "inference-proxy"],
    settings: { QIFA_GRPC_PORT: String(port) },
    replica: { script: readsFairness },
  });
  const [kit, school] = await Promise.all([joinStack(workbench, stack), stack.newSchool(), stack.modelIsReady()]);
  const pupil = await school.add("pupil", { researchConsent: true });
  return { port, stack, kit, school, pupil, converse: () => record(kit, school, pupil, FAIRNESS) };
}
