import type { Line } from "#contracts/reports";
import type { Whose } from "#contracts/research";
import { modelCodes } from "../coding/agreement.ts";
import type { StoredCoding, StoredReport } from "../store.ts";

export const COLUMNS = [
  "school",
  "pupil",
  "age",
  "report",
  "mode",
  "turn",
  "at",
  "said",
  "via",
  "replied",
  "source",
  "move",
  "model",
  "promptVersion",
  "aiCode",
  "yourCode",
] as const;

export type Row = Record<(typeof COLUMNS)[number], string | number | null>;

export function rowsOf(stored: StoredReport & { whose: Whose }, lines: Line[], own: StoredCoding["codes"]): Row[] {
  const { whose, mode, age = null, report } = stored;
  const byModel = modelCodes(report);
  const byReader = new Map(own.map(({ turn, code }) => [turn, code]));
  return lines.map(({ turn, at, said, via, replied, source, move = null, model = null, promptVersion = null }) => ({
    school: whose.school,
    pupil: whose.pupil,
    age,
    report: whose.id,
    mode,
    turn,
    at,
    said,
    via,
    replied,
    source,
    move,
    model,
    promptVersion,
    aiCode: (via === "typed" && byModel?.(turn)) || null,
    yourCode: byReader.get(turn) ?? null,
  }));
}
