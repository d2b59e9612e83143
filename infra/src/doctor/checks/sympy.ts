import { solveEquations } from "#contracts/maths";
import { about, type Check } from "../check.ts";

const { ok, skipped, failure } = about("SymPy");

export const checkSympy: Check = async ({ bus }) => {
  const solved = await (await bus())
    ?.call(solveEquations, { equations: ["3*x + 1 = 22"], unknown: "x" })
    .catch(() => undefined);
  if (!solved) return [skipped("it is reached through tool-executor")];
  if (/\b7$/.test(solved.key ?? "")) return [ok("it solves an equation")];
  return [
    failure(
      "It did not solve 3x + 1 = 22.",
      "Set QIFA_PYTHON to a Python that can `import sympy`, or unset it to get one.",
    ),
  ];
};
