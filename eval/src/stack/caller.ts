import { z } from "zod";
import { type Context, type Kit, startService } from "#service-kit";
import type { Workbench } from "../runner/workbench.ts";
import type { Stack } from "./stack.ts";

/** A place on the stack's bus and database. */
export function joinStack(workbench: Workbench, stack: Stack): Promise<Kit> {
  return new Promise<Kit>((start, fail) => {
    const joining = startService({ name: "quality", settings: z.object({}), start }, stack.settings);
    joining.then(({ stop }) => workbench.afterwards(stop), fail);
  });
}

/** For calling what only services may. */
export async function serviceCaller(workbench: Workbench, stack: Stack, school: string): Promise<Context> {
  return (await joinStack(workbench, stack)).asService(school);
}
