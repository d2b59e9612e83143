import { z } from "zod";
import { hasCode, type Language, QifaError } from "#contracts";
import type { ChatMessage } from "#contracts/inference";
import type { OfferedTool } from "#contracts/tools";
import { complete, mendedJson } from "#model";
import { renderPrompt } from "#prompts";
import type { Client } from "#service-kit";

/** Enough for a drafted program with its tests. */
const MAX_TOKENS = 900;
/** A server that refused tools is asked again after this long, since it may have been restarted with them. */
const REFUSAL_STANDS_MS = 10 * 60_000;
/** In JSON, the "tool" that means no more tools. */
const ANSWER = "answer";

export type ToolCalling = "auto" | "native" | "json";

export interface Wish {
  tool: string;
  /** JSON, or nearly. */
  arguments: string;
}

/** A call of this turn, and what came of it. */
export interface Step extends Wish {
  output: string;
}

interface Choosing {
  client: Client;
  conversationId: string;
  language: Language;
  tools: OfferedTool[];
  /** The conversation, ending with the question. */
  talk: ChatMessage[];
  signal: AbortSignal;
}

/** No wishes means that the model is ready to answer. */
export type Decision = Wish[] | "unreadable" | "unavailable";

/** Asks the model what to call next: natively where the server can, and else for JSON bound by a schema. */
export function chooser(calling: ToolCalling): (choosing: Choosing, steps: Step[]) => Promise<Decision> {
  let refusedAt = Number.NEGATIVE_INFINITY;
  return async (choosing, steps) => {
    try {
      if (calling === "native") return await natively(choosing, steps);
      if (calling === "auto" && Date.now() - refusedAt > REFUSAL_STANDS_MS) {
        try {
          const decision = await natively(choosing, steps);
          // llama.cpp drops the tools without a word when a model's template has no place for them.
          if (decision.length > 0 || steps.length > 0) return decision;
        } catch (error) {
          if (hasCode(error, "invalid_input")) refusedAt = Date.now();
          // A call that was cut off or garbled comes back as `unavailable`, and a schema may keep the model straight.
          else if (!hasCode(error, "unavailable")) throw error;
        }
      }
      return await inJson(choosing, steps);
    } catch (error) {
      if (error instanceof QifaError) return "unavailable";
      throw error;
    }
  };
}

const requestFor = ({ conversationId }: Choosing) =>
  ({ priority: "live", purpose: "assistant-tools", conversationId, temperature: 0, maxTokens: MAX_TOKENS }) as const;

async function natively(choosing: Choosing, steps: Step[]): Promise<Decision> {
  const { client, language, tools, talk, signal } = choosing;
  const messages: ChatMessage[] = [
    { role: "system", content: renderPrompt("assistant/choose", language, { tools: [] }).text },
    ...talk,
    ...steps.flatMap(({ tool, arguments: written, output }, index): ChatMessage[] => {
      const call = { id: `call_${index}`, name: tool, arguments: mendedJson(written) ?? "{}" };
      return [
        { role: "assistant", content: "", toolCalls: [call] },
        { role: "tool", toolCallId: call.id, content: asData(output) },
      ];
    }),
  ];
  const { text, toolCalls } = await complete(client, { ...requestFor(choosing), messages, tools }, { signal });
  if (toolCalls.length > 0)
    return toolCalls.map(({ name, arguments: written }) => ({ tool: name, arguments: written }));
  // A server with no parser for its model leaves the call in the text.
  return /^\W*(?:tool_call|json)?\W*\{/.test(text) || text.includes("<tool_call>") ? wishIn(text) : [];
}

async function inJson(choosing: Choosing, steps: Step[]): Promise<Decision> {
  const { client, language, tools, talk, signal } = choosing;
  const messages: ChatMessage[] = [
    { role: "system", content: renderPrompt("assistant/choose", language, { tools }).text },
    ...talk,
    ...steps.flatMap(({ tool, arguments: written, output }): ChatMessage[] => [
      { role: "assistant", content: `{"tool": ${JSON.stringify(tool)}, "arguments": ${written}}` },
      { role: "user", content: asData(output) },
    ]),
  ];
  const forms = [...tools, { name: ANSWER, parameters: { type: "object", properties: {} } }].map((tool) => ({
    type: "object",
    properties: { tool: { type: "string", enum: [tool.name] }, arguments: tool.parameters },
    required: ["tool", "arguments"],
  }));
  const schema = { name: "assistant-tools", schema: { anyOf: forms.reverse() } };
  return wishIn((await complete(client, { ...requestFor(choosing), messages, schema }, { signal })).text);
}

/** As a JSON string, no result can close its own quotation and go on as someone else. */
export const asData = (output: string): string => JSON.stringify({ result: output }).replaceAll("<", "\\u003c");

const written = z.object({
  tool: z.string().optional(),
  name: z.string().optional(),
  arguments: z.unknown().optional(),
  parameters: z.unknown().optional(),
});

function wishIn(text: string): Decision {
  const [first = ""] = text.split("</tool_call>");
  const { data } = written.safeParse(JSON.parse(mendedJson(first) ?? "null"));
  const tool = data?.tool ?? data?.name;
  if (!tool) return "unreadable";
  return tool === ANSWER ? [] : [{ tool, arguments: JSON.stringify(data?.arguments ?? data?.parameters ?? {}) }];
}
