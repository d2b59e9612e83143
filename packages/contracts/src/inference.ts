import { z } from "zod";
import { operation, streamOperation } from "./operation.ts";
import { id, nothing } from "./shapes.ts";

export const priority = z.enum(["safety", "live", "background"]);
export type Priority = z.infer<typeof priority>;

/** What tokens are accounted to, such as "maths-reply". */
export const purpose = id;

const jsonSchema = z.record(z.string(), z.unknown());

/** `arguments` is JSON text, known to parse. */
export const toolCall = z.object({ id: z.string(), name: z.string(), arguments: z.string() });
export type ToolCall = z.infer<typeof toolCall>;

export const chatMessage = z.object({
  role: z.enum(["system", "user", "assistant", "tool"]),
  content: z.string(),
  /** The calls that an `assistant` message made. */
  toolCalls: z.array(toolCall).optional(),
  /** The call that a `tool` message answers. */
  toolCallId: z.string().optional(),
});
export type ChatMessage = z.infer<typeof chatMessage>;

export const tokenUsage = z.object({ promptTokens: z.int(), completionTokens: z.int() });
export type TokenUsage = z.infer<typeof tokenUsage>;

/**
 * Fails with `unavailable` (no model, or it broke off), `timeout` (no slot in time), `rate_limited` (a full queue or
 * a spent quota) or `too_large`. Text that came before a failure is unfinished, and may be reasoning: show no more of it.
 */
export const chat = streamOperation({
  owner: "inference-proxy",
  name: "chat",
  summary: "Stream a model's answer, without its reasoning",
  roles: ["service"],
  input: z
    .object({
      priority,
      purpose,
      conversationId: id.optional(),
      /** Shared by requests whose prompts start alike, such as a class on one exercise. */
      group: z.string().optional(),
      /** Stable text first, the turn's instruction last. The oldest turns are dropped if the context is too small. */
      messages: z.array(chatMessage).min(1),
      temperature: z.number(),
      maxTokens: z.int().min(1),
      schema: z.object({ name: z.string(), schema: jsonSchema }).optional(),
      tools: z.array(z.object({ name: z.string(), description: z.string(), parameters: jsonSchema })).optional(),
      /** The prompt holds nothing of any pupil's, so a school's identical requests may share one reply. */
      impersonal: z.boolean().optional(),
      /** The reader acts on whole sentences, so tokens are sent on only where one may be ending. */
      bySentence: z.boolean().optional(),
      /** How long to wait for a slot, in place of the usual for the priority. */
      waitMs: z.int().min(1).max(86_400_000).optional(),
    })
    .refine((input) => !(input.impersonal && input.conversationId), "an impersonal request belongs to no conversation"),
  output: z.discriminatedUnion("type", [
    z.object({ type: z.literal("queued") }),
    /** The first one names the model, for a reader that does not stay to the end. */
    z.object({
      type: z.literal("text"),
      text: z.string(),
      model: z.string().optional(),
      /** An estimate, given `bySentence`: a replica counts tokens only at the end. */
      usageSoFar: tokenUsage.optional(),
    }),
    z.object({ type: z.literal("tool-call"), call: toolCall }),
    z.object({
      type: z.literal("finished"),
      /** "stop", "tool_calls", or "length" when `maxTokens` cut it short. */
      reason: z.string(),
      model: z.string(),
      usage: tokenUsage,
    }),
  ]),
});
export type ChatInput = z.infer<typeof chat.input>;
export type ChatEvent = z.infer<typeof chat.output>;

export const embed = operation({
  owner: "inference-proxy",
  name: "embed",
  summary: "Turn texts into vectors; null where embeddings are switched off",
  roles: ["service"],
  timeoutMs: 120_000,
  input: z.object({ priority: priority.exclude(["safety"]), purpose, texts: z.array(z.string()).min(1).max(256) }),
  /** Vectors of different models cannot be compared. */
  output: z.object({ model: z.string(), vectors: z.array(z.array(z.number())) }).nullable(),
});

