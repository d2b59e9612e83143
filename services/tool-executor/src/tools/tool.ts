import type { z } from "zod";
import type { Language } from "#contracts";
import type { CallStatus, Choice, StaffRole, View } from "#contracts/tools";
import { wording } from "#prompts";
import type { Context } from "#service-kit";

/** What a tool found. */
export interface Finding {
  summary: string;
  views?: View[];
  /** What the model reads under the summary, in place of the views. */
  text?: string;
  /** The pupils whom it names. */
  about?: string[];
  quotesOthers?: boolean;
}

export interface Tool<Parameters extends z.ZodObject = z.ZodObject> {
  name: string;
  title: string;
  description: string;
  parameters: Parameters;
  possibleRoles: StaffRole[];
  roles: StaffRole[];
  changes: boolean;
  connector?: { id: string; revision: number };
  /** The context's caller is the person who asked. */
  run(input: z.output<Parameters>, context: Context, signal: AbortSignal): Promise<Finding>;
}

/** None of these changes anything. Their titles and descriptions are in `prompts/<language>/assistant/tools.yaml`. */
export type BuiltIn<Parameters extends z.ZodObject = z.ZodObject> = Pick<
  Tool<Parameters>,
  "name" | "parameters" | "possibleRoles" | "run"
>;

export const builtIn = <Parameters extends z.ZodObject>(tool: BuiltIn<Parameters>) => tool as unknown as BuiltIn;

/** Ends a call early, with words that are fit for the person and the model. */
export class Setback extends Error {
  readonly status: Extract<CallStatus, "ambiguous" | "invalid" | "refused" | "failed" | "unknown">;
  readonly choices: Choice[];
  readonly about: string[];

  constructor(status: Setback["status"], message: string, details: { choices?: Choice[]; about?: string[] } = {}) {
    super(message);
    this.status = status;
    this.choices = details.choices ?? [];
    this.about = details.about ?? [];
  }
}

export const say = ({ language }: { language: Language }, key: string, values?: Record<string, unknown>): string =>
  wording("assistant/results", key, language, values);
