import { z } from "zod";
import { type Context, type Kit, startService } from "#service-kit";
import type { Workbench } from "../runner/workbench.ts";
import type { Stack } from "./stack.ts";

/** A place on the stack's bus, from which to call what only services may. */
export async function serviceCaller(workbench: Workbench, stack: Stack, school: string): Promise<Context> {
  const kit = await new Promise<Kit>((start, fail) => {
    const joining = startService({ name: "quality", settings: z.object({}), start }, stack.settings);
    joining.then(({ stop }) => workbench.afterwards(stop), fail);
  });
  return kit.asService(school);
}
