import { z } from "zod";

export const settings = z.object({
  QIFA_IDLE_MINUTES: z.coerce.number().positive().default(15).describe("Silence after which a conversation has ended"),
  QIFA_TALK_MINUTES_PER_DAY: z.coerce
    .number()
    .positive()
    .default(40)
    .describe("Minutes of philosophy that a primary pupil may have in a day"),
});
