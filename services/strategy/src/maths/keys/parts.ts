import { optionsOf } from "#maths";
import type { Option } from "../guard/key.ts";

export function splitOptions(statement: string): { stem: string; options: Option[] } {
  const { question, options } = optionsOf(statement);
  return { stem: question, options: [...options].map(([letter, text]) => ({ letter, text })) };
}
