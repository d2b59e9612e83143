import type { Chunk } from "../upstream/chunk.ts";
import type { Habit } from "./habit.ts";
import { ReasoningSplitter } from "./splitter.ts";

/** Returns a function that moves thoughts from a chunk's `content` to its `reasoning`, and says if it changed it. */
export function separator({ startsInThought }: Habit, expectsJson: boolean): (chunk: Chunk) => boolean {
  const splitters = new Map<number | undefined, ReasoningSplitter>();
  // An API client may switch thinking on or off itself, so the replica's habit is only a reason to wait and see.
  const opening = startsInThought ? "either" : "reply";

  return ({ choices = [] }) => {
    let isChanged = false;
    for (const choice of choices) {
      const splitter = splitters.get(choice.index) ?? new ReasoningSplitter(opening, expectsJson);
      splitters.set(choice.index, splitter);
      const content = choice.delta?.content ?? "";
      let { text, reasoning } = splitter.push(content);
      if (choice.finish_reason) {
        const rest = splitter.end(choice.finish_reason !== "length" || !startsInThought);
        text += rest.text;
        reasoning += rest.reasoning;
      }
      if (text === content && !reasoning) continue;
      isChanged = true;
      choice.delta = { ...choice.delta, content: text };
      if (reasoning) choice.delta.reasoning = (choice.delta.reasoning ?? "") + reasoning;
    }
    return isChanged;
  };
}
