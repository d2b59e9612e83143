import { uniqBy } from "es-toolkit";
import { z } from "zod";
import { type Citation, type Claim, type Concept, type Line, reasoningKind, type Step } from "#contracts/reports";
import { findQuotation } from "#retrieval";
import { labelsTheChild } from "./labels.ts";
import { fold, isTyped, moveBefore, withoutMasks } from "./transcript.ts";

// What a model proposes, and what is left once code has looked for the words. The quotation comes first in each,
// so that the model chooses its evidence before its conclusion.

const cited = z.object({ turn: z.int(), quotation: z.string() });
export const proposedClaim = cited.extend({ text: z.string() });
export const proposedConcept = cited.extend({ term: z.string(), meaning: z.string() });
export const proposedStep = cited.extend({ kind: reasoningKind, earlier: cited.nullable(), note: z.string() });

const LONGEST_REMARK = 300;
const LONGEST_QUOTATION = 600;
const IN_QUOTATION_MARKS = /["“„「『‘«]([^"“”„「」『』‘«»]+?)(?:["”」』»]|’(?![a-z]))|(?<![a-z])'(.+?)'(?![a-z])/gi;

/** Models miscount turns more often than they miscopy, so words that the pupil typed elsewhere are cited there. */
function locate({ turn, quotation }: Citation, lines: Line[]): Citation | undefined {
  if (quotation.length > LONGEST_QUOTATION) return undefined;
  for (const line of [...lines.filter((line) => line.turn === turn), ...lines].filter(isTyped)) {
    const found = findQuotation(line.said, quotation);
    if (found) return { turn: line.turn, quotation: found };
  }
  return undefined;
}

/** The model's own wording, unless it judges the child or puts in quotation marks what the child did not say. */
function remark(text: string, lines: Line[]): string | undefined {
  const said = lines.filter(isTyped).map((line) => line.said);
  const quoted = Array.from(text.matchAll(IN_QUOTATION_MARKS), ([, double, single]) => double ?? single ?? "");
  const isSound =
    text.length <= LONGEST_REMARK &&
    quoted.every((words) => said.some((message) => message.includes(words) || findQuotation(message, words))) &&
    !labelsTheChild(text, said.join("\n"));
  return (isSound && text.trim()) || undefined;
}

export function toClaim(proposed: z.infer<typeof proposedClaim>, lines: Line[]): Claim | undefined {
  const [evidence, text] = [locate(proposed, lines), remark(proposed.text, lines)];
  return evidence && text ? { text, evidence } : undefined;
}

/** A concept is a term that the child used. It is counted over the `whole` transcript. */
export function toConcept(
  proposed: z.infer<typeof proposedConcept>,
  lines: Line[],
  whole: Line[],
): Concept | undefined {
  const claim = toClaim({ ...proposed, text: proposed.meaning }, lines);
  const term = fold(proposed.term).trim();
  const count = whole.filter((line) => isTyped(line) && fold(withoutMasks(line.said)).includes(term)).length;
  return claim && term && count > 0 ? { term, meaning: claim.text, count, evidence: claim.evidence } : undefined;
}

const isAboutEarlierView = ({ kind }: Pick<Step, "kind">) => kind.startsWith("view-");

export function toStep(proposed: z.infer<typeof proposedStep>, lines: Line[], whole: Line[]): Step | undefined {
  const evidence = locate(proposed, lines);
  if (!evidence) return undefined;
  const { kind } = proposed;
  const step = { kind, evidence, after: moveBefore(whole, evidence.turn), note: remark(proposed.note, lines) };
  if (!isAboutEarlierView(step)) return step;

  const before = lines.filter(({ turn }) => turn < evidence.turn);
  const earlier = proposed.earlier && locate(proposed.earlier, before);
  if (!earlier) return undefined;
  const isUnchanged = fold(earlier.quotation) === fold(evidence.quotation);
  return isUnchanged && kind !== "view-kept" ? undefined : { ...step, earlier };
}

export const inOrder = (steps: Step[]): Step[] => steps.toSorted((a, b) => a.evidence.turn - b.evidence.turn);

/** A turn does one thing to an earlier view, and saying the new view again is not a second change. */
export function distinctSteps(steps: Step[]): Step[] {
  const oneEach = uniqBy(inOrder(steps), (step) => `${step.evidence.turn} ${step.earlier ? "view" : step.kind}`);
  return uniqBy(oneEach, (step) => (step.earlier ? `${step.kind} ${step.earlier.turn}` : step));
}
