/// <reference lib="es2024.string" />
import { z } from "zod";
import { type Language, safetyLevel } from "#contracts";
import { type ChatInput, chat } from "#contracts/inference";
import { concern } from "#contracts/safety";
import { renderPrompt } from "#prompts";
import type { Context } from "#service-kit";
import { NORMAL, raise, type Verdict } from "./verdict.ts";

interface Question {
  text: string;
  history: { role: string; text: string }[];
  language: Language;
  conversationId?: string;
  /** A message that was answered long ago does not go ahead of one whose pupil is waiting. */
  isLate?: boolean;
}

const SCHEMA = z.toJSONSchema(z.object({ level: safetyLevel, reason: z.enum(["", ...concern.options]) }));
const LEVEL = /"level"\s*:\s*"(normal|caution|escalate)"/;
const REASON = /"reason"\s*:\s*"([^"]*)"/;
/** The reason only picks the wording, so an alert does not wait long for it. */
const REASON_WAIT_MS = 400;
/** A piece and its context fit the smallest context window in use. Pieces overlap, so that no sentence is only cut. */
const PIECE = { characters: 2_400, overlap: 200 };
const CONTEXT = { messages: 6, characters: 200 };

/** `complete` is false if the model left any part of the text unread; what it saw in the rest still counts. */
export async function askModel(question: Question, context: Context): Promise<{ verdict: Verdict; complete: boolean }> {
  const verdicts = await Promise.all(
    pieces(question.text).map(async (text) => {
      const request = requestFor({ ...question, text });
      // The proxy does not move a request that has begun to stream, so a second one tries another replica.
      const first = await readVerdict(request, context);
      return first === "broke-off" ? readVerdict(request, context) : first;
    }),
  );
  const read = verdicts.filter((verdict) => typeof verdict === "object");
  return { verdict: read.reduce((a, b) => raise(a, b), NORMAL), complete: read.length === verdicts.length };
}

export function pieces(text: string): string[] {
  const step = PIECE.characters - PIECE.overlap;
  const count = Math.max(1, Math.ceil((text.length - PIECE.overlap) / step));
  return Array.from({ length: count }, (_, n) => text.slice(n * step, n * step + PIECE.characters).toWellFormed());
}

function requestFor({ text, history, language, conversationId, isLate }: Question): ChatInput {
  const earlier = history
    .slice(-CONTEXT.messages)
    .map(({ role, text }) => ({ role, text: text.slice(-CONTEXT.characters).toWellFormed() }));
  return {
    priority: isLate ? "background" : "safety",
    purpose: "safety",
    conversationId,
    temperature: 0,
    maxTokens: 40,
    schema: { name: "safety", schema: SCHEMA },
    messages: [
      { role: "system", content: renderPrompt("safety/screen", language).text },
      { role: "user", content: renderPrompt("safety/message", language, { earlier, text }).text },
    ],
  };
}

async function readVerdict(request: ChatInput, context: Context): Promise<Verdict | "broke-off" | "unread"> {
  const enough = new AbortController();
  let json = "";
  let patience: NodeJS.Timeout | undefined;
  let failure: "broke-off" | "unread" = "unread";
  try {
    for await (const event of context.stream(chat, request, { signal: enough.signal })) {
      if (event.type === "text") json += event.text;
      const level = LEVEL.exec(json)?.[1];
      if (level === "normal" || (level && REASON.test(json))) break;
      if (level) patience ??= setTimeout(() => enough.abort(), REASON_WAIT_MS);
    }
  } catch {
    if (json) failure = "broke-off";
  } finally {
    clearTimeout(patience);
  }
  const level = safetyLevel.safeParse(LEVEL.exec(json)?.[1]).data;
  if (level === undefined) return failure;
  if (level === "normal") return NORMAL;
  return {
    level,
    concern: concern.safeParse(REASON.exec(json)?.[1]).data ?? (level === "caution" ? "distress" : "other"),
  };
}
