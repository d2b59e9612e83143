import { z } from "zod";
import { secret } from "#service-kit";

export const settings = z.object({
  QDRANT_URL: z.url().optional().describe("A Qdrant server for the vector index; unset, the index is in process"),
  QDRANT_API_KEY: secret(z.string().optional()).describe("The key of that Qdrant server"),
});
