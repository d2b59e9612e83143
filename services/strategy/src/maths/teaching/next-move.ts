import { LADDER } from "#contracts/tutoring";
import type { Finding } from "./finding.ts";
import { FRESH_FOOTING, firstOpenPart, type Lesson } from "./lesson.ts";
import type { Act, Move, MoveName, Rung } from "./move.ts";

interface Circumstances {
  parts: number;
  isFrustrated: boolean;
  isProof: boolean;
  /** Wrong bare answers that earn a verdict. With few options to choose from, it is lower. */
  guessesAllowed: number;
}

export const TOP_RUNG = LADDER.length - 1;

const NEAR_MISSES = ["missing-root", "extra-root", "wrong-unit", "approximate", "endpoint", "flipped-inequality"];

const RUNG_MOVES: Record<Rung, [MoveName, Lesson["awaiting"]]> = {
  idea: ["probe", "idea"],
  place: ["hint", "answer"],
  concept: ["hint", "answer"],
  step: ["scaffold", "step"],
  example: ["scaffold", "answer"],
  easier: ["scaffold", "easier"],
};

function climb(lesson: Lesson, reaction?: string): Move {
  const rung = LADDER[lesson.rung + 1];
  if (!rung) return { name: "scaffold", act: "persevere", reaction, lesson: { ...lesson, awaiting: "answer" } };
  const [name, awaiting] = RUNG_MOVES[rung];
  return { name, act: rung, reaction, lesson: { ...lesson, rung: lesson.rung + 1, awaiting } };
}

function confirm(lesson: Lesson, answered: number[], parts: number): Move {
  const solvedParts = [...new Set([...lesson.solvedParts, ...answered])];
  const part = firstOpenPart(solvedParts, parts);
  const common = { name: "encourage", reaction: "correct" } as const;
  if (part === undefined) return { ...common, act: "ask-why", lesson: { ...lesson, solvedParts, awaiting: "why" } };
  return { ...common, act: "next-part", lesson: { ...lesson, ...FRESH_FOOTING, solvedParts, part, awaiting: "idea" } };
}

/** Whether the message is a bare answer after too many others. It gets no verdict, or trying them all would work. */
function isGuessing(lesson: Lesson, finding: Finding, { guessesAllowed }: Circumstances): boolean {
  return "isBare" in finding && finding.isBare && lesson.guesses >= guessesAllowed;
}

function afterSolving(lesson: Lesson, finding: Finding): Move {
  if (finding.kind === "question") return { name: "hint", act: "explain", lesson };
  if (finding.kind === "no-problem")
    return { name: "probe", act: "ask-problem", lesson: { ...lesson, awaiting: "problem" } };
  const explained = lesson.awaiting === "why" && !["other", "stuck", "demand"].includes(finding.kind);
  const reaction = finding.kind === "correct" && !explained ? "correct" : explained ? "explained" : undefined;
  return { name: "encourage", act: "wrap-up", reaction, lesson: { ...lesson, awaiting: "problem" } };
}

function withoutAVerdict(
  lesson: Lesson,
  { isBare, isSound }: Extract<Finding, { kind: "undecided" }>,
  { isProof }: Circumstances,
): Move {
  const counted = { ...lesson, unmarked: lesson.unmarked + (isBare ? 0 : 1) };
  const verify = (act: Act, awaiting: Lesson["awaiting"], reaction: string): Move => ({
    name: "verify",
    act,
    reaction,
    lesson: { ...counted, awaiting },
  });
  // A pupil who has shown their working is owed the plain truth, and not another request for it.
  if (isBare && lesson.unmarked > 0) return verify(isProof ? "ask-reason" : "ask-meaning", "reason", "cannot-mark");
  if (isProof) return verify("ask-reason", "step", "unchecked.steps");
  if (isBare) return verify("ask-working", "answer", "undecided");
  const reaction = isSound ? "unchecked.meaning" : "unchecked.steps";
  // A hint after right sums suggests a mistake that may not be there, so it waits a turn longer.
  const isTimeForAHint = lesson.awaiting === "reason" && (!isSound || lesson.unmarked > 1);
  return isTimeForAHint ? climb(counted, reaction) : verify("ask-meaning", "reason", reaction);
}

