import type { ChatMessage } from "#contracts/inference";
import type { Turn } from "#contracts/record";

/** Earlier turns as a prompt's messages. What safety stepped in for is not put before the model again. */
export function transcript(history: Turn[]): ChatMessage[] {
  return history
    .filter(({ screening }) => (screening?.level ?? "normal") === "normal")
    .flatMap(({ message, reply }): ChatMessage[] => [
      { role: "user", content: message.text },
      // A model follows the form of its own earlier replies, tag included.
      { role: "assistant", content: reply.move ? `<intent>${reply.move}</intent>${reply.text}` : reply.text },
    ]);
}
