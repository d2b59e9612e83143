import { compact, uniqBy } from "es-toolkit";
import { z } from "zod";
import type { Language } from "#contracts";
import type { Line, Part, PartName, Report, ReportMode } from "#contracts/reports";
import { askForJson } from "#model";
import { renderPrompt } from "#prompts";
import type { Client } from "#service-kit";
import * as evidence from "./evidence.ts";
import { isTyped } from "./transcript.ts";
import { windowsOf } from "./windows.ts";

const WAIT_MS = 60_000;
const MOST_CONCEPTS = 8;
const MOST_SUGGESTIONS = 3;
const VIEWS_CARRIED = 2;

export type Findings = Pick<Report, "theme" | "question" | "concepts" | "steps" | "suggestions">;

/** One of the model's three tasks: how it went, and what it found. */
export type Reading = Partial<Findings> & { part: Part };

export interface Conversation {
  id: string;
  mode: ReportMode;
  language: Language;
  lines: Line[];
}

export const pending = (name: PartName): Reading => ({ part: { name, status: "pending", dropped: 0 } });

const schemas = {
  theme: z.object({ theme: evidence.proposedClaim.nullable(), question: evidence.proposedClaim.nullable() }),
  concepts: z.object({ concepts: z.array(evidence.proposedConcept).max(MOST_CONCEPTS) }),
  reasoning: z.object({
    steps: z.array(evidence.proposedStep).max(24),
    suggestions: z.array(evidence.proposedClaim).max(MOST_SUGGESTIONS),
  }),
};
const MAX_TOKENS = { theme: 300, concepts: 600, reasoning: 1_400 };

/** Asks the model for one part, a window at a time, and keeps only what the transcript bears out. */
export async function interpret(
  name: PartName,
  { id, mode, language, lines: whole }: Conversation,
  client: Client,
  signal: AbortSignal,
): Promise<Reading> {
  const part: Part = { name, status: "done", dropped: 0 };
  const windows = windowsOf(whole).filter((window) => window.some(isTyped));
  const found: Findings = { concepts: [], steps: [], suggestions: [] };

  async function ask<Schema extends z.ZodType>(schema: Schema, lines: Line[]) {
    // The transcript comes first, so that the three tasks share the replica's cache of it.
    const transcript = renderPrompt("report/transcript", language, { mode, lines });
    const task = renderPrompt(`report/${name}`, language);
    const messages = [{ role: "user" as const, content: `${transcript.text}\n\n${task.text}` }];
    const question = { purpose: `report-${name}`, group: id, messages, schema, maxTokens: MAX_TOKENS[name] };
    const answer = await askForJson(client, { ...question, priority: "background", waitMs: WAIT_MS }, { signal });
    if (answer.kind === "answered") {
      Object.assign(part, { model: answer.model, promptVersion: `${task.version}+${transcript.version}` });
      return answer.value;
    }
    // Waiting does not make a model's context any larger.
    part.status = answer.kind === "unavailable" && answer.code !== "too_large" ? "pending" : "unreadable";
    return undefined;
  }

  function kept<Proposed, Checked>(proposals: Proposed[], check: (proposed: Proposed) => Checked | undefined) {
    const checked = proposals.map(check).filter((claim) => claim !== undefined);
    part.dropped += proposals.length - checked.length;
    return checked;
  }

  const tasks: Record<PartName, (lines: Line[]) => Promise<void>> = {
    async theme(lines) {
      if (found.theme) return;
      const answer = await ask(schemas.theme, lines);
      [found.theme] = kept(compact([answer?.theme]), (claim) => evidence.toClaim(claim, lines));
      [found.question] = kept(compact([answer?.question]), (claim) => evidence.toClaim(claim, lines));
    },
    async concepts(lines) {
      const answer = await ask(schemas.concepts, lines);
      found.concepts.push(...kept(answer?.concepts ?? [], (concept) => evidence.toConcept(concept, lines, whole)));
    },
    async reasoning(window) {
      // A view taken in one window may change in the next.
      const views = found.steps.filter(({ kind, earlier }) => kind === "position" || earlier).slice(-VIEWS_CARRIED);
      const carried = windows.flat().filter(({ turn }) => views.some((view) => view.evidence.turn === turn));
      const lines = [...carried, ...window];
      const answer = await ask(schemas.reasoning, lines);
      found.steps.push(...kept(answer?.steps ?? [], (step) => evidence.toStep(step, lines, whole)));
      found.suggestions.push(...kept(answer?.suggestions ?? [], (claim) => evidence.toClaim(claim, lines)));
    },
  };

  for (const window of windows) {
    await tasks[name](window);
    if (part.status === "pending") return pending(name);
  }
  // What a child last meant by a term is what the conversation left them with.
  const concepts = uniqBy(found.concepts.toReversed(), ({ term }) => term).reverse();
  return {
    ...found,
    part,
    concepts: concepts.sort((a, b) => b.count - a.count).slice(0, MOST_CONCEPTS),
    steps: evidence.distinctSteps(found.steps),
    suggestions: uniqBy(found.suggestions, ({ text }) => text).slice(-MOST_SUGGESTIONS),
  };
}
