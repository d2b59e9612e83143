import type { MathsTask, StepError } from "#contracts/maths";
import type { Algebra } from "../algebra.ts";
import type { Question } from "../problems/question.ts";
import type { Line } from "./line.ts";

export type Working = {
  lines: Line[];
  question: Question;
  /** Absent unless every word of the problem was understood, in which case its formulas are all there is to know. */
  task?: MathsTask;
  algebra: Algebra;
};

export type Fault = { step: number; error: StepError };

/** What one kind of check made of the working. */
export type Review = {
  fault?: Fault;
  /** The lines in which it confirmed something, and those that it should have been able to judge and could not. */
  confirmed: Line[];
  doubtful: Line[];
};

export const emptyReview = (): Review => ({ confirmed: [], doubtful: [] });
export const faulted = (review: Review, { step }: Line, error: StepError): Review => ({
  ...review,
  fault: { step, error },
});
