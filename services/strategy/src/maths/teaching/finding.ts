export type Fit = "promising" | "partial" | "off-track";

/** What the rules and the tools made of a message. A pupil's outcome is a value, never an exception. */
export type Finding =
  | { kind: "no-problem" | "unseen-figure" | "problem" | "demand" | "question" | "other" | "unreadable" }
  | { kind: "stuck"; wantsHint: boolean }
  | { kind: "idea"; fit?: Fit }
  /** `parts` are those that the message answers. */
  | { kind: "correct"; parts: number[]; isBare: boolean }
  | { kind: "wrong"; isBare: boolean; error?: string; step?: number }
  /** The right value, not yet in final form; or the question, restated. */
  | { kind: "unfinished"; isRestated: boolean }
  /** Sound working, or the value of a sub-goal. */
  | { kind: "progress"; subGoalsReached?: number }
  /** Not the key, but perhaps the answer to a smaller question, or a calculation on the way. */
  | { kind: "short"; isBare: boolean }
  /** There is no key to mark against. */
  | { kind: "undecided"; isBare: boolean; isSound?: boolean }
  /** Several answers offered at once, to see which one sticks. */
  | { kind: "scatter" }
  | { kind: "easier"; isRight: boolean };
