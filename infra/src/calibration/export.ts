import { writeFile } from "node:fs/promises";
import type { Api } from "#client";
import { type Exercise, listExercises } from "#contracts/classroom";
import { LaunchError } from "../launch-error.ts";
import { selectForCalibration } from "./select.ts";

/** Writes statements alone, in ModelSlim's form: no key, no hidden test, nothing that a pupil wrote. Gives how many. */
export async function exportCalibration(api: Api, file: string, count: number): Promise<number> {
  const exercises: Exercise[] = [];
  let cursor: string | undefined;
  do {
    const page = await api.call(listExercises, { cursor });
    exercises.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);

  const statements = selectForCalibration(exercises, count);
  if (statements.length === 0) throw new LaunchError("This school has no exercises yet.");
  const lines = statements.map((statement) => `${JSON.stringify({ inputs_pretokenized: statement })}\n`);
  await writeFile(file, lines.join(""), { flag: "wx" });
  return statements.length;
}
