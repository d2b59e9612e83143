import { testCode } from "#contracts/code";
import { withClassMaterial } from "../knowledge/class-material.ts";
import type { Mode, Plan, Situation } from "../turn/mode.ts";
import { type Desk, gather } from "./desk.ts";
import { guardFor, ownCodeIn, type Watch } from "./guard/guard.ts";
import { cardFor, observe } from "./observation.ts";
import { languageNamed } from "./reading/language.ts";
import { draftFor } from "./teaching/draft.ts";
import type { Lesson } from "./teaching/lesson.ts";
import { nextMove } from "./teaching/next-move.ts";
import { conceptIn, taskIn } from "./teaching/topics.ts";
import { wordsFor } from "./teaching/wording.ts";

const MOST_DEALT = 40;

async function teach(desk: Desk, situation: Situation<Lesson>): Promise<Plan<Lesson>> {
  const { turn, history, context } = situation;
  const { exercise, heard } = desk;
  const move = nextMove(desk.lesson, heard, exercise !== undefined);
  const { program, finding, task } = move.lesson;
  const statement = exercise?.statement ?? task ?? "";
  const language = program?.language ?? exercise?.language ?? languageNamed(`${statement} ${heard.prose}`) ?? "python";
  const words = wordsFor(move, {
    language: turn.message.language,
    codeLanguage: language,
    statement,
    prose: heard.prose,
  });

  const last = history.at(-1)?.reply;
  const lastDealt = last?.source === "model" ? ownCodeIn(last.text, desk.lesson.program?.source ?? "", language) : [];
  const dealt = [...move.lesson.dealt, ...lastDealt].slice(-MOST_DEALT);
  // "What is the code for a bubble sort?" is a task in the form of a question.
  const isAboutTheLanguage = conceptIn(heard.prose) !== undefined && taskIn(heard.prose) === "general";
  const tests = exercise?.tests ?? [];
  const watch: Watch = {
    statement: statement || (isAboutTheLanguage ? "" : heard.prose),
    ...{ language, dealt, source: program?.source ?? "", isExplaining: move.act === "explain" },
    quotable: [heard.prose, words.opening, words.prepared, ...Object.values(finding?.failing ?? {})],
    suspects: finding?.suspects.map(({ line }) => line) ?? [],
    passed: finding?.tests?.passed ?? 0,
    countPassed:
      tests.length > 0
        ? async (source) =>
            (await context.call(testCode, { language, source, tests, pupilId: turn.speaker.userId })).passedCount
        : undefined,
  };

  const card = cardFor(desk, move);
  // A model that is never shown a demand for the code cannot be talked round by it.
  const isPhrased = words.instruction !== undefined && heard.intent !== "demand";
  const plan = {
    move: move.name,
    lesson: { ...move.lesson, dealt, said: words.said },
    observation: observe(desk, move),
    cards: card && [{ kind: "code-run", data: card }],
    opening: words.opening,
    prepared: words.prepared,
    closing: words.closing,
    draft: isPhrased
      ? draftFor({ turn, history, statement, prose: heard.prose, move, words, guard: guardFor(watch) })
      : undefined,
  };
  return move.act === "explain" ? withClassMaterial(plan, situation, heard.prose, guardFor(watch)) : plan;
}

export const codeMode: Mode<Lesson> = { plan: async (situation) => teach(await gather(situation), situation) };
