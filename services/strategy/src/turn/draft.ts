import { hasCode, type OutputOf } from "#contracts";
import type { chat, TokenUsage } from "#contracts/inference";
import { readIntent, withoutTags } from "./intent.ts";
import { SentenceCutter } from "./sentences.ts";

type ModelEvent = OutputOf<typeof chat>;

export interface Sentence {
  type: "sentence";
  text: string;
  isLast: boolean;
  model?: string;
  usageSoFar?: TokenUsage;
}

export type DraftEvent =
  | Sentence
  | { type: "wrong-intent"; intent: string }
  | { type: "broke-off" }
  | Extract<ModelEvent, { type: "queued" | "finished" }>;

/** Turns the model's raw stream into whole sentences. Nothing here is checked yet. */
export async function* readDraft(stream: AsyncIterable<ModelEvent>, move: string): AsyncGenerator<DraftEvent> {
  const cutter = new SentenceCutter();
  let start: string | undefined = "";
  let model: string | undefined;
  let usageSoFar: TokenUsage | undefined;

  function* sentences(pieces: string[], isLast = false): Generator<DraftEvent> {
    for (const text of pieces.map(withoutTags))
      if (text.trim()) yield { type: "sentence", text, isLast, model, usageSoFar };
  }

  for await (const event of untilFailure(stream)) {
    if (event.type === "text") usageSoFar = event.usageSoFar;
    if (event.type === "queued" || event.type === "broke-off") yield event;
    else if (event.type === "finished") {
      // What the token limit cut off is half a sentence.
      if (event.reason === "stop") yield* sentences([cutter.rest().trimEnd()], true);
      yield event;
    } else if (event.type !== "text") continue;
    else if (start === undefined) yield* sentences(cutter.push(event.text));
    else {
      start += event.text;
      model ??= event.model;
      const opening = readIntent(start);
      if (!opening) continue;
      if (opening.intent && opening.intent !== move) return yield { type: "wrong-intent", intent: opening.intent };
      start = undefined;
      // Untagged text may be reasoning whose closing tag is the very next token, so it waits for that token.
      cutter.isEager = opening.intent !== undefined;
      yield* sentences(cutter.push(opening.rest));
    }
  }
}

/** The model's faults end a draft, not the turn. The inference proxy has already logged them. */
async function* untilFailure(stream: AsyncIterable<ModelEvent>): AsyncGenerator<ModelEvent | { type: "broke-off" }> {
  let hasBegun = false;
  try {
    for await (const event of stream) {
      hasBegun ||= event.type === "text";
      yield event;
    }
  } catch (error) {
    // The proxy tries other replicas only until it has sent text.
    if (hasBegun && hasCode(error, "unavailable")) yield { type: "broke-off" };
  }
}
