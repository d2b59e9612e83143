import { checkAnswer, solveProblem } from "#contracts/maths";
import type { KeyWarning } from "#contracts/tutoring";
import { keysByPart } from "#maths";
import { wording } from "#prompts";
import type { Context } from "#service-kit";
import { makePlan, withPlan } from "./plan.ts";
import { problemOf } from "./problem.ts";

export async function warningsAbout(statement: string, answer: string, context: Context): Promise<KeyWarning[]> {
  const warning = (code: KeyWarning["code"], values: Record<string, unknown>): KeyWarning => ({
    code,
    message: wording("maths/replies", `warning.${code}`, context.language, values),
  });
  const { parts } = await context.call(solveProblem, { statement });
  const keys = keysByPart(answer, parts.length);
  if (!keys) return [warning("key-not-in-parts", { parts: parts.length })];

  const reviews = parts.map(async ({ key: solved, text, label = "" }, at) => {
    const given = keys[at];
    if (!solved || !given) return [];
    const { verdict } = await context.call(checkAnswer, { expected: solved, given, problem: text });
    return verdict === "wrong" ? [warning("key-disagrees", { label, solved })] : [];
  });
  return (await Promise.all(reviews)).flat();
}

export async function keysOf(statement: string, context: Context): Promise<(string | null)[]> {
  const { parts } = problemOf(statement, await context.call(solveProblem, { statement }));
  const planned = parts.map(async (part) =>
    part.key || part.task === "proof" ? part : withPlan(part, await makePlan(context, part, context.language)),
  );
  return (await Promise.all(planned)).map(({ key }) => key?.answer ?? null);
}
