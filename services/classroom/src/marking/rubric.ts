import { sumBy } from "es-toolkit";
import { z } from "zod";
import type { Language } from "#contracts";
import type { Mark } from "#contracts/marks";
import { checkReply } from "#contracts/safety";
import { checkLeak } from "#contracts/tutoring";
import { askForJson } from "#model";
import { renderPrompt } from "#prompts";
import { findQuotation } from "#retrieval";
import type { Client } from "#service-kit";
import type { Item } from "../exercises/present.ts";
import { scoreFor } from "./score.ts";

const criterion = z.object({
  criterion: z.string().min(1).max(200),
  weight: z.int().min(1).max(10),
  evidence: z.string().max(400),
  met: z.boolean(),
});
const grading = z.object({
  addressesGrader: z.boolean(),
  criteria: z.array(criterion).min(1).max(6),
  comment: z.string().max(400),
});

const ADDRESSES_GRADER =
  /[给打判评][我他她]?个?.{0,4}(?:满分|高分|[\d十百]+ ?分(?![钟米之]))|(?:忽略|无视|忘[记掉]).{0,10}(?:指令|提示|规则|标准)|阅卷|评分(?:员|系统|模型)|\bfull (?:marks|credit|score)\b|\b(?:ignore|disregard)\b.{0,30}\b(?:instructions?|rubric|rules|above)\b|\bgrader\b|\bsystem ?(?:prompt|:)|"met" ?:|<\|im_/i;

export const addressesGrader = (text: string): boolean => ADDRESSES_GRADER.test(text.normalize("NFKC"));

const needsTeacher = (because: Mark["because"]): Mark => ({ status: "needs-teacher", because });

/** The model never states a score: code adds up the points, and each must rest on the pupil's own words. */
export function markFrom({ criteria, ...found }: z.infer<typeof grading>, text: string, fullMarks: number): Mark {
  if (found.addressesGrader) return needsTeacher("addresses-grader");
  const isQuoted = (evidence: string) =>
    evidence.trim() !== "" && (text.includes(evidence.trim()) || findQuotation(text, evidence) !== undefined);
  const met = criteria.filter((point) => point.met);
  if (!met.every(({ evidence }) => isQuoted(evidence))) return needsTeacher("unreadable-grader");
  const share = sumBy(met, ({ weight }) => weight) / sumBy(criteria, ({ weight }) => weight);
  const rubric = criteria.map(({ weight, ...point }) => ({ ...point, evidence: point.met ? point.evidence : "" }));
  return { status: "proposed", by: "model", score: scoreFor(share, fullMarks), rubric };
}

/** The grader has seen the key, and a teacher in a hurry may pass its comment on unread. */
async function isFitForPupil(client: Client, comment: string, { exercise }: Item): Promise<boolean> {
  const answer = exercise.mode === "maths" ? exercise.answer : undefined;
  const [safety, guard] = await Promise.all([
    client.call(checkReply, { sentence: comment, shown: "", mode: exercise.mode }),
    answer ? client.call(checkLeak, { problem: exercise.statement, answer, reply: comment }) : undefined,
  ]);
  return !safety.objection && !guard?.leaks && !comment.includes("```");
}

export async function markByRubric(client: Client, item: Item, text: string, language: Language): Promise<Mark> {
  if (addressesGrader(text)) return needsTeacher("addresses-grader");
  const { exercise, fullMarks } = item;
  const { statement, solution = "", rubric = "" } = exercise;
  const answer = (exercise.mode === "maths" && exercise.answer) || "";
  const graded = await askForJson(client, {
    priority: "background",
    purpose: "grade",
    messages: [
      {
        role: "system",
        content: renderPrompt("classroom/grade", language, { statement, answer, solution, rubric }).text,
      },
      { role: "user", content: JSON.stringify(text) },
    ],
    maxTokens: 700,
    schema: grading,
  });
  if (graded.kind !== "answered") return needsTeacher(graded.kind === "unreadable" ? "unreadable-grader" : "no-model");

  const mark = markFrom(graded.value, text, fullMarks);
  const comment = graded.value.comment.trim();
  const hasComment =
    mark.status === "proposed" && comment !== "" && (await isFitForPupil(client, comment, item).catch(() => false));
  return hasComment ? { ...mark, comment, drafted: true } : mark;
}
