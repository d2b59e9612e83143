import type { OutputOf } from "#contracts";
import type { modelStatus } from "#contracts/inference";
import type { Core } from "../core.ts";

/** A draft is shown only after a safety verdict, so a model answers only while both pools do. */
export function whoIsAnswering({ pools }: Core): OutputOf<typeof modelStatus> {
  const [replica] = pools.chat.fleet.usable();
  if (replica && pools.safety.fleet.usable().length > 0) return { answering: "model", name: replica.facts?.model };
  return { answering: "prepared" };
}
