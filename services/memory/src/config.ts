import { z } from "zod";

export const settings = z.object({
  QIFA_IDLE_MINUTES: z.coerce.number().positive().default(15).describe("Silence after which a conversation has ended"),
});
