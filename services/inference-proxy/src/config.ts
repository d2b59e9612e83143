import { z } from "zod";
import { secret } from "#service-kit";

const NOT_A_BASE_URL = "must be `none`, or comma-separated URLs such as http://10.0.0.5:8000/v1";

const baseUrls = z
  .string()
  .transform((list) => (list.trim() === "none" ? [] : list.split(",").filter((url) => url.trim())))
  .transform((urls) => urls.map((url) => url.trim().replace(/\/+$/, "")))
  .refine((urls) => urls.every((url) => /^(dns\+)?https?:\/\//.test(url) && URL.canParse(url)), NOT_A_BASE_URL);

const slotCounts = z
  .string()
  .regex(/^\s*[1-9]\d*(\s*,\s*[1-9]\d*)*\s*$/, "must be a whole number above 0, or one for each URL")
  .transform((list) => list.split(",").map(Number));

const milliseconds = (usual: number) => z.coerce.number().int().min(1).max(86_400_000).default(usual);

export const settings = z.object({
  MODEL_BASE_URL: baseUrls.optional().describe("Chat replicas; dns+http://… stands for every address of that name"),
  MODEL_NAME: z.string().optional().describe("The chat model; unset, the first that a replica lists"),
  MODEL_API_KEY: secret(z.string().optional()).describe("The key that chat and safety replicas ask for"),
  MODEL_SLOTS: slotCounts.optional().describe("Requests at once on a chat replica, or one number for each URL"),
  SAFETY_MODEL_BASE_URL: baseUrls.optional().describe("Replicas for safety checks alone; unset, the chat replicas"),
  SAFETY_MODEL_NAME: z.string().optional().describe("The safety model; unset, the first that a replica lists"),
  SAFETY_MODEL_SLOTS: slotCounts.optional().describe("Requests at once on a safety replica"),
  EMBEDDING_BASE_URL: baseUrls.optional().describe("Embedding replicas; `none` leaves keyword search only"),
  EMBEDDING_MODEL: z.string().optional().describe("The embedding model; unset, the first that a replica lists"),
  EMBEDDING_API_KEY: secret(z.string().optional()).describe("The key for embedding replicas; unset, MODEL_API_KEY"),
  EMBEDDING_SLOTS: slotCounts.optional().describe("Requests at once on an embedding replica"),
  MODEL_FIRST_TOKEN_MS: milliseconds(3_000).describe("A live request with no token by then moves to another replica"),
  MODEL_READ_MS: milliseconds(60_000).describe("The longest silence from a replica"),
  MODEL_QUEUE_MS: milliseconds(20_000).describe("The longest that a pupil waits for a slot"),
  QIFA_PROXY_PORT: z.coerce.number().int().min(1).max(65_535).optional().describe("Opens the OpenAI-compatible front"),
  QIFA_HOST: z.string().default("127.0.0.1").describe("The address to listen on"),
});
export type Settings = z.output<typeof settings>;
