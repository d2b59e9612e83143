import { isJSON } from "es-toolkit";
import { QifaError } from "#contracts";
import type { ChatEvent, ChatInput, ToolCall } from "#contracts/inference";
import { mendedJson } from "#model";
import type { Attempt } from "../pool/dispatch.ts";
import { learn, openingOf } from "../reasoning/habit.ts";
import { ReasoningSplitter, type Split } from "../reasoning/splitter.ts";
import { type Delta, join } from "../upstream/chunk.ts";
import { Gatherer } from "./gatherer.ts";
import { generate } from "./generate.ts";
import { requestFor } from "./request.ts";

/** One try at a service's chat call. Reasoning stops here: it never goes onto the bus. */
export async function reply(input: ChatInput, school: string, attempt: Attempt, emit: (event: ChatEvent) => void) {
  const { facts, tokens } = attempt;
  const splitter = new ReasoningSplitter(openingOf(facts.habit), input.schema !== undefined);
  const gatherer = input.bySentence ? new Gatherer() : undefined;
  const joined: Delta = {};
  const usage = () => ({ promptTokens: tokens.promptTokens, completionTokens: tokens.completionTokens });
  let hasThought = false;
  let complete = false;

  function pass({ text, reasoning }: Split) {
    if (splitter.misled) throw new QifaError("unavailable", "The model's reasoning ran into its reply.");
    hasThought ||= reasoning !== "";
    send(gatherer?.push(text) ?? text);
  }

  function send(text: string | undefined) {
    if (!text) return;
    emit({
      type: "text",
      text,
      ...(gatherer && { usageSoFar: usage() }),
      ...(!attempt.isCommitted && { model: facts.model }),
    });
    attempt.isCommitted = true;
  }

  try {
    const reason = await generate(attempt, { school, body: await requestFor(input, attempt) }, ({ choices }) => {
      const { content, tool_calls, reasoning, reasoning_content } = choices?.[0]?.delta ?? {};
      hasThought ||= Boolean(reasoning || reasoning_content);
      if (content) pass(splitter.push(content));
      if (tool_calls) join(joined, { tool_calls }, true);
    });
    complete = reason !== "length";
    pass(splitter.end(complete));
    send(gatherer?.rest());

    const calls = toolCallsIn(joined);
    if (hasThought && !attempt.isCommitted && calls.length === 0) {
      throw new QifaError("unavailable", "The model thought, but gave no reply.");
    }
    for (const call of calls) emit({ type: "tool-call", call });
    emit({ type: "finished", reason, model: facts.model, usage: usage() });
  } finally {
    // JSON says nothing of the habit, since a schema can keep a model from thinking at all.
    if (!input.schema) facts.habit = learn(facts.habit, { sawBareClose: splitter.sawBareClose, complete });
    if (hasThought) facts.habit = { ...facts.habit, thinks: true };
  }
}

function toolCallsIn({ tool_calls }: Delta): ToolCall[] {
  return (tool_calls ?? []).map(({ id, function: called }, index) => {
    const written = called?.arguments || "{}";
    const json = isJSON(written) ? written : mendedJson(written);
    // A call can be cut off even when the finish reason says that all is well.
    if (!json) throw new Error("a tool call was cut off");
    return { id: id ?? `call_${index}`, name: called?.name ?? "", arguments: json };
  });
}
