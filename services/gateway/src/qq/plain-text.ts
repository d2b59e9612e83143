import type { Card, ReplyEvent } from "#contracts/conversation";
import { textOfView, toolCard } from "#contracts/tools";

function linesOf({ kind, data }: Card): string[] {
  const card = toolCard.safeParse(data).data;
  if (!card) return [];
  if (kind === "tool-choices") return card.labels.map((label, index) => `${index + 1}. ${label}`);
  if (kind === "tool-result") return card.views.map(textOfView);
  // All that would be sent, since the person confirms what they read here.
  return Object.entries(JSON.parse(card.input)).map(([name, value]) => `${name}: ${value}`);
}

/** A reply for a chat that draws no cards. */
export function plainText(events: ReplyEvent[]): string {
  const words = events.map(({ event, data }) => (event === "text" ? data.text : "")).join("");
  const cards = events.map(({ event, data }) => (event === "card" ? linesOf(data).join("\n") : ""));
  return [words.trim(), ...cards].filter(Boolean).join("\n\n");
}
