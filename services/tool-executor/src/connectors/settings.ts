import { z } from "zod";
import { originList } from "#outbound";
import { secret } from "#service-kit";

export const connectorSettings = z.object({
  QIFA_CONNECTOR_ORIGINS: originList.describe(
    "What schools' connectors may reach, comma-separated, such as https://tickets.school.example; unset, nothing",
  ),
  QIFA_SECRETS_KEY: secret(z.string().min(32).optional()).describe(
    "Encrypts connectors' secrets; `qifa start` makes one in the data folder",
  ),
  QIFA_TOOL_TIMEOUT_MS: z.coerce
    .number()
    .int()
    .min(1)
    .max(20_000)
    .default(10_000)
    .describe("How long one of the assistant's tool calls may take"),
});
export type ConnectorSettings = z.output<typeof connectorSettings>;
