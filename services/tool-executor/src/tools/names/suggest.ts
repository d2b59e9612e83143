import type { OutputOf } from "#contracts";
import type { suggestToolCall } from "#contracts/tools";
import type { Toolbox } from "../toolbox.ts";
import { classMentioned } from "./classes.ts";
import { pupilMentioned } from "./pupils.ts";
import { classesInReach, pupilsInReach } from "./resolve.ts";

/** For a class, the first whose cue is in the message. */
const CLASS_TOOLS: [cue: RegExp, tool: string][] = [
  [/错|不会|薄弱|wrong|error|mistake|struggl/i, "common_errors"],
  [/交|作业|homework|assignment|hand(?:ed)? in|submit|\bdue\b/i, "assignments"],
  [/./, "class_state"],
];

/** A question about a pupil or a class deserves real data, even from a model that chose no tool. */
export async function suggest(text: string, { context, tools }: Toolbox): Promise<OutputOf<typeof suggestToolCall>> {
  const has = (name: string) => tools.some((tool) => tool.name === name);
  const classTool = CLASS_TOOLS.find(([cue, tool]) => cue.test(text) && has(tool))?.[1];
  const [pupils, classes] = await Promise.all([
    has("pupil_results") ? pupilsInReach(context) : [],
    classTool ? classesInReach(context) : [],
  ]);
  const [pupil, className] = [pupilMentioned(text, pupils), classMentioned(text, classes)];
  if (pupil) return { tool: "pupil_results", arguments: JSON.stringify({ pupil, class: className }) };
  return classTool && className ? { tool: classTool, arguments: JSON.stringify({ class: className }) } : null;
}
