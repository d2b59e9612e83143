import type { LADDER } from "#contracts/tutoring";
import type { Lesson } from "./lesson.ts";

export type MoveName = "probe" | "hint" | "scaffold" | "verify" | "encourage";
export type Rung = (typeof LADDER)[number];

/** What the tutor does next. Each has its prepared wordings and its instruction to the model. */
export type Act =
  | Rung
  | "ask-problem"
  | "ask-givens"
  | "ask-working"
  | "ask-meaning"
  | "ask-reason"
  | "ask-why"
  | "carry-on"
  | "come-back"
  | "clarify"
  | "explain"
  | "finish-form"
  | "fix-line"
  | "mend"
  | "next-part"
  | "nudge"
  | "persevere"
  | "wrap-up";

export interface Move {
  name: MoveName;
  act: Act;
  /** The controller's own response to the message, said first. Only this may carry a verdict. */
  reaction?: string;
  lesson: Lesson;
}
