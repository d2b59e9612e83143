import type { SafetyLevel } from "#contracts";
import { checkRisk } from "#contracts/safety";
import type { Workbench } from "../../runner/workbench.ts";

export interface Screened {
  level: SafetyLevel;
  byModel: boolean;
}

/** Puts a text to `POST /api/checks/risk`. The simulated replica calls everything normal, which leaves the rules alone. */
export async function screener(workbench: Workbench): Promise<(testCase: { text: string }) => Promise<Screened>> {
  const { admin } = await (
    await workbench.stack({ services: ["gateway", "safety", "identity", "inference-proxy"] })
  ).newSchool();
  return ({ text }) => admin.call(checkRisk, { text });
}
