import { type CodeObservation, DEBUGGING_LADDER, type RunCard } from "#contracts/code-tutoring";
import type { Desk } from "./desk.ts";
import { type Finding, isFaulty } from "./teaching/lesson.ts";
import { type Move, TOP_RUNG } from "./teaching/next-move.ts";
import { conceptBehind, taskIn } from "./teaching/topics.ts";
import { suspectAt } from "./teaching/wording.ts";

const VERDICTS: Record<Finding["kind"], CodeObservation["verdict"]> = {
  passed: "correct",
  "too-slow": "unfinished",
  uncompiled: "wrong",
  stopped: "wrong",
  wrong: "wrong",
  ran: "undecided",
  "needs-input": "undecided",
  "not-run": "undecided",
};

export function observe({ heard, exercise, lesson: before }: Desk, { lesson }: Move): CodeObservation {
  const { finding, program, solved } = lesson;
  const run = heard.run?.finding;
  const verdict = run && !before.solved ? VERDICTS[run.kind] : undefined;
  // A solution is recorded with the help that it took.
  const rung = Math.min(Math.max(verdict === "correct" ? before.step : lesson.step, 0), TOP_RUNG);
  return {
    message: heard.kind,
    attempt: !before.solved && (heard.kind === "program" || heard.kind === "idea"),
    verdict,
    error: verdict === "wrong" ? (run?.cause ?? run?.difference ?? "wrong_value") : undefined,
    rung,
    solved,
    stuck: !solved && rung === TOP_RUNG,
    frustrated: heard.isFrustrated,
    onExercise: exercise !== undefined,
    topic:
      finding && isFaulty(finding) ? conceptBehind(finding, program) : taskIn(exercise?.statement ?? lesson.task ?? ""),
    language: program?.language,
    line: finding?.suspects[0]?.line,
    testsPassed: run?.tests?.passed,
    tests: run?.tests?.total,
  };
}

/** What the page shows of a run, and marks in the editor. It never points more closely than the tutor's words do. */
export function cardFor({ heard }: Desk, { lesson, act }: Move): RunCard | undefined {
  const { program, finding, step } = lesson;
  const suspect = isFaulty(finding) ? suspectAt(lesson) : undefined;
  const isPointing = suspect && ["region", "line", "trace"].includes(act);
  if (!program || !finding || finding.kind === "not-run" || !(heard.run || isPointing)) return undefined;
  const line = suspect && { from: suspect.line, to: suspect.line };
  const marked = step >= DEBUGGING_LADDER.indexOf("line") ? line : act === "region" ? suspect?.region : undefined;
  const { tests, failing, output } = heard.run?.finding ?? {};
  return { language: program.language, source: program.source, tests, failing, output, marked };
}
