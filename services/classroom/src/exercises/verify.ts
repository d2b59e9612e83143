import { hasCode } from "#contracts";
import type { KeyedExercise, Verification } from "#contracts/classroom";
import { testCode } from "#contracts/code";
import { checkAnswer, solveProblem } from "#contracts/maths";
import { deriveKeys } from "#contracts/tutoring";
import { keysByPart } from "#maths";
import type { Context } from "#service-kit";
import { withPartLabels } from "../marking/layout.ts";
import { proposePoints } from "../points/points.ts";
import { say } from "../words.ts";

type Finding = Omit<Verification, "points">;
type Of<Mode> = Extract<KeyedExercise, { mode: Mode }>;

async function verifyMaths({ statement, answer, figure }: Of<"maths">, askModel: boolean, context: Context) {
  const note = (key: string, values = {}) => say(`note.${key}`, context.language, values);
  const { parts, refersToFigure } = await context.call(solveProblem, { statement });
  const notes = refersToFigure && !figure ? [note("no-figure")] : [];
  const needsModel = askModel && !refersToFigure && parts.some(({ key, task }) => !key && task !== "proof");
  const derived = needsModel ? await context.call(deriveKeys, { statement }).catch(() => []) : [];
  const found = parts.map(({ key }, at) => key ?? derived[at] ?? undefined);
  const written = found.map((key, at) => (parts.length > 1 ? `(${at + 1}) $${key}$` : `$${key}$`));
  const source = derived.some((key, at) => key && !parts[at]?.key) ? "model" : "sympy";
  const own = found.every(Boolean) ? ({ answer: written.join("；"), source } as const) : undefined;
  if (own?.source === "model") notes.push(note("by-model"));

  const finding = (status: Finding["status"], ...more: string[]): Finding => ({
    status,
    ...own,
    notes: [...more, ...notes],
  });
  if (answer === undefined) return own ? finding("proposed") : finding("unchecked", note("no-key"));
  const keys = keysByPart(withPartLabels(answer, parts.length), parts.length);
  if (!keys) return finding("unchecked", note("not-in-parts", { parts: parts.length }));

  const verdicts = await Promise.all(
    parts.map(async ({ text: problem }, at) => {
      const [expected, given] = [found[at], keys[at]];
      return expected && given ? (await context.call(checkAnswer, { expected, given, problem })).verdict : "undecided";
    }),
  );
  const refuted = written.filter((_, at) => verdicts[at] === "wrong");
  if (refuted.length > 0) return finding("refuted", note("disagrees", { answer: refuted.join("；") }));
  return finding(verdicts.every((verdict) => verdict === "correct") ? "verified" : "unchecked");
}

async function verifyCode({ language, tests, solution }: Of<"code">, context: Context): Promise<Finding> {
  const notes = (key: string, values = {}) => [say(`note.${key}`, context.language, values)];
  if (tests.length === 0) return { status: "unchecked", notes: notes("no-tests") };
  if (solution === undefined) return { status: "unchecked", notes: notes("no-solution") };
  const { results } = await context.call(testCode, { language, source: solution, tests, pupilId: context.user.userId });
  const failing = results.filter(({ outcome }) => outcome !== "passed").map(({ index }) => index + 1);
  if (failing.length === 0) return { status: "verified", notes: [] };
  return { status: "refuted", notes: notes("failing", { tests: failing.join(", ") }) };
}

/** `askModel` has a model write the equations of a word problem, which takes seconds. */
export async function verify(
  exercise: KeyedExercise,
  { grade, askModel }: { grade?: number; askModel: boolean },
  context: Context,
): Promise<Verification> {
  const checking = exercise.mode === "maths" ? verifyMaths(exercise, askModel, context) : verifyCode(exercise, context);
  const finding = await checking.catch((error: unknown): Finding => {
    if (!hasCode(error, "unavailable", "timeout")) throw error;
    return { status: "unchecked", notes: [say("note.no-tools", context.language)] };
  });
  return { ...finding, points: exercise.points ?? proposePoints(exercise, grade) };
}
