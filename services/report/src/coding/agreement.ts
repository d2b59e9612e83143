import { countBy, sum } from "es-toolkit";
import { type Report, reasoningKind } from "#contracts/reports";
import type { TurnCode } from "#contracts/research";

export type Pair = [TurnCode, TurnCode];

/** The model's code for a turn is its weightiest step there. It has none until it has read the reasoning. */
export function modelCodes({
  steps,
  parts,
}: Pick<Report, "steps" | "parts">): ((turn: number) => TurnCode) | undefined {
  if (!parts.some(({ name, status }) => name === "reasoning" && status === "done")) return undefined;
  const seen = new Set(steps.map(({ kind, evidence }) => `${evidence.turn} ${kind}`));
  return (turn) => reasoningKind.options.find((kind) => seen.has(`${turn} ${kind}`)) ?? "none";
}

/** Cohen's κ: how far two coders agree beyond what their own rates of each code would give by chance. */
export function agreementOf(pairs: Pair[]): { turns: number; agreed: number; kappa: number | null } {
  const turns = pairs.length;
  const agreed = pairs.filter(([first, second]) => first === second).length;
  const seconds: Partial<Record<TurnCode, number>> = countBy(pairs, ([, second]) => second);
  // Both shares are scaled by turns², which keeps them whole numbers.
  const byChance = sum(pairs.map(([first]) => seconds[first] ?? 0));
  const room = turns * turns - byChance;
  return { turns, agreed, kappa: room === 0 ? null : (agreed * turns - byChance) / room };
}
