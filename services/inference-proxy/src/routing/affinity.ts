import { hash } from "node:crypto";
import type { Affinity } from "./router.ts";

/** A few cache blocks: long enough to reach the exercise, short enough to stop before anything about one pupil. */
const OPENING_LENGTH = 1_000;

interface Asking {
  school: string;
  purpose: string;
  conversationId?: string;
  group?: string;
  texts: string[];
}

/** Where a caller names no conversation or group, the start of the prompt stands in for it. */
export function affinityOf({ school, purpose, conversationId, group, texts }: Asking): Affinity {
  // Schools share no cache, and a conversation's safety checks share no prefix with its drafts.
  const scope = `${school}\n${purpose}\n`;
  const [first = "", second = ""] = texts;
  return {
    conversation: hash("md5", scope + (conversationId ?? first + second), "base64url"),
    opening: scope + (group ?? first.slice(0, OPENING_LENGTH)),
  };
}
