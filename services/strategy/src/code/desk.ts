import type { KeyedExercise } from "#contracts/classroom";
import type { CodeObservation } from "#contracts/code-tutoring";
import { FRUSTRATED } from "../teaching/cues.ts";
import type { Situation } from "../turn/mode.ts";
import { examine } from "./examine.ts";
import { caseIn, type Intent, intentOf } from "./reading/intent.ts";
import { languageNamed, languageOf } from "./reading/language.ts";
import { type Message, readMessage } from "./reading/paste.ts";
import { type Finding, type Lesson, NEW_LESSON, type Program } from "./teaching/lesson.ts";
import { taskIn } from "./teaching/topics.ts";

export type CodeExercise = Extract<KeyedExercise, { mode: "code" }>;

/** What the tutor has made of a message. */
export interface Heard {
  kind: CodeObservation["message"];
  intent: Intent;
  prose: string;
  isFrustrated: boolean;
  /** Present if the message led to a run. */
  run?: { program: Program; finding: Finding };
}

export interface Desk {
  lesson: Lesson;
  exercise?: CodeExercise;
  heard: Heard;
}

const SHORTEST_TASK = 6;

const linesIn = (source: string) => source.trim().split("\n").length;

const standsAlone = (code: string) =>
  (/\binput ?\(/.test(code) && /\bprint ?\(/.test(code)) || /^def .*\breturn\b|\bmain ?\(.*\}$/s.test(code);

/** A line or two beside a longer program is a change that the pupil has in mind, and no new program. */
const isExcerpt = (code: string, earlier: Program | undefined) =>
  earlier !== undefined && !standsAlone(code) && linesIn(code) <= 2 && linesIn(earlier.source) > 2 * linesIn(code);

/** The program to run now: the one in the message, or the last one with the input that the pupil has just given. */
function programIn({ program, stdin, prose }: Message, lesson: Lesson, exercise?: CodeExercise): Program | undefined {
  const told = exercise?.tests.length ? {} : caseIn(prose);
  const given = stdin ?? told.stdin;
  if (program && !isExcerpt(program.code, lesson.program)) {
    const expected =
      languageNamed(program.tag) ?? exercise?.language ?? languageNamed(prose) ?? lesson.program?.language;
    const language = languageOf(program.code, expected);
    // A case is kept for the next version of a program only until it has been met.
    const kept = given === undefined && lesson.finding?.kind !== "ran" ? lesson.program : undefined;
    return { language, source: program.code, stdin: given ?? kept?.stdin, expected: told.expected ?? kept?.expected };
  }
  if (!lesson.program) return undefined;
  const isBareInput = lesson.finding?.kind === "needs-input" && /^[ -~\n]+$/.test(prose) && intentOf(prose) === "idea";
  const input = given ?? (isBareInput ? prose : undefined);
  if (input === undefined && told.expected === undefined) return undefined;
  return { ...lesson.program, stdin: input ?? lesson.program.stdin, expected: told.expected };
}

function intentIn({ prose, program }: Message, lesson: Lesson, exercise?: CodeExercise): Intent {
  const said = program && !prose ? "idea" : intentOf(prose);
  // With an exercise open, "write a program that…" asks for that exercise's solution.
  if (exercise) return said === "problem" ? "demand" : said;
  const isFree = !program && (lesson.solved || !(lesson.task || lesson.program));
  const describesATask =
    taskIn(prose) !== "general" || (said === "idea" && prose.length >= SHORTEST_TASK && !lesson.solved);
  return isFree && said !== "question" && describesATask ? "problem" : said;
}

/** Reads the message and runs any program in it, before anything is decided. */
export async function gather(situation: Situation<Lesson>): Promise<Desk> {
  const { turn, lesson = NEW_LESSON, context } = situation;
  const found = await situation.exercise();
  const exercise = found?.mode === "code" ? found : undefined;
  const message = readMessage(turn.message.text);
  const { prose } = message;
  const intent = intentIn(message, lesson, exercise);
  const heard: Heard = { kind: intent, intent, prose, isFrustrated: FRUSTRATED.test(prose) };

  const program = programIn(message, lesson, exercise);
  const isKnown = lesson.finding?.kind !== "not-run" && JSON.stringify(program) === JSON.stringify(lesson.program);
  if (!program) return { lesson, exercise, heard };
  // The same program sent again is a plea for more help.
  if (isKnown)
    return { lesson, exercise, heard: intent === "idea" ? { ...heard, kind: "stuck", intent: "stuck" } : heard };
  const finding = await examine(context, turn.speaker.userId, program, exercise?.tests ?? []);
  return { lesson, exercise, heard: { ...heard, kind: "program", run: { program, finding } } };
}
