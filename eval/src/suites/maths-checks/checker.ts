import { checkAnswer, checkSteps } from "#contracts/maths";
import type { Workbench } from "../../runner/workbench.ts";
import type { AnswerCase } from "./tal.ts";

/** Somebody who may call the maths checks, on a stack with just the services that they need. */
export async function checker(workbench: Workbench) {
  const stack = await workbench.stack({ services: ["gateway", "identity", "tool-executor"] });
  return (await stack.newSchool()).admin;
}

export async function verdicts(workbench: Workbench) {
  const admin = await checker(workbench);
  return async ({ expected, given }: AnswerCase) => (await admin.call(checkAnswer, { expected, given })).verdict;
}

/** `wrongStep` is null for working that is right. */
export type StepsCase = { id: string; problem: string; steps: string[]; wrongStep: number | null };

export async function stepChecks(workbench: Workbench) {
  const admin = await checker(workbench);
  return ({ problem, steps }: StepsCase) => admin.call(checkSteps, { problem, steps });
}
