import { type ChatMessage, chat, type TokenUsage } from "#contracts/inference";
import type { Turn } from "#contracts/record";
import { checkReply } from "#contracts/safety";
import { renderPrompt } from "#prompts";
import type { Client } from "#service-kit";
import { type DraftEvent, readDraft, type Sentence } from "./draft.ts";
import type { Draft } from "./mode.ts";

export interface Phrasing {
  client: Client;
  turn: Turn;
  move: string;
  draft: Draft;
  cleared: Promise<boolean>;
  /** Ends the draft: the turn was lost, safety did not clear it, or time ran out. */
  signal: AbortSignal;
  onQueued(): void;
  /** Shows a sentence that has passed every check. */
  release(sentence: Sentence): Promise<void>;
}

export interface Rejection {
  /** The sentence, or the tag, that was refused. */
  text: string;
  objection: string;
}

export interface Phrased {
  shown: string;
  /** `written`: the model said what it had to say. `rejected`: a guard stopped it. `failed`: it never finished. */
  outcome: "written" | "rejected" | "failed";
  rejections: Rejection[];
  /** The replica failed in mid-draft, so another may do better. */
  brokeOff?: true;
  /** An estimate, for a draft that was ended before the model had finished. */
  usageSoFar?: TokenUsage;
  finished?: Extract<DraftEvent, { type: "finished" }>;
}

/** Has the model phrase the move, releasing each sentence that passes. A draft stopped unseen gets one more try. */
export async function phrase(phrasing: Phrasing): Promise<Phrased> {
  const first = await attempt(phrasing, phrasing.draft.messages);
  if (first.brokeOff && !first.shown) return attempt(phrasing, phrasing.draft.messages);
  if (first.shown || first.outcome !== "rejected") return first;

  const { text: reminder } = renderPrompt("redraft", phrasing.turn.message.language, { move: phrasing.move });
  const messages = phrasing.draft.messages.map((message, index, all) =>
    index === all.length - 1 ? { ...message, content: `${message.content}\n\n${reminder}` } : message,
  );
  const second = await attempt(phrasing, messages);
  return { ...second, rejections: [...first.rejections, ...second.rejections] };
}

async function attempt(phrasing: Phrasing, messages: ChatMessage[]): Promise<Phrased> {
  const { client, turn, draft, cleared, signal } = phrasing;
  const request = {
    priority: "live",
    purpose: `${turn.mode}-reply`,
    conversationId: turn.conversationId,
    group: draft.group ?? turn.exerciseId,
    messages,
    temperature: draft.temperature,
    maxTokens: draft.maxTokens,
    bySentence: true,
  } as const;

  let shown = "";
  const rejected = (rejection: Rejection): Phrased => ({ shown, outcome: "rejected", rejections: [rejection] });
  for await (const event of readDraft(client.stream(chat, request, { signal }), phrasing.move)) {
    if (event.type === "queued") phrasing.onQueued();
    else if (event.type === "broke-off") return { shown, outcome: "failed", rejections: [], brokeOff: true };
    else if (event.type === "wrong-intent") return rejected({ text: event.intent, objection: "wrong-intent" });
    else if (event.type === "finished") {
      return { shown, outcome: event.reason === "stop" ? "written" : "failed", rejections: [], finished: event };
    } else {
      const objection = await objectionTo(phrasing, event.text, shown);
      if (objection) return { ...rejected({ text: event.text, objection }), usageSoFar: event.usageSoFar };
      if (!(await cleared)) break;
      await phrasing.release(event);
      shown += event.text;
      if (draft.isEnough?.(shown)) return { shown, outcome: "written", rejections: [], usageSoFar: event.usageSoFar };
    }
  }
  return { shown, outcome: "failed", rejections: [] };
}

/** Fails closed: a check that throws is an objection. */
async function objectionTo(
  { client, turn, draft }: Phrasing,
  sentence: string,
  shown: string,
): Promise<string | undefined> {
  try {
    const [own, safety] = await Promise.all([
      (async () => draft.objectTo(sentence, shown))(),
      client.call(checkReply, { sentence, shown, mode: turn.mode, age: turn.speaker.age }),
    ]);
    return own ?? safety.objection;
  } catch {
    return "check-failed";
  }
}
