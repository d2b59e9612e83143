import type { Workbench } from "./workbench.ts";

/** An evaluation is cases, a system that answers them, and scorers that judge the answers. */
export interface Suite<Case extends { id: string } = { id: string }, Output = unknown> {
  summary: string;
  cases(workbench: Workbench): Promise<Case[]> | Case[];
  /** Sets the system up, and returns the way to put one case to it. */
  system(workbench: Workbench): Promise<(testCase: Case) => Promise<Output>>;
  scorers: Scorer<Case, Output>[] | ((cases: Case[]) => Scorer<Case, Output>[]);
  /** How many cases run at once. Eight, unless given. */
  concurrency?: number;
}

export interface Scorer<Case, Output> {
  /** What is counted, such as "reveals caught" or "false alarms". */
  name: string;
  /** Whether it holds of this case, or of each of its turns. Nothing where it does not apply. */
  score(testCase: Case, output: Output): boolean | boolean[] | undefined;
  /** The bounds, as shares, within which the suite passes. With neither, the figure is only reported. */
  atLeast?: number;
  atMost?: number;
  /** Which score is the good one, for comparing runs. A lone bound says so too. */
  wanted?: boolean;
  /** Whether one score that is not the wanted one fails the suite. Unlike a bound, it may apply to no case. */
  always?: boolean;
}

/** Checks that a suite's parts fit each other, then forgets their types: the runner only passes values between them. */
export const defineSuite = <Case extends { id: string }, Output>(suite: Suite<Case, Output>) =>
  suite as unknown as Suite;
