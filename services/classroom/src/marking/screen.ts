import { screenOtherText } from "#contracts/safety";
import type { Client } from "#service-kit";
import type { Item } from "../exercises/present.ts";

/** Has safety read one answer. Screening the same words again opens no second incident. */
export async function screenAnswer(client: Client, userId: string, { exercise }: Item, text: string) {
  if (text.trim() === "") return { isSensitive: false };
  // In a program, a long number or an address is data.
  const source = exercise.mode === "code" ? "code-run" : "homework";
  const { level, answer } = await client.call(screenOtherText, { text, userId, source });
  return { isSensitive: level !== "normal", support: answer };
}
