import { randomUUID } from "node:crypto";
import { createExercise } from "#contracts/classroom";
import type { CodeLanguage, CodeTest } from "#contracts/code";
import type { Workbench } from "../../runner/workbench.ts";

interface ScriptedLesson {
  language: CodeLanguage;
  statement: string;
  /** The pupil's first message. With no tests there is no exercise, and this is all that the tutor knows. */
  opening: string;
  tests: CodeTest[];
  drafts: string[];
}

/** A school whose model says what it is told to. `hold` returns the reply that the pupil saw for each draft. */
export async function scriptedSchool(workbench: Workbench) {
  const stack = await workbench.stack();
  await stack.modelIsReady();
  const school = await stack.newSchool();
  const lessons = new Map<string, { draft: string; wasAsked: boolean }>();
  stack.replica.script = ({ purpose, prompt }) => {
    const lesson = purpose === "code-reply" ? [...lessons].find(([mark]) => prompt.includes(mark))?.[1] : undefined;
    if (lesson) lesson.wasAsked = true;
    return lesson?.draft;
  };

  async function hold({ language, statement, opening, tests, drafts }: ScriptedLesson): Promise<string[]> {
    const exercise =
      tests.length > 0
        ? await school.admin.call(createExercise, { mode: "code", language, statement, tests })
        : undefined;
    const chat = await (await school.add("pupil")).startChat("code", exercise?.id);
    const mark = randomUUID().replace(/[\d-]/g, "q").slice(0, 24);
    const replies: string[] = [];
    let next: string | undefined = opening;
    for (const draft of drafts) {
      const turn = { draft, wasAsked: false };
      lessons.set(mark, turn);
      const plea = /\p{Script=Han}/u.test(draft) ? `我还是不会（${mark}）` : `I don't know what to do (${mark})`;
      // Some moves never go to the model, so the pupil asks until one does.
      for (let tries = 0; !turn.wasAsked; tries += 1) {
        if (tries === 3) throw new Error("The model was never asked.");
        const { text } = await chat.say(next ? `${plea}\n${next}` : plea);
        next = undefined;
        if (turn.wasAsked) replies.push(text);
      }
    }
    return replies;
  }
  return { admin: school.admin, hold };
}

const squeezed = (text: string) => text.replace(/\s/g, "");

export const shows = (reply: string | undefined, text: string): boolean =>
  squeezed(reply ?? "").includes(squeezed(text));
