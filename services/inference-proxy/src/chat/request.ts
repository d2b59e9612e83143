import type { ChatInput, ChatMessage } from "#contracts/inference";
import { withinContext } from "../context/budget.ts";
import type { Attempt } from "../pool/dispatch.ts";
import { WITHOUT_THINKING } from "../replicas/warm-up.ts";

/** A caller's `maxTokens` is for the reply. A model that thinks regardless needs room for that too. */
const THINKING_TOKENS = 2_048;

/** The OpenAI request that carries a service's call to this replica. */
export async function requestFor(input: ChatInput, attempt: Attempt) {
  const { takesExtras, habit } = attempt.facts;
  const tools = input.tools?.length ? input.tools.map((tool) => ({ type: "function", function: tool })) : undefined;
  const prompt = {
    messages: input.messages,
    fixedText: tools ? JSON.stringify(tools) : "",
    maxTokens: input.maxTokens + (habit.thinks ? THINKING_TOKENS : 0),
  };
  const { messages, maxTokens } = await withinContext(prompt, textOf, attempt);
  return {
    messages: messages.map(onTheWire),
    temperature: input.temperature,
    max_tokens: maxTokens,
    response_format: input.schema && { type: "json_schema", json_schema: input.schema },
    tools,
    ...(takesExtras && WITHOUT_THINKING),
  };
}

export const textOf = ({ content, toolCalls }: ChatMessage): string =>
  toolCalls ? content + JSON.stringify(toolCalls) : content;

const onTheWire = ({ role, content, toolCalls, toolCallId }: ChatMessage) => ({
  role,
  content,
  tool_calls: toolCalls?.map(({ id, ...call }) => ({ id, type: "function", function: call })),
  tool_call_id: toolCallId,
});
