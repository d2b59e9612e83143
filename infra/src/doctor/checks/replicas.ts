import { z } from "zod";
import { WITHOUT_THINKING } from "#services/inference-proxy/replicas/warm-up";
import { streamChat } from "#services/inference-proxy/upstream/chat-stream";
import { type Delta, join } from "#services/inference-proxy/upstream/chunk";
import { Refusal } from "#services/inference-proxy/upstream/http";
import { about, type Check, type Finding, messageOf } from "../check.ts";
import { eachReplica, isTimeout, type Reached } from "./endpoint.ts";

const MAX_TOKENS = 256;
const colour = z.object({ colour: z.string() });
const ASKS_FOR_JSON = {
  response_format: { type: "json_schema", json_schema: { name: "doctor", schema: z.toJSONSchema(colour) } },
};
const OFFERS_A_TOOL = {
  tool_choice: "auto",
  tools: [
    {
      type: "function",
      function: {
        name: "get_weather",
        description: "Gives the weather in a city",
        parameters: z.toJSONSchema(z.object({ city: z.string() })),
      },
    },
  ],
};

interface Answer extends Delta {
  firstTokenMs?: number;
  error?: unknown;
}

async function ask({ endpoint, model }: Reached, content: string, extra: object, patienceMs: number): Promise<Answer> {
  const answer: Answer = {};
  const [askedAt, signal] = [performance.now(), AbortSignal.timeout(patienceMs)];
  const request = {
    model,
    messages: [{ role: "user", content }],
    temperature: 0,
    max_tokens: MAX_TOKENS,
    stream: true,
    ...extra,
  };
  const send = (body: object) =>
    streamChat(
      endpoint,
      { body, signal, headers: { "x-qifa-purpose": "doctor" } },
      {
        onToken() {
          answer.firstTokenMs ??= Math.round(performance.now() - askedAt);
        },
        onChunk: ({ choices }) => join<Delta>(answer, choices?.[0]?.delta ?? {}, true),
      },
    );
  // As the proxy does, for a server that refuses fields which it does not know.
  await send({ ...request, ...WITHOUT_THINKING })
    .catch((error: unknown) => (error instanceof Refusal ? send(request) : Promise.reject(error)))
    .catch((error: unknown) => {
      answer.error = signal.aborted ? signal.reason : error;
    });
  return answer;
}

function streaming({ subject }: Reached, { firstTokenMs, error }: Answer, patienceMs: number): Finding {
  const { ok, failure } = about(subject);
  if (firstTokenMs !== undefined && (!error || isTimeout(error)))
    return ok(`streams; first token in ${firstTokenMs} ms`);
  if (isTimeout(error)) {
    const detail = `It is hung or overloaded: it lists its model, but gave no token in ${patienceMs / 1000} s.`;
    return failure(detail, "Restart it if it is idle; /health cannot tell. For a model on a CPU, raise --timeout.");
  }
  if (messageOf(error).includes("API key"))
    return failure("It refused the API key.", "Set MODEL_API_KEY to the server's --api-key.");
  return failure(
    `It does not stream a reply: ${wordsOf(error)}`,
    "Read its log, and check that no proxy in between alters the stream.",
  );
}

const wordsOf = (error: unknown) => (error instanceof Refusal ? error.body.slice(0, 200) : messageOf(error));

function reasoning({ subject }: Reached, { content, reasoning, reasoning_content }: Answer): Finding {
  const { ok, warning } = about(subject);
  if (reasoning || reasoning_content)
    return ok(`its reasoning comes apart, in \`${reasoning ? "reasoning" : "reasoning_content"}\``);
  if (!/<\/?think>/.test(content ?? "")) return ok("shows no reasoning");
  const form = content?.includes("<think>") ? "between tags" : "with only a closing tag";
  return warning(
    `Its reasoning comes in \`content\`, ${form}. Qifa removes it, which delays replies.`,
    "Start vLLM with --reasoning-parser.",
  );
}

function json({ subject }: Reached, { content, error }: Answer): Finding {
  const { ok, warning, failure } = about(subject);
  if (isTimeout(error)) return warning("Its JSON did not finish in time.", "Raise --timeout.");
  try {
    colour.parse(JSON.parse(content?.split("</think>").at(-1) ?? ""));
    return ok("gives JSON that fits a schema");
  } catch {
    const detail = `It does not keep to a JSON schema, which safety's verdicts need. ${error ? wordsOf(error) : ""}`;
    return failure(detail.trim(), "Use a server that honours response_format with json_schema.");
  }
}

function toolCalls({ subject }: Reached, { tool_calls: calls, error }: Answer): Finding {
  const { ok, warning } = about(subject);
  if (calls?.[0]?.function?.name === "get_weather") return ok("calls tools");
  if (isTimeout(error)) return warning("Its tool call did not finish in time.", "Raise --timeout.");
  const detail = `It made no tool call, so the staff assistant will ask it for JSON instead. ${error ? wordsOf(error) : ""}`;
  return warning(detail.trim(), "Start vLLM with --enable-auto-tool-choice and the model's --tool-call-parser.");
}

async function examine(reached: Reached, patienceMs: number, needsTools: boolean): Promise<Finding[]> {
  const plain = await ask(reached, "Say OK.", {}, patienceMs);
  const streams = streaming(reached, plain, patienceMs);
  if (streams.status !== "ok") return [streams];
  const abilities = await Promise.all([
    ask(reached, "Name a colour.", ASKS_FOR_JSON, patienceMs).then((answer) => json(reached, answer)),
    needsTools
      ? ask(reached, "Use the tool to get the weather in Beijing.", OFFERS_A_TOOL, patienceMs).then((answer) =>
          toolCalls(reached, answer),
        )
      : [],
  ]);
  return [streams, reasoning(reached, plain), ...abilities.flat()];
}

export const checkReplicas: Check = async (patient) => {
  const { env, patienceMs } = patient;
  const key = "MODEL_API_KEY";
  const findings = await Promise.all([
    eachReplica({ urls: "MODEL_BASE_URL", name: "MODEL_NAME", key }, patient, (reached) =>
      examine(reached, patienceMs, true),
    ),
    eachReplica({ urls: "SAFETY_MODEL_BASE_URL", name: "SAFETY_MODEL_NAME", key }, patient, (reached) =>
      examine(reached, patienceMs, false),
    ),
  ]);
  if (findings.flat().length > 0) return findings.flat();
  return [
    about("replicas").skipped(
      env.MODEL_BASE_URL ? "MODEL_BASE_URL names none" : "the local model runs only while Qifa does",
    ),
  ];
};
