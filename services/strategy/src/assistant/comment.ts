import type { OfferedTool } from "#contracts/tools";
import { renderPrompt } from "#prompts";
import type { Draft, Plan, Situation } from "../turn/mode.ts";
import { transcript } from "../turn/transcript.ts";
import { asData } from "./choose.ts";
import type { Lesson } from "./follow-up.ts";
import { guardOver } from "./guard.ts";
import type { Inquiry } from "./loop.ts";
import { report } from "./report.ts";

/** The model adds its reading of what was found, or talks when no tool was needed. It never explains a failure. */
export function withComment(
  inquiry: Inquiry,
  { turn, history }: Situation<Lesson>,
  tools: OfferedTool[],
): Plan<Lesson> {
  const { language, text } = turn.message;
  const plan = report(inquiry, language);
  const { calls, ending } = inquiry;
  const results = calls.filter(({ status }) => status === "done");
  const isSmallTalk = ending === "ready" && calls.length === 0;
  if (ending === "needs-person" || ending === "unavailable" || (results.length === 0 && !isSmallTalk)) return plan;

  const system = renderPrompt("assistant/system", language, { tools });
  const task = renderPrompt("assistant/turn", language, {
    question: text,
    shown: isSmallTalk ? "" : plan.prepared,
    results: results.map(({ tool, output }) => `${tool}: ${asData(output)}`),
  });
  const earlier = history.flatMap(({ message, reply }) => [message.text, reply.text]);
  const draft: Draft = {
    messages: [{ role: "system", content: system.text }, ...transcript(history), { role: "user", content: task.text }],
    promptVersion: `${system.version} ${task.version}`,
    temperature: 0.3,
    maxTokens: 400,
    objectTo: guardOver([text, plan.prepared, ...results.map(({ output }) => output), ...(isSmallTalk ? earlier : [])]),
  };
  return { ...plan, move: "answer", draft, ...(!isSmallTalk && { opening: `${plan.prepared}\n\n`, prepared: "" }) };
}
