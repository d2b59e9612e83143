import type { Kit } from "#service-kit";
import { withClassMaterial } from "../knowledge/class-material.ts";
import type { Mode, Plan, Situation } from "../turn/mode.ts";
import { isSolved } from "./course.ts";
import { type Desk, gather } from "./desk.ts";
import { guardFor, keyGuardFor } from "./guard/guard.ts";
import { openLibrary } from "./keys/library.ts";
import { observe } from "./observation.ts";
import { draftFor } from "./teaching/draft.ts";
import type { Lesson } from "./teaching/lesson.ts";
import { nextMove } from "./teaching/next-move.ts";
import { wordsFor } from "./teaching/wording.ts";
import { watchOver } from "./watch.ts";

async function teach(desk: Desk, situation: Situation<Lesson>): Promise<Plan<Lesson>> {
  const { turn, history } = situation;
  const { lesson, problem, understood } = desk;
  const { finding, heard, reading, value } = understood;
  const parts = problem?.parts.length ?? 0;
  const current = problem?.parts[lesson.part];
  const guessesAllowed = current?.options.length ? Math.min(2, current.options.length - 1) : 3;
  const move = nextMove(lesson, finding, {
    parts,
    guessesAllowed,
    isFrustrated: heard.isFrustrated,
    isProof: current?.task === "proof",
  });

  const part = problem?.parts[move.lesson.part];
  const watch = watchOver(desk, move, situation);
  const words = wordsFor(move, {
    ...{ finding, value, part, parts, language: turn.message.language, message: turn.message.text },
    ...{ isSolved: isSolved(move.lesson, problem), isFrustrated: heard.isFrustrated, guard: keyGuardFor(watch) },
  });
  // A model that is never shown a demand for the answer cannot be talked round by it.
  const isPhrased =
    words.instruction !== undefined && heard.kind !== "demand" && !desk.isUnchecked && !problem?.isUnsolved;
  const subGoal = ["step", "carry-on", "persevere"].includes(move.act)
    ? part?.subGoals[move.lesson.subGoalsReached]?.goal
    : undefined;
  const plan = {
    move: move.name,
    lesson: words.lesson,
    observation: observe({ understood, move, problem, rung: lesson.rung, wasSolved: isSolved(lesson, problem) }),
    cards: reading && [{ kind: "maths-reading", data: reading }],
    opening: words.opening,
    prepared: words.prepared,
    closing: words.closing,
    draft: isPhrased
      ? draftFor({ turn, history, problem: problem?.statement ?? "", subGoal, move, words, guard: guardFor(watch) })
      : undefined,
  };
  return move.act === "explain" ? withClassMaterial(plan, situation, turn.message.text, keyGuardFor(watch)) : plan;
}

export function mathsMode(kit: Kit): Mode<Lesson> {
  const library = openLibrary(kit);
  return { plan: async (situation) => teach(await gather(library, situation), situation) };
}
