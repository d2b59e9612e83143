import type { ModeName } from "#contracts";
import { fromRoot } from "#service-kit";

/** The conversations that ship with Qifa, a file for each mode. */
export const shippedCases = (mode: ModeName): string => fromRoot("eval", "cases", "conversations", `${mode}.yaml`);
