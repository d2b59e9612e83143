import { z } from "zod";
import { secret } from "#service-kit";

export const settings = z.object({
  QIFA_OPERATOR_TOKEN: secret(z.string()).describe("The cluster operator's credential, which creates schools"),
  QIFA_RETENTION_SWEEP_SECONDS: z.coerce
    .number()
    .positive()
    .max(86_400)
    .default(900)
    .describe("How often data past its retention is removed"),
});
