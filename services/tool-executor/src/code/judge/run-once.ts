import { LANGUAGES } from "../languages/languages.ts";
import type { BuildOptions, Execution, Workbench } from "../languages/program.ts";
import { RUN_LIMITS } from "../sandbox/limits.ts";
import type { Outline } from "../source/outline.ts";
import { withUnixLines } from "./compare.ts";

/** Compiles and runs a program, within one allowance of time for both. */
export async function runOnce(bench: Workbench, { source, language }: Outline, stdin: string): Promise<Execution> {
  async function attempt(flavour: BuildOptions["flavour"]) {
    const program = await LANGUAGES[language].build(bench, source, { flavour });
    return program.run({ stdin: withUnixLines(stdin), limits: { wallMs: RUN_LIMITS.wallMs - program.compileMs } });
  }
  if (language !== "cpp") return attempt("checked");
  // The sanitisers double the time to compile C++, so they are brought in only to explain a crash.
  const quick = await attempt("quick");
  if (quick.finding?.cause !== "invalid_memory") return quick;
  const checked = await attempt("checked");
  return checked.verdict === "runtime_error" ? checked : quick;
}
