import { causeOf, PYTHON_RUNTIME, PYTHON_SYNTAX } from "./causes.ts";
import { reported, toExecution, toLines } from "./execution.ts";
import type { Language } from "./program.ts";

export const python: Language = {
  staples: () => [],
  build: async ({ cell }, source, { flavour }) => ({
    compileMs: 0,
    warnings: [],
    async run({ stdin, call, limits }) {
      const argv = ["@python", flavour, ...(call ? [call] : [])];
      const result = await cell.run({ argv, files: { "main.py": source }, stdin, limits });
      const [message] = reported(result.report, "error");
      const execution = toExecution(result, () =>
        message ? { cause: causeOf(PYTHON_RUNTIME, message) ?? "exception", message } : undefined,
      );
      const [line] = reported(result.report, "syntax");
      if (!line) return execution;
      const complaint = execution.stderr.trimEnd().split("\n").at(-1) ?? "";
      const cause = causeOf(PYTHON_SYNTAX, complaint) ?? "syntax";
      return { ...execution, verdict: "compile_error", finding: { cause, lines: toLines(line), message: complaint } };
    },
  }),
};
