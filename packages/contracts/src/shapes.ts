import { z } from "zod";

/** Safe inside a NATS subject and a URL. */
export const id = z.string().regex(/^[\w-]{1,64}$/, "must be 1 to 64 letters, digits, hyphens or underscores");

export const timestamp = z.iso.datetime();
export const nothing = z.object({});

export const language = z.enum(["zh", "en"]);
export type Language = z.infer<typeof language>;

export const mode = z.enum(["maths", "code", "philosophy", "knowledge", "assistant"]);
export type ModeName = z.infer<typeof mode>;

export const safetyLevel = z.enum(["normal", "caution", "escalate"]);
export type SafetyLevel = z.infer<typeof safetyLevel>;

export const MAX_TEXT_LENGTH = 32_000;

/** What a person typed: kept as it is, but never blank or endless. */
export const typedText = z
  .string()
  .max(MAX_TEXT_LENGTH, `must be at most ${MAX_TEXT_LENGTH} characters`)
  .regex(/[^\s\u200b-\u200d]/, "must not be empty");

export const paging = {
  cursor: z.string().max(200).optional(),
  limit: z.int().min(1).max(500).default(50),
};

export function pageOf<Item extends z.ZodType>(item: Item) {
  return z.object({ items: z.array(item), nextCursor: z.string().nullable() });
}

/** A file that the gateway has set aside. The owner reads it once, with `kit.files.take`. */
export const upload = z.object({ name: z.string(), reference: z.string() });
export type Upload = z.infer<typeof upload>;

/** An item of a download; the first one names the file. Made by `asFile`. */
export const fileChunk = z.object({ name: z.string().optional(), type: z.string().optional(), base64: z.string() });
export type FileChunk = z.infer<typeof fileChunk>;

/** Events that cross the bus together, each with its data already written as JSON. */
export const eventBatch = z.object({
  batch: z.array(z.object({ event: z.string(), id: z.string(), json: z.string() })),
});
export type EventBatch = z.infer<typeof eventBatch>;
