import { once } from "node:events";
import type { ServerResponse } from "node:http";
import type { Engine } from "./engine.ts";
import type { Profile } from "./profile.ts";
import type { Asked, Fault, Piece } from "./script.ts";
import { tokenize, tokenizeChat } from "./tokens.ts";
import { type Delta, errorBody, sendJson, streamed, type Wire, whole } from "./wire.ts";

const THOUGHT = "先算出来是 7。";

/** A `hung` replica still answers `/health` and `/v1/models`, as vLLM does. A `dead` one drops every connection. */
export type Condition = "healthy" | "loading" | "hung" | "erroring" | "dead";

const faultOf: Partial<Record<Condition, Fault>> = { hung: "hang", erroring: "error", dead: "disconnect" };

interface Chat {
  asked: Asked;
  pieces: AsyncIterable<Piece>;
  response: ServerResponse;
  profile: Profile;
  engine: Engine;
  condition: () => Condition;
}

export async function answerChat({ asked, pieces, response, profile, engine, condition }: Chat): Promise<void> {
  const body = asked.body as {
    stream?: boolean;
    stream_options?: { include_usage?: boolean };
    max_tokens?: number;
    max_completion_tokens?: number;
    cache_salt?: string;
  };
  const prompt = tokenizeChat(asked.messages);
  const maxTokens = body.max_completion_tokens ?? body.max_tokens;
  if (prompt.length + (maxTokens ?? 1) > profile.contextTokens) return refuseAsTooLong(response, profile);
  const includeUsage = body.stream_options?.include_usage === true;
  const wire = body.stream ? streamed(response, profile, includeUsage) : whole(response, profile);

  await engine.run(prompt, body.cache_salt ?? "", asked.signal, async (sequence) => {
    let generated = 0;
    let reason = "stop";
    generating: for await (const piece of untilAborted(withThought(pieces, profile), asked.signal)) {
      if (typeof piece === "object" && "fault" in piece) return fail(piece.fault, wire, { asked, response, profile });
      if (typeof piece === "object" && "toolCalls" in piece) reason = "tool_calls";
      for (const [token, delta] of deltasOf(piece, profile)) {
        if (generated === maxTokens) {
          reason = "length";
          break generating;
        }
        await sequence.decode(token);
        const fault = faultOf[condition()];
        if (fault) return fail(fault, wire, { asked, response, profile });
        await wire.send(delta);
        generated++;
      }
    }
    await wire.finish(reason, {
      prompt_tokens: prompt.length,
      completion_tokens: generated,
      total_tokens: prompt.length + generated,
      prompt_tokens_details: { cached_tokens: sequence.cachedTokens },
    });
  });
}

async function fail(fault: Fault, wire: Wire, chat: Pick<Chat, "asked" | "response" | "profile">) {
  const { asked, response, profile } = chat;
  if (fault === "error") wire.breakOff(errorBody(500, "EngineCore encountered an issue."));
  else if (fault === "truncate") wire.breakOff();
  else if (fault === "overflow") refuseAsTooLong(response, profile);
  else if (fault === "disconnect") response.socket?.destroySoon();
  else if (!asked.signal.aborted) await once(asked.signal, "abort");
}

function refuseAsTooLong(response: ServerResponse, { contextTokens }: Profile) {
  sendJson(response, 400, errorBody(400, `This model's maximum context length is ${contextTokens} tokens.`));
}

async function* withThought(pieces: AsyncIterable<Piece>, { thinking }: Profile): AsyncIterable<Piece> {
  if (thinking === "tagged") yield `<think>${THOUGHT}</think>\n\n`;
  else if (thinking === "closing-tag") yield `${THOUGHT}</think>\n\n`;
  else if (thinking !== "none") yield { reasoning: THOUGHT };
  yield* pieces;
}

/** A script may hold its reply for ever; the slot is freed all the same once the caller has gone. */
async function* untilAborted(pieces: AsyncIterable<Piece>, signal: AbortSignal): AsyncIterable<Piece> {
  const iterator = pieces[Symbol.asyncIterator]();
  const aborted = once(signal, "abort").then(() => ({ done: true }) as const);
  for (;;) {
    const next = await Promise.race([iterator.next(), aborted]);
    signal.throwIfAborted();
    if (next.done) return;
    yield next.value;
  }
}

function deltasOf(piece: Exclude<Piece, { fault: Fault }>, { thinking }: Profile): [string, Delta][] {
  if (typeof piece === "string") return tokenize(piece).map((content) => [content, { content }]);
  if ("reasoning" in piece) {
    const field = thinking === "reasoning_content" ? thinking : "reasoning";
    return tokenize(piece.reasoning).map((token) => [token, { [field]: token }]);
  }
  return piece.toolCalls.flatMap(({ name, arguments: given }, index): [string, Delta][] => [
    [name, { tool_calls: [{ index, id: `call_${index}`, type: "function", function: { name, arguments: "" } }] }],
    ...tokenize(typeof given === "string" ? given : JSON.stringify(given)).map((token): [string, Delta] => [
      token,
      { tool_calls: [{ index, function: { arguments: token } }] },
    ]),
  ]);
}
