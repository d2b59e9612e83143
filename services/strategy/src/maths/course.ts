import type { Problem } from "./keys/problem.ts";
import { newProblemIn, wantsAnother, wantsToGoBack } from "./listening/new-problem.ts";
import { hear } from "./listening/understand.ts";
import { mathsIn } from "./statement.ts";
import { firstOpenPart, type Lesson, turnTo } from "./teaching/lesson.ts";

/** Which problem a message leaves the pupil on. */
interface Course {
  lesson: Lesson;
  /** What is left to respond to, once any new problem is taken out of the message. */
  rest: string | undefined;
  /** The pupil wants another problem, but has not given it. */
  isBetweenProblems?: boolean;
}

const LONGEST_FRAGMENT = 1000;

export const isSolved = (lesson: Lesson, problem: Problem | undefined): boolean =>
  problem !== undefined && firstOpenPart(lesson.solvedParts, problem.parts.length) === undefined;

export function steer(text: string, lesson: Lesson, current: Problem | undefined, hasExercise: boolean): Course {
  const solved = isSolved(lesson, current);
  if (lesson.typed !== undefined && lesson.awaiting === "givens" && ["answer", "working"].includes(hear(text).kind)) {
    return { lesson: { ...lesson, typed: `${text}。${lesson.typed}`, awaiting: "idea" }, rest: undefined };
  }
  if (lesson.typed !== undefined && wantsToGoBack(text) && (hasExercise || lesson.setAside.length > 0)) {
    return { lesson: turnTo(lesson, hasExercise ? undefined : lesson.setAside.at(-1), solved), rest: undefined };
  }
  // Straight after "why does it work?", a formula is more likely an explanation than a new problem.
  const inHand = lesson.awaiting === "problem" && lesson.said.length > 0 ? undefined : current?.statement;
  const whole = [lesson.fragment, text].filter(Boolean).join("，");
  const isContinuation =
    !current && (mathsIn(text) ?? []).filter(({ spelled }) => !spelled).length < 2 && !text.includes("=");
  const found = newProblemIn(isContinuation ? whole : text, inHand);
  if (!found && !current)
    return {
      lesson: {
        ...lesson,
        fragment: /\d\p{L}|\d \p{L}/u.test(text) ? whole.slice(-LONGEST_FRAGMENT) : lesson.fragment,
      },
      rest: text,
    };
  if (found && found.statement !== current?.statement)
    return { lesson: turnTo(lesson, found.statement, solved), rest: found.rest };
  if (found) return { lesson, rest: found.rest };
  return { lesson, rest: text, isBetweenProblems: wantsAnother(text) };
}
