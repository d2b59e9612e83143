import { z } from "zod";
import { streamOperation } from "./operation.ts";
import { id } from "./shapes.ts";

export const chatMessage = z.object({ role: z.enum(["system", "user", "assistant"]), content: z.string() });
export type ChatMessage = z.infer<typeof chatMessage>;

export const chat = streamOperation({
  owner: "inference-proxy",
  name: "chat",
  summary: "Stream a model's answer",
  roles: ["service"],
  input: z.object({
    priority: z.enum(["safety", "live", "background"]),
    /** What the tokens are accounted to, such as "maths-reply". */
    purpose: z.string(),
    conversationId: id.optional(),
    /** Shared by requests whose prompts start alike, such as a class on one exercise. */
    group: z.string().optional(),
    messages: z.array(chatMessage),
    temperature: z.number(),
    maxTokens: z.int(),
    schema: z.object({ name: z.string(), schema: z.record(z.string(), z.unknown()) }).optional(),
  }),
  output: z.discriminatedUnion("type", [
    z.object({ type: z.literal("queued") }),
    z.object({ type: z.literal("text"), text: z.string() }),
    z.object({
      type: z.literal("finished"),
      reason: z.string(),
      model: z.string(),
      usage: z.object({ promptTokens: z.int(), completionTokens: z.int() }),
    }),
  ]),
});
