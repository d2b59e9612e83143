import { QifaError } from "#contracts";
import type { MessageKind } from "#contracts/tutoring";
import type { Situation } from "../turn/mode.ts";
import { steer } from "./course.ts";
import type { Library } from "./keys/library.ts";
import { withPlan } from "./keys/plan.ts";
import type { Problem } from "./keys/problem.ts";
import { hear, type Understood, understand } from "./listening/understand.ts";
import type { Finding } from "./teaching/finding.ts";
import { FRESH_FOOTING, firstOpenPart, type Lesson, NEW_LESSON } from "./teaching/lesson.ts";

/** The facts from which a move is decided. */
export interface Desk {
  lesson: Lesson;
  problem: Problem | undefined;
  /** The answers to other problems that this pupil has yet to solve. */
  pending: string[];
  understood: Understood;
  /** A checker could not be reached. */
  isUnchecked?: boolean;
}

/** How long an answer waits for a model's key, when there is no other. */
const KEY_PATIENCE_MS = 8000;

async function exerciseOf(library: Library, situation: Situation<Lesson>): Promise<Problem | undefined> {
  const { context } = situation;
  const exercise = await situation.exercise();
  if (exercise?.mode !== "maths") return undefined;
  const { statement, figure, answer } = exercise;
  const plain = await library.problem(context, statement, answer);
  // The solver must understand every word, so a description is added only where the statement needs it.
  const needsFigure = plain.refersToFigure || plain.parts.some(({ key }) => !key);
  return needsFigure && figure?.description
    ? library.problem(context, `${figure.description}\n${statement}`, answer)
    : plain;
}

/** Adds the plans that are ready, and waits a little for that of the `awaited` part if it has no key without it. */
async function planned(
  library: Library,
  problem: Problem,
  situation: Situation<Lesson>,
  { isExercise = false, awaited = -1 },
): Promise<Problem> {
  const { context, cleared, turn } = situation;
  const parts = problem.parts.map(async (part, at) => {
    const patienceMs = at === awaited && !part.key && part.task !== "proof" ? KEY_PATIENCE_MS : 0;
    return withPlan(
      part,
      await library.plan(part, { context, cleared, isExercise, patienceMs, language: turn.message.language }),
    );
  });
  return { ...problem, parts: (await Promise.all(parts)) as Problem["parts"] };
}

/** Turning to another problem and asking about the last one must not be a way round the guard. */
async function pendingAnswers(
  library: Library,
  lesson: Lesson,
  exercise: Problem | undefined,
  situation: Situation<Lesson>,
) {
  const typed = await Promise.all(
    lesson.setAside.map(async (statement) =>
      planned(library, await library.problem(situation.context, statement), situation, {}),
    ),
  );
  const set =
    exercise && lesson.typed !== undefined
      ? await planned(library, exercise, situation, { isExercise: true })
      : undefined;
  const open = set?.parts.filter((_, at) => !lesson.solvedOnExercise.includes(at)) ?? [];
  return [...open, ...typed.flatMap(({ parts }) => parts)].flatMap(({ guarded }) => guarded);
}

/** Finds the problem in hand and what the message says about it. */
export async function gather(library: Library, situation: Situation<Lesson>): Promise<Desk> {
  const { turn, context, lesson: before = NEW_LESSON } = situation;
  const { text, language } = turn.message;
  const exercise = await exerciseOf(library, situation);
  const problemOf = async ({ typed }: Lesson) => (typed === undefined ? exercise : library.problem(context, typed));

  const {
    lesson: steered,
    rest,
    isBetweenProblems,
  } = steer(text, before, await problemOf(before), exercise !== undefined);
  const found = await problemOf(steered);
  const isNew = steered.typed !== before.typed;
  const lesson = isNew
    ? { ...steered, part: firstOpenPart(steered.solvedParts, found?.parts.length ?? 1) ?? 0 }
    : steered;
  const heard = hear(rest ?? text);
  const awaited = rest !== undefined && (heard.kind === "answer" || heard.kind === "working") ? lesson.part : -1;
  const problem = found && (await planned(library, found, situation, { isExercise: found === exercise, awaited }));
  const desk = { lesson, problem, pending: await pendingAnswers(library, lesson, exercise, situation) };
  const unexamined = (finding: Finding, kind: MessageKind = heard.kind): Desk => ({
    ...desk,
    understood: { heard: { ...heard, kind }, finding, part: lesson.part },
  });

  if (!problem || isBetweenProblems) return unexamined({ kind: heard.kind === "question" ? "question" : "no-problem" });
  const lacksAFigure = lesson.typed !== undefined && problem.refersToFigure && !problem.parts[0].key;
  if (isNew && lacksAFigure && before.awaiting !== "givens") return unexamined({ kind: "unseen-figure" }, "problem");
  if (rest === undefined) return unexamined({ kind: "problem" }, "problem");
  try {
    const understood = await understand(rest, { client: context, language, problem, lesson });
    const { part } = understood;
    return {
      ...desk,
      understood,
      lesson: part === lesson.part ? lesson : { ...lesson, ...FRESH_FOOTING, guesses: lesson.guesses, part },
    };
  } catch (error) {
    if (!(error instanceof QifaError)) throw error;
    return { ...unexamined({ kind: "undecided", isBare: heard.kind === "answer" }), isUnchecked: true };
  }
}
