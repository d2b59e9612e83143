import { type ErrorCode, type Language, QifaError } from "#contracts";
import { wording } from "#prompts";

type Values = Record<string, unknown>;

export const say = (key: string, language: Language, values?: Values): string =>
  wording("classroom/words", key, language, values);

export const refusal = (code: ErrorCode, key: string, { language }: { language: Language }, values?: Values) =>
  new QifaError(code, say(`refusal.${key}`, language, values));
