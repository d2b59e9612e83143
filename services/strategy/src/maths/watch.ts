import type { Situation } from "../turn/mode.ts";
import { isSolved } from "./course.ts";
import type { Desk } from "./desk.ts";
import type { Watch } from "./guard/guard.ts";
import type { Finding } from "./teaching/finding.ts";
import type { Lesson } from "./teaching/lesson.ts";
import type { Move } from "./teaching/move.ts";

/** The verdict that the controller has told the pupil. The model may agree with it, and pass no other. */
function verdictOf(finding: Finding, { reaction }: Move): Watch["verdict"] {
  if (reaction === "guessing") return "withheld";
  if (finding.kind === "correct" || finding.kind === "progress" || reaction === "easier.right") return "correct";
  if (finding.kind === "wrong") return "wrong";
  // Talk about a concept or a good idea is free to say "that's right".
  return finding.kind === "question" || reaction === "idea.promising" ? undefined : "withheld";
}

/** What the guard must keep from the pupil in the reply to this turn. */
export function watchOver(
  { problem, pending, understood }: Desk,
  move: Move,
  { turn, history }: Situation<Lesson>,
): Watch {
  const { lesson } = move;
  const open = problem?.parts.filter((_, at) => !lesson.solvedParts.includes(at)) ?? [];
  const part = problem?.parts[lesson.part];
  return {
    problem: (problem?.parts.length === 1 ? part?.stem : problem?.statement) ?? turn.message.text,
    options: part?.options ?? [],
    answers: [...open.flatMap(({ guarded }) => guarded), ...pending],
    // Once a problem is solved, the next message may hold a new one that no rule recognised.
    isKeyUnsure: open.length === 0 ? move.act !== "ask-why" : open.some(({ key }) => !key || key.source === "model"),
    history: [
      ...history.flatMap(({ message, reply }) => [
        { role: "pupil" as const, text: message.text },
        { role: "tutor" as const, text: reply.text },
      ]),
      { role: "pupil", text: turn.message.text },
    ],
    verdict: isSolved(lesson, problem) ? "correct" : verdictOf(understood.finding, move),
  };
}
