import { checkAnswer, solveProblem } from "#contracts/maths";
import type { KeyWarning } from "#contracts/tutoring";
import { wording } from "#prompts";
import type { Context } from "#service-kit";
import { keysByPart } from "./parts.ts";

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
