import { randomInt } from "node:crypto";
import { ping } from "#contracts/lifecycle";
import { solveEquations } from "#contracts/maths";
import { about, type Check } from "../check.ts";

const { ok, skipped, failure } = about("SymPy");

export const checkSympy: Check = async ({ bus }) => {
  const client = await bus();
  const isReached = await client?.call(ping("tool-executor"), {}).then(
    () => true,
    () => false,
  );
  if (!client || !isReached) return [skipped("it is reached through tool-executor")];

  // A new equation each time, since an old one would be answered from the cache.
  const root = randomInt(2, 1_000_000);
  const equation = `3*x + 1 = ${3 * root + 1}`;
  const solved = await client.call(solveEquations, { equations: [equation], unknown: "x" }).catch(() => undefined);
  if (solved?.key?.match(/\d+$/)?.[0] === String(root)) return [ok("it solves an equation")];
  return [
    failure(
      `It did not solve ${equation}.`,
      "Set QIFA_PYTHON to a Python that can `import sympy`, or unset it to get one.",
    ),
  ];
};
