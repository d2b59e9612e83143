import type { Turn } from "#contracts/record";
import type { Report } from "#contracts/reports";
import { dataPoints, frequentWords } from "./counted.ts";
import { inOrder } from "./evidence.ts";
import type { Conversation, Reading } from "./interpret.ts";
import { practiceOf } from "./practice.ts";

// Keeps a report within the 4 MB that gRPC clients accept. The counts cover the whole conversation regardless.
const MOST_STEPS = 600;

/** Puts what code counted together with what the model found. `turns` go with the conversation's lines. */
export function compose(
  { mode, language, lines }: Conversation,
  turns: Turn[],
  readings: Reading[],
  { version, age, now }: { version: number; age?: number; now: Date },
): Report {
  const observations = turns.map(({ reply }) => reply.observation);
  const practice = mode === "maths" || mode === "code" ? practiceOf(mode, lines, observations, language) : undefined;
  const sources = practice ? [practice, ...readings] : readings;
  const writtenAt = now.toISOString();
  return {
    ...{ version, mode, language, age, writtenAt, aiGenerated: true },
    startedAt: lines[0]?.at ?? writtenAt,
    endedAt: lines.at(-1)?.at ?? writtenAt,
    theme: readings.find(({ theme }) => theme)?.theme,
    question: readings.find(({ question }) => question)?.question,
    concepts: readings.flatMap(({ concepts = [] }) => concepts),
    words: frequentWords(lines),
    steps: inOrder(sources.flatMap(({ steps = [] }) => steps)).slice(0, MOST_STEPS),
    suggestions: sources.flatMap(({ suggestions = [] }) => suggestions),
    data: { ...dataPoints(lines, observations), practice: practice?.data },
    parts: readings.map(({ part }) => part),
  };
}

export const isPending = ({ parts }: Pick<Report, "parts">): boolean =>
  parts.some(({ status }) => status === "pending");
