import { createHash } from "node:crypto";
import { groupBy, sortBy, uniqBy, zip } from "es-toolkit";
import type { Exercise } from "#contracts/classroom";

type Item = Pick<Exercise, "mode" | "statement">;

const digestOf = ({ statement }: Item) => createHash("sha256").update(statement.replace(/\s+/g, "")).digest("hex");

/**
 * Up to `count` different statements, maths and code in turn, so that a school which sets mostly one kind does not
 * quantise the other away. The order is by digest: the same from run to run, and blind to when each was set.
 */
export function selectForCalibration(exercises: Item[], count: number): string[] {
  const shuffled = sortBy(
    uniqBy(exercises, digestOf).map((item) => ({ ...item, digest: digestOf(item) })),
    ["digest"],
  );
  const { maths = [], code = [] } = groupBy(shuffled, ({ mode }): string => mode);
  return zip(maths, code)
    .flat()
    .flatMap((item) => item?.statement ?? [])
    .slice(0, count);
}
