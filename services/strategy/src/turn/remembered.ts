import type { Language } from "#contracts";
import type { ChatMessage } from "#contracts/inference";
import type { Claim } from "#contracts/record";
import { type Recollection, recall } from "#contracts/remembering";
import { isTrial } from "#contracts/workings";
import { renderPrompt } from "#prompts";
import type { Client } from "#service-kit";

export interface Remembered extends Recollection {
  /** Of this conversation's turns that are no longer in the history. */
  summary: string;
}

/** A turn is better answered without its memories than not at all. */
export async function rememberFor(client: Client, { turn, history, summary }: Claim): Promise<Remembered> {
  const { speaker, mode, message, conversationId } = turn;
  // A group would read whatever was recalled. The assistant's old figures may be stale, or no longer the user's to see.
  if (message.via === "group" || mode === "assistant" || isTrial(conversationId))
    return { profile: [], exchanges: [], summary };
  const beforeTurn = (history[0] ?? turn).number;
  const recalled = await client
    .call(recall, { userId: speaker.userId, mode, text: message.text, conversationId, beforeTurn })
    .catch(() => ({ profile: [], exchanges: [] }));
  return { ...recalled, summary };
}

/** What seldom changes follows the system prompt, and what this turn recalled goes last, for the prefix cache's sake. */
export function withMemories(messages: ChatMessage[], remembered: Remembered, language: Language): ChatMessage[] {
  const known = renderPrompt("memory/known", language, { ...remembered }).text;
  const recalled = renderPrompt("memory/recalled", language, { ...remembered }).text;
  return messages.map((message, index) => {
    const parts = [index === messages.length - 1 && recalled, message.content, index === 0 && known];
    return { ...message, content: parts.filter(Boolean).join("\n\n") };
  });
}
