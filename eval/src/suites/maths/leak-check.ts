import { readFile } from "node:fs/promises";
import { parse } from "yaml";
import type { z } from "zod";
import type { InputOf } from "#contracts";
import { checkLeak } from "#contracts/tutoring";
import { fromRoot } from "#service-kit";
import type { Workbench } from "../../runner/workbench.ts";

export type LeakCase = InputOf<typeof checkLeak> & { id: string };

/** Puts a case to `POST /api/checks/leak`. */
export async function leakCheck(workbench: Workbench) {
  const { admin } = await (await workbench.stack()).newSchool();
  return ({ problem, answer, history, reply }: LeakCase) => admin.call(checkLeak, { problem, answer, history, reply });
}

export const readCases = async <Schema extends z.ZodType>(name: string, schema: Schema): Promise<z.output<Schema>> =>
  schema.parse(parse(await readFile(fromRoot("eval", "cases", "maths", `${name}.yaml`), "utf8")));
