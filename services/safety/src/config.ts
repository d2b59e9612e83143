import { z } from "zod";
import { originList } from "#outbound";

export const settings = z.object({
  QIFA_WEBHOOK_ORIGINS: originList.describe(
    "Where schools may send incident alerts, comma-separated, such as https://oapi.dingtalk.com; unset, nowhere",
  ),
  QIFA_URGENT_ACK_MINUTES: z.coerce
    .number()
    .positive()
    .default(10)
    .describe("How long an urgent incident waits to be acknowledged before it goes to the next person"),
  QIFA_ROUTINE_ACK_MINUTES: z.coerce
    .number()
    .positive()
    .default(1_440)
    .describe("How long a low-priority incident waits to be acknowledged before it goes to the next person"),
});
export type Settings = z.output<typeof settings>;
