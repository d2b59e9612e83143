import { isPlainObject } from "es-toolkit";
import { z } from "zod";
import { mendedJson } from "#model";
import { describeIssues } from "#service-kit";

const MAX_ARGUMENTS_CHARACTERS = 20_000;
// Control characters, and those that hide or reorder text: what a person confirms must be what they can read.
const UNSEEN = /(?![\n\t\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu;

type Arguments = { values: Record<string, unknown> } | { problem: string };

/** Reads what a model wrote for a tool. Its slips of form are mended; what the tool does not take is dropped. */
export function readArguments(written: string, parameters: z.ZodObject): Arguments {
  if (written.length > MAX_ARGUMENTS_CHARACTERS) return { problem: "too long" };
  const given = objectIn(written);
  if (!given) return { problem: "not a JSON object" };

  const byName = new Map(Object.entries(given).map(([name, value]) => [looseName(name), value]));
  const cleaned = Object.entries(parameters.shape).flatMap(([name, field]) => {
    const value = clean(Object.hasOwn(given, name) ? given[name] : byName.get(looseName(name)), field);
    return value === undefined ? [] : [[name, value]];
  });
  const parsed = parameters.safeParse(Object.assign(Object.create(null), Object.fromEntries(cleaned)));
  return parsed.success ? { values: parsed.data } : { problem: describeIssues(parsed.error) };
}

export const looseName = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");

function objectIn(written: string): Record<string, unknown> | undefined {
  if (/^\s*(?:null)?\s*$/.test(written)) return {};
  // Some models write the object inside a string.
  const json = mendedJson(/^\s*"/.test(written) ? written.replace(/\\(["\\])/g, "$1") : written);
  const value: unknown = json && JSON.parse(json);
  return isPlainObject(value) ? value : undefined;
}

function clean(value: unknown, field: z.ZodType): unknown {
  if (value === null) return undefined;
  const wanted = field instanceof z.ZodOptional ? field.unwrap() : field;
  const wantsText = wanted instanceof z.ZodString || wanted instanceof z.ZodEnum;
  if (typeof value === "number" && wantsText) return String(value);
  if (typeof value !== "string") return value;

  const text = value.replace(UNSEEN, "").trim();
  if (text === "") return undefined;
  if (wanted instanceof z.ZodNumber) return Number(text.normalize("NFKC"));
  if (wanted instanceof z.ZodBoolean && /^(?:true|false)$/i.test(text)) return text.toLowerCase() === "true";
  if (wanted instanceof z.ZodEnum) return wanted.options.find((one) => looseName(`${one}`) === looseName(text)) ?? text;
  return text;
}
