import type { Cause, CodeLanguage, Difference, Suspect } from "#contracts/code";
import type { RunCard } from "#contracts/code-tutoring";

export interface Program {
  language: CodeLanguage;
  source: string;
  stdin?: string;
  /** What the pupil says it should print, where no exercise does. */
  expected?: string;
}

export type Slowness = "trial-division" | "repeated-calls" | "nested-loops" | "measured";

/** What running a program showed. It holds nothing of a hidden test but its outcome. */
export interface Finding {
  /** `ran`: it finished, and nothing says what it should have printed. `not-run`: the sandbox is off. */
  kind: "passed" | "ran" | "needs-input" | "not-run" | "uncompiled" | "stopped" | "wrong" | "too-slow";
  tests?: RunCard["tests"];
  failing?: RunCard["failing"];
  output?: string;
  cause?: Cause;
  difference?: Difference["kind"];
  suspects: Suspect[];
  slowness?: Slowness;
}

export interface Lesson {
  /** What the pupil asked to write, where the conversation has no exercise. */
  task?: string;
  program?: Program;
  finding?: Finding;
  /** Hints given on the present fault, or on the plan before there is a program. The first is 0. */
  step: number;
  solved: boolean;
  /** Code of the model's own in earlier replies, kept so that a solution cannot be dealt out over many turns. */
  dealt: string[];
  said: string[];
}

export const NEW_LESSON: Lesson = { step: -1, solved: false, dealt: [], said: [] };

export const isFaulty = (finding: Finding | undefined): boolean =>
  finding?.kind === "uncompiled" || finding?.kind === "stopped" || finding?.kind === "wrong";

/** The program prints what the pupil said it should. */
export const meetsItsCase = ({ program, finding }: Pick<Lesson, "program" | "finding">): boolean =>
  finding?.kind === "ran" && program?.expected !== undefined;

export const lineOf = (program: Program | undefined, line: number | undefined): string =>
  program?.source.split("\n")[(line ?? 0) - 1]?.trim() ?? "";
