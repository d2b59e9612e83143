import { sum } from "es-toolkit";

interface Message {
  role: string;
}

/**
 * Drops the oldest turns until the prompt is within `budget` tokens; undefined if even the last turn is too long.
 * It cuts only at marks a third of the budget apart, counted from the conversation's start, so that the same cut
 * serves for many turns. A window that slid every turn would defeat the prefix cache.
 */
export function fit<M extends Message>(messages: M[], tokens: number[], budget: number): M[] | undefined {
  let excess = sum(tokens) - budget;
  if (excess <= 0) return messages;

  const firstTurn = messages.findIndex((message) => message.role !== "system");
  const lastTurn = messages.findLastIndex((message) => message.role === "user");
  const step = budget / 3;
  let dropped = 0;
  const wanted = Math.ceil(excess / step) * step;
  for (let cut = firstTurn + 1; cut <= lastTurn; cut++) {
    dropped += tokens[cut - 1] ?? 0;
    excess -= tokens[cut - 1] ?? 0;
    // Cutting only before a user's message keeps tool calls with their results.
    const isLargeEnough = dropped >= wanted || (cut === lastTurn && excess <= 0);
    if (isLargeEnough && messages[cut]?.role === "user") return messages.toSpliced(firstTurn, cut - firstTurn);
  }
  return undefined;
}
