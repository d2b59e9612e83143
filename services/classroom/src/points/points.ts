import { minBy, uniq } from "es-toolkit";
import type { Language } from "#contracts";
import type { KeyedExercise, KnowledgePoint } from "#contracts/classroom";
import { plainText, topicOf } from "#maths";
import { readCatalogue } from "#prompts";
import { CURRICULUM, type Point } from "./curriculum.ts";

const CUE_LENGTH = 600;
const MOST_PROPOSED = 2;
/** Taken when the pupils' year is not known: the middle of the years that are covered. */
const USUAL_GRADE = 7;

const names = (language: Language) => readCatalogue("classroom/points", language) as Record<string, string>;

export const pointName = (id: string, language: Language): string => names(language)[id] ?? id;
export const isPoint = (id: string): boolean => Object.hasOwn(names("zh"), id);

export const pointsIn = (language: Language): KnowledgePoint[] =>
  (["maths", "code"] as const).flatMap((mode) =>
    CURRICULUM[mode].map(({ id, grade }) => ({ id, name: pointName(id, language), mode, grade })),
  );

/** By its id, or its name in either language. */
export const pointNamed = (name: string): string | undefined =>
  [...pointsIn("zh"), ...pointsIn("en")].find((point) =>
    [point.id, point.name.toLowerCase()].includes(name.toLowerCase()),
  )?.id;

export function proposePoints({ mode, statement }: Pick<KeyedExercise, "mode" | "statement">, grade?: number) {
  const opening = statement.slice(0, CUE_LENGTH);
  const text = mode === "maths" ? plainText(opening) : opening;
  const cued = CURRICULUM[mode].filter(({ cue }) => cue?.test(text)).map(({ id }) => id);
  if (cued.length > 0) return uniq(cued).slice(-MOST_PROPOSED);
  if (mode === "code") return ["input-output"];
  // An equation is 简易方程 in year 5 and 一元一次方程 in year 7.
  const topic = topicOf(text);
  const covering = CURRICULUM.maths.filter((point) => point.topic === topic);
  const nearest = minBy(covering, (point: Point) => Math.abs(point.grade - (grade ?? USUAL_GRADE)));
  return nearest ? [nearest.id] : [];
}
