import { chunk, orderBy, uniqBy } from "es-toolkit";
import type { CodeLanguage } from "#contracts/code";
import { callsOf, inputOf, outcomeOf } from "../judge/run-tests.ts";
import { LANGUAGES } from "../languages/languages.ts";
import type { Program, Workbench } from "../languages/program.ts";
import type { Outline } from "../source/outline.ts";
import type { Evidence } from "./evidence.ts";
import type { Traced } from "./rank.ts";
import { applied, smallChanges } from "./small-changes.ts";

// About three seconds of each compiler's time. The clock is only a backstop, so that load seldom changes the result.
const MAX_CHANGES: Record<CodeLanguage, number> = { python: 150, c: 80, cpp: 24, java: 30 };
const START_UP_MS: Record<CodeLanguage, number> = { python: 60, c: 40, cpp: 40, java: 400 };
const BACKSTOP_MS = 12_000;
const MAX_LINES = 25;
const BATCH = 10;

/** The share of the failing tests that a changed program mends, less the share of the passing ones that it breaks. */
async function gain(program: Program, runs: Traced[], startUpMs: number): Promise<number> {
  const passes = async ({ test, execution }: Traced) => {
    // Many changes make a loop endless, so each gets little more time than the original took.
    const cpuMs = startUpMs + (execution.verdict === "ok" ? execution.cpuMs : 0);
    return (
      outcomeOf(
        test,
        await program.run({
          ...inputOf(test),
          limits: { cpuMs, wallMs: 2000, outputBytes: 1000 + 2 * JSON.stringify(test).length },
        }),
      ) === "passed"
    );
  };
  const failing = runs.filter(({ passed }) => !passed);
  const passing = runs.filter(({ passed }) => passed);
  let [mended, broken] = [0, 0];
  for (const run of failing) {
    if (await passes(run)) mended++;
    else if (mended === 0) return 0;
  }
  for (const run of passing) if (!(await passes(run)) && ++broken > 1) return 0;
  return (mended / failing.length) * (broken ? 0.3 : 1);
}

/** Tries small changes on the likeliest lines. One that makes the tests pass is the strongest evidence there is. */
export async function tryChanges(
  bench: Workbench,
  outline: Outline,
  runs: Traced[],
  evidence: Evidence,
): Promise<Map<number, number>> {
  const { build, buildTogether } = LANGUAGES[outline.language];
  const options = { flavour: "quick", calls: callsOf(runs.map(({ test }) => test)) } as const;
  const statements = new Set(
    evidence
      .ranked()
      .slice(0, MAX_LINES)
      .flatMap(({ line }) => outline.on(line).slice(0, 10)),
  );
  const all = [...statements].flatMap((statement) => smallChanges(statement, outline));
  const likeliest = orderBy(all, [({ line, likelihood }) => likelihood * (0.3 + evidence.scoreOf(line))], ["desc"]);
  const changes = uniqBy(likeliest, ({ start, end, text }) => `${start} ${end} ${text}`).slice(
    0,
    MAX_CHANGES[outline.language],
  );

  const gains = new Map<number, number>();
  const deadline = Date.now() + BACKSTOP_MS;
  for (const batch of chunk(changes, BATCH)) {
    const sources = batch.map((change) => applied(change, outline.source));
    const together = await buildTogether?.(bench, sources, options);
    for (const [index, change] of batch.entries()) {
      if (Date.now() > deadline) return gains;
      if (gains.get(change.line) === 1) continue;
      const program = together?.[index] ?? (await build(bench, applied(change, outline.source), options));
      gains.set(
        change.line,
        Math.max(gains.get(change.line) ?? 0, await gain(program, runs, START_UP_MS[outline.language])),
      );
    }
    if ([...gains.values()].includes(1)) break;
  }
  return gains;
}
