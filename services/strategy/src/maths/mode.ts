import { QifaError } from "#contracts";
import { getKeyedExercise } from "#contracts/classroom";
import type { Kit } from "#service-kit";
import type { Mode, Plan, Situation } from "../turn/mode.ts";
import { isSolved, steer } from "./course.ts";
import { guardFor, keyGuardFor, type Watch } from "./guard/guard.ts";
import { type Library, openLibrary } from "./keys/library.ts";
import { withPlan } from "./keys/plan.ts";
import type { Problem } from "./keys/problem.ts";
import { hear, type Understood, understand } from "./listening/understand.ts";
import { observe } from "./observation.ts";
import { draftFor } from "./teaching/draft.ts";
import type { Finding } from "./teaching/finding.ts";
import { FRESH_FOOTING, firstOpenPart, type Lesson, NEW_LESSON } from "./teaching/lesson.ts";
import { type Move, nextMove } from "./teaching/next-move.ts";
import { wordsFor } from "./teaching/wording.ts";

/** How long an answer waits for a model's key, when there is no other. */
const KEY_PATIENCE_MS = 8000;

interface Desk {
  lesson: Lesson;
  problem: Problem | undefined;
  /** Other problems that this pupil has yet to solve. */
  pending: string[];
  understood: Understood;
  /** A checker could not be reached. */
  isUnchecked?: boolean;
}

/** Finds the problem in hand and what the message says about it. */
async function gather(library: Library, situation: Situation<Lesson>): Promise<Desk> {
  const { turn, context, cleared, lesson: before = NEW_LESSON } = situation;
  const { text, language } = turn.message;
  const exercise = turn.exerciseId ? await context.call(getKeyedExercise, { id: turn.exerciseId }) : undefined;
  const set =
    exercise?.mode === "maths"
      ? await library.problem(
          context,
          [exercise.figure?.description, exercise.statement].filter(Boolean).join("\n"),
          exercise.answer,
        )
      : undefined;
  const problemOf = async ({ typed }: Lesson) => (typed === undefined ? set : library.problem(context, typed));

  const course = steer(text, before, await problemOf(before), set !== undefined);
  const found = await problemOf(course.lesson);
  const isNew = course.lesson.typed !== before.typed;
  const lesson = isNew
    ? { ...course.lesson, part: firstOpenPart(course.lesson.solvedParts, found?.parts.length ?? 1) ?? 0 }
    : course.lesson;
  const heard = hear(course.rest ?? text);

  const planned = async (problem: Problem, isExercise: boolean, isInHand: boolean): Promise<Problem> => {
    const parts = problem.parts.map(async (part, at) => {
      const isAwaited =
        isInHand &&
        at === lesson.part &&
        !part.key &&
        course.rest !== undefined &&
        ["answer", "working"].includes(heard.kind);
      const planning = { context, language, isExercise, cleared, patienceMs: isAwaited ? KEY_PATIENCE_MS : 0 };
      return withPlan(part, await library.plan(part, planning));
    });
    return { ...problem, parts: (await Promise.all(parts)) as Problem["parts"] };
  };
  const problem = found && (await planned(found, found === set, true));
  const aside = await Promise.all(
    lesson.setAside.map(async (typed) => planned(await library.problem(context, typed), false, false)),
  );
  const openOnExercise = set && found !== set ? set.parts.filter((_, at) => !lesson.solvedOnExercise.includes(at)) : [];
  const pending = [...openOnExercise, ...aside.flatMap(({ parts }) => parts)].flatMap(({ guarded }) => guarded);

  const plain = (finding: Finding, kind = heard.kind): Desk => ({
    lesson,
    problem,
    pending,
    understood: { heard: { ...heard, kind }, finding, part: lesson.part },
  });
  if (!problem || course.isBetweenProblems)
    return plain({ kind: heard.kind === "question" ? "question" : "no-problem" });
  const cannotSee =
    lesson.typed !== undefined &&
    isNew &&
    before.awaiting !== "givens" &&
    problem.refersToFigure &&
    !problem.parts[0].key;
  if (cannotSee) return plain({ kind: "unseen-figure" }, "problem");
  if (course.rest === undefined) return plain({ kind: "problem" }, "problem");
  const understood = await understand(course.rest, { client: context, language, problem, lesson }).catch(
    (error: unknown) => {
      if (!(error instanceof QifaError)) throw error;
    },
  );
  if (!understood) return { ...plain({ kind: "undecided", isBare: heard.kind === "answer" }), isUnchecked: true };
  const onPart =
    understood.part === lesson.part
      ? lesson
      : { ...lesson, ...FRESH_FOOTING, guesses: lesson.guesses, part: understood.part };
  return { lesson: onPart, problem, pending, understood };
}

function watchOver(
  { problem, pending, understood: { finding } }: Desk,
  { lesson, reaction }: Move,
  { turn, history }: Situation<Lesson>,
): Watch {
  const open = problem?.parts.filter((_, at) => !lesson.solvedParts.includes(at)) ?? [];
  const part = problem?.parts[lesson.part];
  const isRight = reaction === "correct" || reaction === "easier.right" || finding.kind === "progress";
  const isMarked = finding.kind === "wrong" && reaction !== "guessing";
  return {
    problem: (problem?.parts.length === 1 ? part?.stem : problem?.statement) ?? turn.message.text,
    options: part?.options ?? [],
    answers: [...open.flatMap(({ guarded }) => guarded), ...pending],
    isKeyUnsure: !problem || open.some(({ key }) => !key || key.source === "model"),
    history: [
      ...history.flatMap(({ message, reply }) => [
        { role: "pupil" as const, text: message.text },
        { role: "tutor" as const, text: reply.text },
      ]),
      { role: "pupil", text: turn.message.text },
    ],
    verdict:
      isRight || isSolved(lesson, problem)
        ? "correct"
        : isMarked
          ? "wrong"
          : finding.kind === "idea" && finding.fit === "promising"
            ? undefined
            : "withheld",
  };
}

function teach(desk: Desk, situation: Situation<Lesson>): Plan<Lesson> {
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
  return {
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
}

export function mathsMode(kit: Kit): Mode<Lesson> {
  const library = openLibrary(kit);
  return { plan: async (situation) => teach(await gather(library, situation), situation) };
}
