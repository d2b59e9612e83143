import type { Language } from "#contracts";
import { DEBUGGING_LADDER } from "#contracts/code-tutoring";
import type { Claim, Line, Report, Step } from "#contracts/reports";
import { LADDER, mathsObservation } from "#contracts/tutoring";
import { wording } from "#prompts";
import { opening, tally } from "./counted.ts";
import { isTyped, moveBefore } from "./transcript.ts";

// What the maths and code modes both record.
const observed = mathsObservation.pick({
  attempt: true,
  verdict: true,
  error: true,
  rung: true,
  solved: true,
  stuck: true,
});
const HELPING = ["hint", "scaffold"];

interface Practice {
  data: NonNullable<Report["data"]["practice"]>;
  steps: Step[];
  suggestions: Claim[];
}

/** Attempts, errors, hints and the outcome, from the controller's own verdicts. `observations` go with `lines`. */
export function practiceOf(
  mode: "maths" | "code",
  lines: Line[],
  observations: unknown[],
  language: Language,
): Practice {
  const ladder = mode === "maths" ? LADDER : DEBUGGING_LADDER;
  const turns = lines.flatMap((line, index) => {
    const { data } = observed.safeParse(observations[index]);
    return data ? { line, ...data, isHelped: HELPING.includes(line.move ?? "") } : [];
  });

  const steps = turns.flatMap(({ line, attempt, verdict, error, rung, solved, isHelped }, index): Step[] => {
    if (!isTyped(line)) return [];
    const place = { evidence: opening(line), after: moveBefore(lines, line.turn) };
    const hint: Step[] = isHelped ? [{ kind: "hint", evidence: place.evidence, detail: ladder[rung] }] : [];
    if (solved && !turns[index - 1]?.solved) return [{ kind: "solved", ...place }];
    if (verdict === "wrong") return [{ kind: "error", ...place, detail: error }, ...hint];
    return attempt ? [{ kind: "attempt", ...place, detail: verdict }, ...hint] : hint;
  });

  const wrong = turns.filter(({ verdict }) => verdict === "wrong");
  const errors = tally(wrong.map(({ error }) => error ?? "other"));
  const attempts = turns.filter(({ attempt }) => attempt).length;
  const last = turns.at(-1);
  const unsolved = attempts > 0 ? "unfinished" : "not-attempted";
  const outcome = last?.solved ? "solved" : last?.stuck ? "stuck" : unsolved;

  const commonest = errors.find(({ name, count }) => name !== "other" && count > 1);
  const toWatch = {
    "repeated-error": commonest && wrong.findLast(({ error }) => error === commonest.name),
    stuck: outcome === "stuck" ? last : undefined,
    "solved-with-help": outcome === "solved" ? turns.findLast(({ isHelped }) => isHelped) : undefined,
  };
  const suggestions = Object.entries(toWatch).flatMap(([key, turn]) =>
    turn && isTyped(turn.line)
      ? { text: wording("report/suggestions", key, language), evidence: opening(turn.line) }
      : [],
  );
  const hints = turns.filter(({ isHelped }) => isHelped).length;
  return { data: { attempts, hints, errors, outcome }, steps, suggestions };
}
