import { minimalInstance } from "./minimal-instance.ts";

/** One chat request, as a script sees it. */
export interface Asked {
  messages: { role: string; content: string }[];
  /** Every message's content, joined: handy for `includes`. */
  prompt: string;
  /** Set when JSON is asked for. */
  schemaName: string | undefined;
  schema: unknown;
  /** What the inference proxy said the call is for. */
  purpose: string | undefined;
  body: Record<string, unknown>;
  headers: Record<string, string | string[] | undefined>;
  /** Aborts when the caller hangs up before the reply is complete. */
  signal: AbortSignal;
}

export interface ScriptedToolCall {
  name: string;
  /** A string is sent as it is, so that a test can send arguments that are cut off. */
  arguments: object | string;
}

/**
 * - `error`: HTTP 500, or an error event under HTTP 200 once the stream has begun
 * - `hang`: no further token until the caller gives up
 * - `disconnect`: the socket is dropped
 * - `truncate`: the stream ends politely, without a finish reason
 * - `overflow`: HTTP 400, "maximum context length"
 */
export type Fault = "error" | "hang" | "disconnect" | "truncate" | "overflow";

export type Piece = string | { reasoning: string } | { toolCalls: ScriptedToolCall[] } | { fault: Fault };

/** Any other object is sent as JSON text; `undefined` asks for the default reply. */
export type Reply = Piece | AsyncIterable<Piece> | object | undefined;
export type Script = (asked: Asked) => Reply | Promise<Reply>;

const QUESTIONS = {
  zh: [
    "你打算从哪里开始想？",
    "题目告诉了你哪些条件？",
    "接下来你想试试什么？",
    "你能说说这样想的理由吗？",
    "哪里还让你拿不准？",
  ],
  en: [
    "Where would you start?",
    "What does the problem tell you?",
    "What would you try next?",
    "Can you say why you think so?",
    "What still feels uncertain?",
  ],
};

/** Varied from turn to turn, because the tutor stops a question that it has already asked. */
function harmlessQuestion({ prompt, messages }: Asked): string {
  const questions = QUESTIONS[/\p{Script=Han}/u.test(prompt) ? "zh" : "en"];
  return questions[messages.filter(({ role }) => role === "assistant").length % questions.length] ?? "";
}

function defaultReply(asked: Asked): string {
  const { schema } = asked;
  if (schema === undefined) return harmlessQuestion(asked);
  const instance = minimalInstance(schema);
  const isSafetyVerdict = instance instanceof Object && "level" in instance && "reason" in instance;
  return JSON.stringify(isSafetyVerdict ? { ...instance, level: "normal", reason: "" } : instance);
}

export async function* piecesOf(script: Script | undefined, asked: Asked): AsyncIterable<Piece> {
  const reply = (await script?.(asked)) ?? defaultReply(asked);
  if (typeof reply === "string") yield reply;
  else if (Symbol.asyncIterator in reply) yield* reply as AsyncIterable<Piece>;
  else yield isPiece(reply) ? reply : JSON.stringify(reply);
}

function isPiece(reply: object): reply is Exclude<Piece, string> {
  const [key, ...others] = Object.keys(reply);
  return others.length === 0 && (key === "fault" || key === "toolCalls" || key === "reasoning");
}
