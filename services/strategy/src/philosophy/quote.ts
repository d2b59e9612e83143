import type { Turn } from "#contracts/record";
import { checkReply } from "#contracts/safety";
import { findDetails } from "#masking";
import type { Client } from "#service-kit";
import type { Library } from "./library.ts";
import { isQuestion } from "./listen.ts";
import { dropsAName } from "./sayings.ts";

/** One plain sentence, with nothing in it that a page would format or that would end the quotation. */
const PLAIN = /^(?:[\p{L}\p{N}，、, ]{5,30}|[\w,'’ ]{10,80})$/u;
// A child's harsh words about themselves or others are not made weightier by being said back.
const HARSH = /笨|蠢|傻|丑|没用|坏孩子|讨厌|恨|滚|\b(?:stupid|dumb|ugly|useless|hate|idiot)\b/i;

/** A child's words as they can be said back, if they are a short statement that the tutor could stand to repeat. */
export function quotable(said: string, library: Library): string | undefined {
  const words = said.trim().replace(/[。.!！~]+$/, "");
  const isFit = PLAIN.test(words) && !isQuestion(words) && !HARSH.test(words) && findDetails(words).length === 0;
  return isFit && !dropsAName(words, library) ? words : undefined;
}

/** A prepared reply is not checked on its way out, so what it quotes is checked here. */
export async function vetted(words: string | undefined, turn: Turn, client: Client): Promise<string | undefined> {
  if (!words) return undefined;
  const check = { sentence: words, shown: "", mode: turn.mode, age: turn.speaker.age };
  return client.call(checkReply, check).then(
    ({ objection }) => (objection ? undefined : words),
    () => undefined,
  );
}
