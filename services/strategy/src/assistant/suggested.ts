import type { Wish } from "./choose.ts";
import { type Inquiry, inquire, type Looping, MAX_CALLS } from "./loop.ts";

type Calling = Pick<Looping, "call" | "unreadable">;

/** What has been found where there was no model to ask. */
export const UNASKED: Inquiry = { calls: [], ending: "unavailable" };

export const callAll = (wishes: Wish[], calling: Calling): Promise<Inquiry> =>
  inquire({ ...calling, choose: async (steps) => (steps.length === 0 ? wishes : []) });

/** If the model made no usable call, adds those that code reads from the words of the question. */
export async function orSuggested(
  inquiry: Inquiry,
  calling: Calling,
  suggest: (isLastResort: boolean) => Promise<{ calls: Wish[] }>,
): Promise<Inquiry> {
  const callsLeft = MAX_CALLS - inquiry.calls.length;
  if (callsLeft === 0 || inquiry.calls.some(({ status }) => status !== "invalid")) return inquiry;

  const isLastResort = inquiry.ending === "unavailable";
  const suggested = await suggest(isLastResort);
  const { calls, ending } = await callAll(suggested.calls.slice(0, callsLeft), calling);
  // A search that was a guess, and found nothing, says less than a list of what can be asked.
  const isInVain = calls.every(({ tool, views }) => isLastResort && tool === "search_knowledge" && views.length === 0);
  return isInVain ? inquiry : { calls: [...inquiry.calls, ...calls], ending };
}
