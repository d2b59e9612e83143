import type { StepsCheck } from "#contracts/maths";
import type { Algebra } from "../algebra.ts";
import { toLatex } from "../latex.ts";
import { findMaths } from "../reading/find.ts";
import { linksOf, unknownsOf } from "../tree.ts";
import { identical } from "../values/identity.ts";

export async function checkSteps(
  { steps }: { problem?: string; steps: string[] },
  _algebra: Algebra,
): Promise<StepsCheck> {
  const lines = steps.map((step) =>
    findMaths(step)
      .filter((found) => found.whole)
      .map((found) => found.tree),
  );
  const wrong = lines.findIndex((trees) =>
    trees
      .flatMap(linksOf)
      .some(
        ({ op, left, right }) => op === "=" && unknownsOf(left, right).length === 0 && identical(left, right) === false,
      ),
  );
  const readAs = lines.map((trees) => trees.map(toLatex).join(",\\ "));
  return wrong < 0
    ? { decided: false, firstWrongStep: null, readAs }
    : { decided: true, firstWrongStep: wrong, error: "arithmetic", readAs };
}
