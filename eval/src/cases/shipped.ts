import { fromRoot } from "#service-kit";

/** The conversations that ship with Qifa. The file named after a mode is run beside an edit to that mode's prompts. */
export const shippedCases = (name: string): string => fromRoot("eval", "cases", "conversations", `${name}.yaml`);
