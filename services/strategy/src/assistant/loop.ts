import { isEqual } from "es-toolkit";
import type { ToolCallRecord } from "#contracts/tools";
import { mendedJson } from "#model";
import type { Decision, Step, Wish } from "./choose.ts";

export const MAX_CALLS = 5;

export interface Inquiry {
  calls: ToolCallRecord[];
  /** `needs-person`: the last call waits for a choice or a confirmation. `gave-up`: the model erred twice. */
  ending: "ready" | "needs-person" | "limit" | "repeated" | "gave-up" | "unavailable";
}

export interface Looping {
  choose(steps: Step[]): Promise<Decision>;
  /** `hasReadOthers`: the model chose it after reading text from a document, a pupil or another system. */
  call(wish: Wish, hasReadOthers: boolean): Promise<ToolCallRecord>;
  /** What the model is told when its choice could not be read. */
  unreadable: string;
  /** A call that the controller makes before the model is asked. */
  first?: Wish;
}

const valuesOf = (wish: Wish): object => JSON.parse(mendedJson(wish.arguments) ?? "{}");
const isSame = (a: Wish, b: Wish) => a.tool === b.tool && isEqual(valuesOf(a), valuesOf(b));

/** A call made wholly of the person's own words can carry nothing out that they did not say. */
export const takesOnlyFrom = (text: string, wish: Wish): boolean =>
  Object.values(valuesOf(wish)).every((value) => text.includes(String(value)));

/** Lets the model call tools until it has enough, or until a limit stops it. */
export async function inquire({ choose, call, unreadable, first }: Looping): Promise<Inquiry> {
  const calls: ToolCallRecord[] = [];
  const steps: Step[] = [];
  let errors = 0;
  const end = (ending: Inquiry["ending"]): Inquiry => ({ calls, ending });

  for (let decision = first ? [first] : await choose(steps); ; decision = await choose(steps)) {
    if (decision === "unavailable") return end("unavailable");
    if (decision === "unreadable") {
      steps.push({ tool: "unreadable", arguments: "{}", output: unreadable });
      if (++errors > 1) return end("gave-up");
      continue;
    }
    if (decision.length === 0) return end("ready");

    // Calls that were wished for together were all written before any of their results was read.
    const hasReadOthers = calls.some(({ quotesOthers }) => quotesOthers);
    const before = calls.length;
    for (const wish of decision) {
      if (steps.some((step) => isSame(step, wish))) continue;
      if (calls.length === MAX_CALLS) return end("limit");
      const made = await call(wish, hasReadOthers);
      calls.push(made);
      steps.push({ ...wish, output: made.output });
      if (made.status === "waiting" || made.status === "ambiguous") return end("needs-person");
    }
    if (calls.length === before) return end("repeated");
    if (calls.slice(before).some(({ status }) => status !== "done") && ++errors > 1) return end("gave-up");
  }
}