export const modelStatus = operation({
  owner: "inference-proxy",
  name: "model-status",
  summary: "Say whether a model or prepared replies are answering",
  roles: ["anyone"],
  route: { method: "GET", path: "/api/model" },
  input: nothing,
  output: z.object({ answering: z.enum(["model", "prepared"]), name: z.string().optional() }),
});

export const poolName = z.enum(["chat", "safety", "embedding"]);
export type PoolName = z.infer<typeof poolName>;

export const replicaState = z.enum(["starting", "ready", "doubted", "out"]);
export type ReplicaState = z.infer<typeof replicaState>;

export const schoolLoad = z.object({ school: z.string(), running: z.int(), waiting: z.record(priority, z.int()) });
export type SchoolLoad = z.infer<typeof schoolLoad>;

export const replicaStatus = z.object({
  url: z.string(),
  state: replicaState,
  problem: z.string().optional(),
  model: z.string().optional(),
  contextTokens: z.int().optional(),
  thinks: z.boolean(),
  slots: z.int(),
  running: z.int(),
  /** The share of prompt tokens found in the prefix cache, from 0 to 1. */
  cacheHitRate: z.number().nullable(),
});
export type ReplicaStatus = z.infer<typeof replicaStatus>;

export const poolStatus = z.object({ name: poolName, replicas: z.array(replicaStatus), schools: z.array(schoolLoad) });
export type PoolStatus = z.infer<typeof poolStatus>;

export const listReplicas = operation({
  owner: "inference-proxy",
  name: "list-replicas",
  summary: "Show each pool's replicas and queue, over all proxy instances",
  roles: ["operator", "service"],
  route: { method: "GET", path: "/api/inference/replicas" },
  input: nothing,
  output: z.object({ instances: z.int(), pools: z.array(poolStatus) }),
});

/** Stands in for the school of work that belongs to none, such as the operator's. No school's id can look like it. */
export const NO_SCHOOL = "(operator)";

export const usageCounts = z.object({
  requests: z.int(),
  /** Requests that got no whole answer, other than those that their caller cancelled. */
  failures: z.int(),
  /** Impersonal requests that cost nothing, because an identical one had been made. */
  sharedReplies: z.int(),
  promptTokens: z.int(),
  cachedTokens: z.int(),
  completionTokens: z.int(),
});
export type UsageCounts = z.infer<typeof usageCounts>;

export const usageRow = usageCounts.extend({ day: z.iso.date(), school: z.string(), purpose: z.string() });
export type UsageRow = z.infer<typeof usageRow>;

export const schoolLimits = z.object({
  /** The school's share of slots when others want them too. */
  weight: z.number().min(0.1).max(100).default(1),
  dailyTokens: z.int().min(0).nullable().default(null),
  dailyTokensByPurpose: z.record(purpose, z.int().min(0)).default({}),
});
export type SchoolLimits = z.infer<typeof schoolLimits>;

export const getUsage = operation({
  owner: "inference-proxy",
  name: "get-usage",
  summary: "Show tokens by school, day and purpose, with each school's limits. An admin sees their own school",
  roles: ["operator", "admin"],
  route: { method: "GET", path: "/api/inference/usage" },
  input: z.object({ days: z.int().min(1).max(366).default(1) }),
  output: z.object({
    today: z.iso.date(),
    items: z.array(usageRow),
    limits: z.array(schoolLimits.extend({ school: z.string() })),
  }),
});

export const setSchoolLimits = operation({
  owner: "inference-proxy",
  name: "set-school-limits",
  summary: "Set a school's weight and daily token quotas",
  roles: ["operator"],
  route: { method: "PUT", path: "/api/inference/limits/:school" },
  input: schoolLimits.extend({ school: id }),
  output: schoolLimits,
});
