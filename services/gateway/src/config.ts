import { z } from "zod";
import { qqSettings } from "./qq/settings.ts";

export const settings = z.object({
  QIFA_HOST: z.string().default("127.0.0.1").describe("The address to listen on; 0.0.0.0 opens it to the network"),
  QIFA_PORT: z.coerce.number().int().min(1).max(65_535).default(8080).describe("The port of the pages and the API"),
  QIFA_RATE_PER_MINUTE: z.coerce
    .number()
    .int()
    .positive()
    .default(600)
    .describe("Requests one user may make in a minute"),
  QIFA_TRUSTED_PROXIES: z
    .string()
    .optional()
    .describe("Addresses or ranges of reverse proxies whose X-Forwarded headers are believed, comma-separated"),
  ...qqSettings.shape,
});

export type Settings = z.output<typeof settings>;
