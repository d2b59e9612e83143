import { Agent, request } from "node:http";
import { createParser } from "eventsource-parser";

/** An OpenAI-compatible address, with the headers that it needs. */
export interface Front {
  url: string;
  headers?: Record<string, string>;
}

export interface Asking {
  messages: { role: string; content: string }[];
  stream?: boolean;
  session?: string;
  signal?: AbortSignal;
  schema?: object;
  onFirstToken?(): void;
  onText?(text: string): void;
}

export interface Timed {
  isWhole: boolean;
  /** Infinite for a request that failed, so that it counts as a miss in every percentile. */
  firstTokenMs: number;
  totalMs: number;
  promptTokens: number;
  cachedTokens: number;
}

interface Answer {
  choices?: { delta?: { content?: string }; message?: { content?: string }; finish_reason?: string }[];
  usage?: { prompt_tokens: number; prompt_tokens_details?: { cached_tokens: number } };
}

// The plainest client there is, so that it takes as little as it can of the CPU that it shares with the servers.
const agent = new Agent({ keepAlive: true, timeout: 4_000 });
const MISS = { isWhole: false, firstTokenMs: Infinity, totalMs: Infinity, promptTokens: 0, cachedTokens: 0 };

export function ask(front: Front, asking: Asking): Promise<Timed> {
  const { messages, stream = false, session, schema, signal, onFirstToken, onText } = asking;
  const format = schema && { response_format: { type: "json_schema", json_schema: { name: "judgement", schema } } };
  const options = stream && { stream_options: { include_usage: true } };
  const body = JSON.stringify({ model: "simulated", messages, stream, ...options, ...format });
  const headers = { "content-type": "application/json", ...front.headers, ...(session && { "x-session-id": session }) };
  const timed: Timed = { ...MISS };
  const sentAt = performance.now();

  function read(json: string) {
    const { choices, usage }: Answer = JSON.parse(json);
    const [choice] = choices ?? [];
    if ((choice?.delta ?? choice?.message)?.content && timed.firstTokenMs === Infinity) {
      timed.firstTokenMs = performance.now() - sentAt;
      onFirstToken?.();
    }
    onText?.(choice?.delta?.content ?? "");
    timed.isWhole ||= choice?.finish_reason === "stop";
    timed.promptTokens = usage?.prompt_tokens ?? timed.promptTokens;
    timed.cachedTokens = usage?.prompt_tokens_details?.cached_tokens ?? timed.cachedTokens;
  }

  return new Promise((resolve) => {
    const outgoing = request(
      `${front.url}/chat/completions`,
      { method: "POST", agent, headers, signal },
      (response) => {
        const events = createParser({ onEvent: ({ data }) => data === "[DONE]" || read(data) });
        const pieces: string[] = [];
        response.setEncoding("utf8").on("data", (text: string) => (stream ? events.feed(text) : pieces.push(text)));
        response.on("close", () => {
          if (!stream && response.complete && response.statusCode === 200) read(pieces.join(""));
          resolve(timed.isWhole ? { ...timed, totalMs: performance.now() - sentAt } : MISS);
        });
      },
    );
    outgoing.on("error", () => resolve(MISS)).end(body);
  });
}
