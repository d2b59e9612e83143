import type { InputOf, OutputOf } from "#contracts";
import type { suggestToolCall } from "#contracts/tools";
import type { Toolbox } from "../toolbox.ts";
import { lookUpsFor } from "./look-ups.ts";
import { classesInReach, pupilsInReach } from "./resolve.ts";

/** A plain question deserves real data, even from a model that chose no tool, or with no model at all. */
export async function suggest(
  { text, isLastResort }: InputOf<typeof suggestToolCall>,
  { context, tools }: Toolbox,
): Promise<OutputOf<typeof suggestToolCall>> {
  const has = (name: string) => tools.some((tool) => tool.name === name);
  const [pupils, classes] = await Promise.all([
    has("pupil_results") ? pupilsInReach(context) : [],
    ["class_state", "common_errors", "assignments"].some(has) ? classesInReach(context) : [],
  ]);
  const calls = lookUpsFor(text, { pupils, classes, has, isLastResort });
  return { calls: calls.map(({ tool, values }) => ({ tool, arguments: JSON.stringify(values) })) };
}
