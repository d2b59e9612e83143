import { jsonrepair } from "jsonrepair";
import { z } from "zod";
import { type ErrorCode, hasCode, QifaError } from "#contracts";
import { type ChatInput, chat, type ToolCall } from "#contracts/inference";
import type { Client } from "#service-kit";

type Streamer = Pick<Client, "stream">;

interface Options {
  signal?: AbortSignal;
}

interface Completion {
  text: string;
  toolCalls: ToolCall[];
  /** "length" when `maxTokens` cut it short. */
  reason: string;
  model: string;
}

/** Waits for a model's whole answer. It throws as the `chat` operation does. */
export async function complete(client: Streamer, input: ChatInput, options?: Options): Promise<Completion> {
  for (let isFirstTry = true; ; isFirstTry = false) {
    let text = "";
    const toolCalls: ToolCall[] = [];
    let ending: Pick<Completion, "reason" | "model"> | undefined;
    try {
      for await (const event of client.stream(chat, input, options)) {
        if (event.type === "text") text += event.text;
        else if (event.type === "tool-call") toolCalls.push(event.call);
        else if (event.type === "finished") ending = { reason: event.reason, model: event.model };
      }
      if (!ending) throw new QifaError("unavailable", "The model's answer broke off.");
      return { text, toolCalls, ...ending };
    } catch (error) {
      // The proxy never tries again once it has sent text, but none of this text has been used.
      if (!(isFirstTry && text && hasCode(error, "unavailable"))) throw error;
    }
  }
}

interface Question<Schema extends z.ZodType> extends Omit<ChatInput, "schema" | "tools" | "temperature"> {
  /** An object schema. Its name is the purpose. */
  schema: Schema;
  /** 0 unless given. */
  temperature?: number;
}

type Answer<Value> =
  { kind: "answered"; value: Value; model: string } | { kind: "unreadable" } | { kind: "unavailable"; code: ErrorCode };

/**
 * Asks for data that fits a schema, and asks once more if the answer is unreadable. A failure is a
 * value with no default in it, for the caller to deal with. Only the caller's own cancellation is thrown.
 */
export async function askForJson<Schema extends z.ZodType>(
  client: Streamer,
  { schema, temperature = 0, ...question }: Question<Schema>,
  options?: Options,
): Promise<Answer<z.output<Schema>>> {
  const { $schema, ...jsonSchema } = z.toJSONSchema(schema, { io: "input" });
  const input = { ...question, temperature, schema: { name: question.purpose, schema: jsonSchema } };

  async function ask(asked: ChatInput): Promise<Answer<z.output<Schema>>> {
    try {
      const { text, model } = await complete(client, asked, options);
      const parsed = schema.safeParse(jsonIn(text));
      return parsed.success ? { kind: "answered", value: parsed.data, model } : { kind: "unreadable" };
    } catch (error) {
      if (error instanceof QifaError) return { kind: "unavailable", code: error.code };
      throw error;
    }
  }

  const first = await ask(input);
  if (first.kind !== "unreadable") return first;
  // The same request at temperature 0 would give the same text, and a cut-off answer needs more room.
  return ask({ ...input, temperature: Math.max(temperature, 0.3), maxTokens: input.maxTokens * 2 });
}

/** A server that ignores `response_format` lets its model wrap the object in a code fence or a sentence. */
function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
  } catch {
    return undefined;
  }
}

/** Mends the quotes and commas of an object that is nearly JSON. One that was cut off is not mended: a value may be half. */
export function mendedJson(text: string): string | undefined {
  try {
    const start = text.indexOf("{");
    const object = text.slice(start, text.lastIndexOf("}") + 1);
    const isWhole = start >= 0 && !/[,:]/.test(text.slice(start + object.length));
    return isWhole ? jsonrepair(object) : undefined;
  } catch {
    return undefined;
  }
}
