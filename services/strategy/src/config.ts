import { z } from "zod";

const milliseconds = (fallback: number) => z.coerce.number().int().positive().default(fallback);

export const settings = z.object({
  QIFA_VERDICT_TIMEOUT_MS: milliseconds(15_000).describe(
    "How long a reply waits for safety before it is a prepared one",
  ),
  QIFA_DRAFT_TIMEOUT_MS: milliseconds(60_000).describe("How long the model may take over a reply"),
  QIFA_TOOL_CALLING: z
    .enum(["auto", "native", "json"])
    .default("auto")
    .describe("How the assistant's model chooses tools; `auto` is native unless the server refuses that"),
});

export type Settings = z.output<typeof settings>;
