import { z } from "zod";
import type { Language } from "#contracts";
import type { Topic } from "#maths";
import { readCatalogue } from "#prompts";

const worked = z.object({ problem: z.string(), working: z.string(), answer: z.string() });
export type Worked = z.infer<typeof worked>;

const notes = z.object({
  place: z.string(),
  concept: z.string(),
  apply: z.string(),
  step: z.string(),
  example: worked,
  easier: worked,
});
type TopicNotes = z.infer<typeof notes>;

export const notesOn = (topic: Topic, language: Language): TopicNotes =>
  notes.parse((readCatalogue("maths/topics", language) as Record<string, unknown>)[topic]);

/** Explains the concept that a question names; of several, the one with the longest name. */
export function explanationFor(question: string, language: Language): string | undefined {
  const asked = question.toLowerCase();
  const isNamed = (name: string) => (language === "zh" ? asked.includes(name) : new RegExp(`\\b${name}`).test(asked));
  return Object.entries(readCatalogue("maths/glossary", language) as Record<string, string>)
    .flatMap(([names, text]) => names.split("|").map((name) => ({ name, text })))
    .filter(({ name }) => isNamed(name))
    .sort((a, b) => b.name.length - a.name.length)[0]?.text;
}
