import { z } from "zod";
import type { Language } from "#contracts";
import { checkAnswer } from "#contracts/maths";
import { lettersIn, plainText } from "#maths";
import { askForJson } from "#model";
import { renderPrompt } from "#prompts";
import type { Client } from "#service-kit";
import { bare } from "../guard/key.ts";
import { fit } from "../keys/plan.ts";
import type { Part, Problem } from "../keys/problem.ts";
import { operatorsOf } from "../keys/story.ts";
import type { Finding } from "../teaching/finding.ts";
import type { Lesson } from "../teaching/lesson.ts";
import { classify, type Heard } from "./classify.ts";
import { contentOf } from "./content.ts";
import { type Examined, examineParts } from "./examine.ts";
import { fitOf } from "./ideas.ts";

export interface Understood extends Examined {
  heard: Heard;
  /** The part that the message is about. */
  part: number;
}

interface Listening {
  client: Client;
  language: Language;
  problem: Problem;
  lesson: Lesson;
}

export const hear = (text: string): Heard => classify(plainText(text), contentOf(text));

const ASKS_FOR_A_VERDICT = /对不对|对了?[吗吧没]|\b(?:is (?:it|that|this)|am I) (?:right|correct)/i;

// The pupil is waiting, and an idea that nobody has judged still gets a useful hint.
const JUDGEMENT_MS = 2000;
const judgement = z.object({ fit: z.enum(["unclear", ...fit.options]) });

/** Asks the model about an idea in words that no rule knows, against the problem's verified plan. */
async function judgeIdea(idea: string, part: Part, { client, language }: Listening): Promise<Finding> {
  const goals = part.subGoals.flatMap(({ goal, value }) => (goal && value ? [goal] : []));
  if (goals.length === 0) return { kind: "idea" };
  const { text } = renderPrompt("maths/idea", language, { problem: part.text, goals });
  const messages = [
    { role: "system" as const, content: text },
    { role: "user" as const, content: idea },
  ];
  const question = { priority: "live", purpose: "maths-idea", messages, maxTokens: 20, schema: judgement } as const;
  const answer = await askForJson(client, question, { signal: AbortSignal.timeout(JUDGEMENT_MS) }).catch(
    () => undefined,
  );
  return answer?.kind === "answered" && answer.value.fit !== "unclear"
    ? { kind: "idea", fit: answer.value.fit }
    : { kind: "idea" };
}

/** An answer with no maths in it, such as 星期五 or 选B, looks like small talk until it is set beside the key. */
function mayAnswerInWords(text: string, { key, options, stem }: Part): boolean {
  if (options.length > 0 && lettersIn(text) !== undefined) return true;
  const said = bare(text);
  const answers = [key?.answer ?? "", ...options.map((option) => option.text)]
    .map(bare)
    .filter((answer) => /^\p{L}+$/u.test(answer));
  const ends = /^[a-z]/.test(said) ? [said.slice(-3)] : [said.slice(0, 1), said.slice(-1)];
  // 星期四 is shaped like 星期五, and 乙 is a name from the problem.
  const isAlike = (answer: string) =>
    said.length <= answer.length + 1 && (bare(stem).includes(said) || ends.some((end) => answer.includes(end)));
  return (
    said !== "" &&
    answers.some((answer) => (said.includes(answer) && said.length <= answer.length + 12) || isAlike(answer))
  );
}

export async function understand(text: string, listening: Listening): Promise<Understood> {
  const { client, problem, lesson } = listening;
  const part = problem.parts[lesson.part] ?? problem.parts[0];
  const first = hear(text);
  const isAnswerInWords =
    ["other", "idea"].includes(first.kind) && (mayAnswerInWords(text, part) || contentOf(text).isTangled);
  const heard: Heard = isAnswerInWords ? { ...first, kind: "answer" } : first;
  const found = (finding: Finding): Understood => ({ heard, finding, part: lesson.part });

  switch (heard.kind) {
    case "stuck":
      return found({ kind: "stuck", wantsHint: heard.wantsHint });
    case "idea": {
      const ways = { topic: part.topic, methods: part.methods, operators: part.story && operatorsOf(part.story) };
      const known = fitOf(text, ways);
      return found(known ? { kind: "idea", fit: known } : await judgeIdea(text, part, listening));
    }
    case "answer":
    case "working": {
      const examined = await examineParts(client, text, problem, lesson);
      if (lesson.awaiting !== "easier" || !lesson.easier || examined.finding.kind === "correct")
        return { heard, ...examined };
      const { verdict } = await client.call(checkAnswer, {
        expected: lesson.easier.answer,
        given: text,
      });
      return verdict === "unreadable"
        ? found({ kind: "unreadable" })
        : found({ kind: "easier", isRight: verdict === "correct" });
    }
    case "other":
      return found(
        !part.key && ASKS_FOR_A_VERDICT.test(text) ? { kind: "undecided", isBare: true } : { kind: "other" },
      );
    default:
      return found({ kind: heard.kind });
  }
}