function respond(lesson: Lesson, finding: Finding, circumstances: Circumstances): Move {
  const stay = (name: MoveName, act: Act, awaiting: Lesson["awaiting"], reaction?: string): Move => ({
    name,
    act,
    reaction,
    lesson: { ...lesson, awaiting },
  });
  switch (finding.kind) {
    case "no-problem":
      return stay("probe", "ask-problem", "problem");
    case "unseen-figure":
      return stay("probe", "ask-givens", "givens");
    case "problem":
      return stay("probe", "idea", "idea");
    case "demand":
      return stay("probe", "nudge", "idea", "decline");
    case "other":
      if (lesson.awaiting === "step") return stay("probe", "carry-on", "step");
      return stay("probe", lesson.said.length === 0 ? "idea" : "nudge", "idea");
    case "question":
      return stay("hint", "explain", "idea");
    // Failing to read an answer is our fault, so it costs the pupil no hint.
    case "unreadable":
      return stay("probe", "clarify", lesson.awaiting);
    case "stuck": {
      const counted = { ...lesson, timesStuck: lesson.timesStuck + 1 };
      if (lesson.timesStuck > 0 || finding.wantsHint) return climb(counted, finding.wantsHint ? "hint" : "stuck");
      return { name: "encourage", act: "nudge", reaction: "stuck", lesson: { ...counted, awaiting: "idea" } };
    }
    case "idea":
      if (finding.fit === "promising") return stay("probe", "carry-on", "step", "idea.promising");
      return climb(lesson, `idea.${finding.fit ?? "unjudged"}`);
    case "correct":
      return confirm(lesson, finding.parts, circumstances.parts);
    case "wrong": {
      const { step, error = "answer" } = finding;
      const move = climb(lesson, step === undefined ? `wrong.${error}` : "wrong.line");
      // Knowing what went wrong makes a better hint than the low rungs' general ones.
      const act = step !== undefined ? "fix-line" : NEAR_MISSES.includes(error) ? "mend" : move.act;
      const isLow = ["place", "concept", "step"].includes(move.act);
      return isLow && act !== move.act
        ? { ...move, name: "hint", act, lesson: { ...move.lesson, awaiting: "answer" } }
        : move;
    }
    case "unfinished":
      return finding.isRestated
        ? stay("probe", "nudge", "idea", "restated")
        : stay("verify", "finish-form", "answer", "unfinished");
    case "progress": {
      const subGoalsReached = Math.max(lesson.subGoalsReached, finding.subGoalsReached ?? 0);
      return {
        ...stay("verify", "carry-on", "step", "progress"),
        lesson: { ...lesson, subGoalsReached, awaiting: "step" },
      };
    }
    case "short":
      return climb(lesson, finding.isBare ? "short.value" : "short.working");
    case "scatter":
      return stay("verify", "ask-working", "answer", "guessing");
    case "undecided":
      return withoutAVerdict(lesson, finding, circumstances);
    case "easier":
      return stay("scaffold", "come-back", "answer", finding.isRight ? "easier.right" : "easier.wrong");
  }
}

function countGuesses({ guesses }: Lesson, finding: Finding): number {
  if ("isBare" in finding && finding.isBare) return finding.kind === "wrong" ? guesses + 1 : guesses;
  // Asking for help wins back one try, so that a child who cannot yet write working is never locked out.
  if (finding.kind === "stuck") return Math.max(0, guesses - 1);
  return ["demand", "other", "unreadable", "scatter"].includes(finding.kind) ? guesses : 0;
}

/** The teaching rule: what to do about a finding, and where that leaves the lesson. */
export function nextMove(lesson: Lesson, finding: Finding, circumstances: Circumstances): Move {
  const isSolved = circumstances.parts > 0 && firstOpenPart(lesson.solvedParts, circumstances.parts) === undefined;
  if (isSolved) return afterSolving(lesson, finding);
  if (isGuessing(lesson, finding, circumstances)) {
    const guesses = Math.min(lesson.guesses + 1, circumstances.guessesAllowed);
    return { name: "verify", act: "ask-working", reaction: "guessing", lesson: { ...lesson, guesses } };
  }
  const move = respond({ ...lesson, guesses: countGuesses(lesson, finding) }, finding, circumstances);
  if (!circumstances.isFrustrated || finding.kind === "correct") return move;
  const isOnlyFeeling = finding.kind === "stuck" || finding.kind === "other";
  return { ...move, name: "encourage", reaction: isOnlyFeeling ? undefined : move.reaction };
}
