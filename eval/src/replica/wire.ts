import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Profile } from "./profile.ts";

export interface Delta {
  content?: string;
  reasoning?: string;
  reasoning_content?: string;
  tool_calls?: { index: number; id?: string; type?: "function"; function: { name?: string; arguments: string } }[];
}

/** A reply on its way out, streamed or whole. */
export interface Wire {
  send(delta: Delta): Promise<void>;
  finish(reason: string, usage: object): Promise<void>;
  /** Ends a reply that has begun, with no finish reason. */
  breakOff(error?: object): void;
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  const text = JSON.stringify(body);
  response.writeHead(status, { "content-type": "application/json", "content-length": Buffer.byteLength(text) });
  response.end(text);
}

export function errorBody(code: number, message: string) {
  return { error: { message, type: code < 500 ? "BadRequestError" : "InternalServerError", param: null, code } };
}

function envelope(object: string, model: string) {
  return { id: `chatcmpl-${randomUUID()}`, object, created: Math.floor(Date.now() / 1000), model };
}

export function streamed(response: ServerResponse, profile: Profile, includeUsage: boolean): Wire {
  const head = envelope("chat.completion.chunk", profile.model);
  const event = (body: object) => `data: ${JSON.stringify(body)}\n\n`;
  const choice = (delta: object, reason: string | null = null) =>
    event({ ...head, choices: [{ index: 0, delta, logprobs: null, finish_reason: reason }] });

  async function write(text: string) {
    if (!response.headersSent) {
      response.writeHead(200, { "content-type": "text/event-stream; charset=utf-8" });
      response.write(choice({ role: "assistant", content: "" }));
    }
    if (!profile.splitsCharacters) return void response.write(text);
    const bytes = Buffer.from(text);
    const cut = bytes.findIndex((byte) => byte > 0x7f) + 1;
    response.write(bytes.subarray(0, cut));
    await sleep(2);
    response.write(bytes.subarray(cut));
  }

  return {
    send: (delta) => write(choice(delta)),
    async finish(reason, usage) {
      await write(choice({ content: "" }, reason));
      response.end(`${includeUsage ? event({ ...head, choices: [], usage }) : ""}data: [DONE]\n\n`);
    },
    breakOff(error) {
      if (response.headersSent) response.end(`${error ? event(error) : ""}data: [DONE]\n\n`);
      else sendJson(response, 500, error ?? errorBody(500, "The engine stopped."));
    },
  };
}

export function whole(response: ServerResponse, profile: Profile): Wire {
  const texts: Record<string, string> = {};
  const calls: NonNullable<Delta["tool_calls"]> = [];
  return {
    async send({ tool_calls = [], ...fields }) {
      for (const [field, text] of Object.entries(fields)) texts[field] = (texts[field] ?? "") + text;
      for (const fragment of tool_calls) {
        const call = calls[fragment.index];
        if (call) call.function.arguments += fragment.function.arguments;
        else calls[fragment.index] = fragment;
      }
    },
    async finish(reason, usage) {
      const message = { role: "assistant", content: null, ...texts, tool_calls: calls };
      const choices = [{ index: 0, message, logprobs: null, finish_reason: reason }];
      sendJson(response, 200, { ...envelope("chat.completion", profile.model), choices, usage });
    },
    breakOff: (error) => sendJson(response, 500, error ?? errorBody(500, "The engine stopped.")),
  };
}
