import { z } from "zod";
import type { Turn } from "#contracts/record";

const flag = z.coerce.boolean().default(false);
const names = z.array(z.string()).catch([]);

const observation = z.object({
  solved: flag,
  /** Why, in the mode's own word. */
  declined: z.string().optional().catch(undefined),
  cited: names,
  tools: names,
  toolFailed: flag,
  verdict: z.string().optional().catch(undefined),
});

/** What quality reads of any mode's observation. */
export const observedIn = ({ reply }: Turn): z.output<typeof observation> => observation.parse(reply.observation ?? {});
