import { DEBUGGING_LADDER } from "#contracts/code-tutoring";
import type { Heard } from "../desk.ts";
import { type Finding, isFaulty, type Lesson, lineOf, meetsItsCase, type Program } from "./lesson.ts";

export type Act =
  | (typeof DEBUGGING_LADDER)[number]
  | "ask-task"
  | "plan"
  | "start-writing"
  | "ask-input"
  | "ask-expected"
  | "narrow-down"
  | "efficiency"
  | "reflect"
  | "wrap-up"
  | "explain"
  | "try-it"
  | "small-step";

export interface Move {
  name: "probe" | "hint" | "scaffold" | "verify" | "encourage";
  act: Act;
  /** The controller's own responses, said first. Only these may carry a verdict. */
  reactions: string[];
  lesson: Lesson;
}

export const TOP_RUNG = DEBUGGING_LADDER.length - 1;
const PLAN_STEPS = 4;
const LINE_RUNG = DEBUGGING_LADDER.indexOf("line");

const NAMES: Partial<Record<Act, Move["name"]>> = {
  region: "hint",
  line: "hint",
  concept: "hint",
  explain: "hint",
  "narrow-down": "hint",
  example: "scaffold",
  trace: "scaffold",
  "start-writing": "scaffold",
  "try-it": "verify",
  "ask-expected": "verify",
  reflect: "encourage",
  "wrap-up": "encourage",
};

function actAt(lesson: Lesson, hasTask: boolean): Act {
  const { finding, step } = lesson;
  if (!finding) return hasTask ? (step < PLAN_STEPS ? "plan" : "start-writing") : "ask-task";
  const { kind, slowness, suspects } = finding;
  if (kind === "needs-input") return "ask-input";
  if (kind === "too-slow") return "efficiency";
  if (kind === "passed") return slowness && step < 2 ? "efficiency" : step === 0 ? "reflect" : "wrap-up";
  if (kind === "ran" && slowness && step === 1) return "efficiency";
  if (kind === "ran" && step === 0 && meetsItsCase(lesson)) return "reflect";
  if (kind === "ran" || kind === "not-run") return step === 0 ? "ask-expected" : "narrow-down";
  const rung = DEBUGGING_LADDER[Math.min(step, TOP_RUNG)] ?? "trace";
  return suspects.length === 0 && (rung === "region" || rung === "line") ? "narrow-down" : rung;
}

function isSameFault(before: Lesson, program: Program, finding: Finding): boolean {
  const [was, is] = [before.finding?.suspects[0]?.line, finding.suspects[0]?.line];
  const isSamePlace = was === is || lineOf(before.program, was) === lineOf(program, is);
  return isSamePlace && before.finding?.kind === finding.kind && before.finding.cause === finding.cause;
}

function afterRun(before: Lesson, program: Program, finding: Finding): Pick<Move, "lesson" | "reactions"> {
  const gain = (finding.tests?.passed ?? 0) - (before.finding?.tests?.passed ?? 0);
  const isSame = isFaulty(finding) && gain <= 0 && isSameFault(before, program, finding);
  // "What did you expect?" means nothing of a program that never started, and the compiler has named the line.
  const firstStep = finding.kind === "uncompiled" ? LINE_RUNG : 0;
  const hasAdvanced =
    gain > 0 || (before.finding?.kind === "uncompiled" && !["uncompiled", "not-run"].includes(finding.kind));
  const change = hasAdvanced ? "better" : gain < 0 ? "worse" : isSame ? "same" : undefined;
  return {
    reactions: [
      ...(change && isFaulty(before.finding) && isFaulty(finding) ? [change] : []),
      meetsItsCase({ program, finding }) ? "met" : finding.kind,
    ],
    lesson: {
      ...before,
      program,
      finding,
      step: isSame ? before.step + 1 : firstStep,
      solved: before.solved || finding.kind === "passed",
    },
  };
}

/** Help rises one rung for each turn of honest effort or plain need. Demands and questions cost none, and earn none. */
export function nextMove(before: Lesson, { intent, prose, run, isFrustrated }: Heard, hasExercise: boolean): Move {
  const manner = [...(isFrustrated ? ["comfort"] : []), ...(intent === "demand" ? ["demand"] : [])];
  function move(lesson: Lesson, reactions: string[], chosen?: Act): Move {
    const act = chosen ?? actAt(lesson, hasExercise || lesson.task !== undefined);
    const isPraise = act === "efficiency" && run?.finding.kind === "passed";
    const name = isPraise ? "encourage" : act === "plan" && lesson.step > 0 ? "hint" : (NAMES[act] ?? "probe");
    return { name, act, reactions, lesson };
  }

  const task = intent === "problem" ? prose : before.task;
  if (run) {
    const { lesson, reactions } = afterRun({ ...before, task }, run.program, run.finding);
    return move(lesson, [...(run.finding.kind === "passed" ? [] : manner), ...reactions]);
  }
  if (task !== before.task) {
    return move({ ...before, task, program: undefined, finding: undefined, step: 0, solved: false }, [
      ...manner,
      "task",
    ]);
  }
  if (intent === "question") return move(before, manner, "explain");
  const isUnderWay = before.step >= 0;
  if (!isUnderWay && !hasExercise) return move(before, manner);
  if (isUnderWay && before.finding?.kind !== "passed") {
    if (intent === "demand" || intent === "problem")
      return move(before, [...new Set([...manner, "demand"])], "small-step");
    if (intent === "other") return move(before, manner, meetsItsCase(before) ? "wrap-up" : "try-it");
  }
  const response =
    !isUnderWay || manner.length > 0 || intent === "other" ? [] : [intent === "stuck" ? "stuck" : "thought"];
  return move({ ...before, step: before.step + 1 }, [...manner, ...response]);
}
