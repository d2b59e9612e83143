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
  const digest = (text: string) => hash("md5", `${school}\n${purpose}\n${text}`, "base64url");
  const [first = "", second = ""] = texts;
  return {
    conversation: digest(conversationId ?? first + second),
    opening: digest(group ?? first.slice(0, OPENING_LENGTH)),
  };
}
