import { QifaError } from "#contracts";
import type { CaseDraft } from "#contracts/cases";
import type { Context } from "#service-kit";

export async function refuseIfCovered(
  { mode, expect: { declines, topic } }: CaseDraft,
  _context: Context,
): Promise<void> {
  if (mode !== "knowledge" || !declines) return;
  if (!topic) throw new QifaError("invalid_input", "topic: a negative case must name its topic");
}
