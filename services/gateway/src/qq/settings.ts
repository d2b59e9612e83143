import { z } from "zod";
import { secret } from "#service-kit";

export const qqSettings = z.object({
  QIFA_ONEBOT_URL: z
    .url({ protocol: /^https?$/ })
    .optional()
    .describe("The HTTP API of a OneBot v11 bot; unset, QQ is off"),
  QIFA_ONEBOT_SECRET: secret(z.string().min(16).optional()).describe(
    "The secret with which the bot signs what it posts to /api/onebot; QQ needs it",
  ),
  QIFA_ONEBOT_TOKEN: secret(z.string().optional()).describe("The access token of the bot's HTTP API"),
});
