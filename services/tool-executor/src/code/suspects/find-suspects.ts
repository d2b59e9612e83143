import { partition, sortBy, uniqBy } from "es-toolkit";
import type { Fault, Suspect } from "#contracts/code";
import { type Attempt, callsOf, inputOf } from "../judge/run-tests.ts";
import { LANGUAGES } from "../languages/languages.ts";
import type { Workbench } from "../languages/program.ts";
import type { Outline } from "../source/outline.ts";

import { phrasesOf } from "../source/printing.ts";
import { type Traced, weigh } from "./rank.ts";
import { tryChanges } from "./try-changes.ts";

const MAX_SUSPECTS = 5;
const SAMPLE = 6;
const TRACE_LIMITS = { cpuMs: 600, outputBytes: 256 * 1024 };
// Beyond any beginner's program. Past it, following values costs more than it tells.
const MAX_STATEMENTS = 500;

const PLAINLY_WRONG = 2;
const WEIGHTS = { crash: 100, timeOut: 1, warning: 1.2, mendsAll: 3, mendsSome: 1.2 };

/** The smallest few failing and passing tests, of the kind (calls or stdin) that fails first. */
function sampleOf(attempts: Attempt[]): Attempt[] {
  const ran = sortBy(
    attempts.filter(({ execution }) => execution),
    [({ test }) => JSON.stringify(test).length],
  );
  const [passing, failing] = partition(ran, ({ outcome }) => outcome === "passed");
  const byCall = failing.some(({ test }) => "call" in test);
  return [failing, passing].flatMap((group) => group.filter(({ test }) => "call" in test === byCall).slice(0, SAMPLE));
}

/** Lines whose `scanf` waits for a comma or a word that no input holds. */
function misreadings({ statements }: Outline, attempts: Attempt[]): number[] {
  const inputs = attempts.map(({ test }) => inputOf(test).stdin).join("\n");
  return statements
    .filter(
      (statement) =>
        /^scanf\b/.test(statement.code) &&
        !statement.text.includes("%[") &&
        phrasesOf(statement).some((phrase) => !phrase.includes("%") && !inputs.includes(phrase)),
    )
    .map(({ line }) => line);
}

/** Unless a change has shown the fault to lie elsewhere, the line where it shows belongs among the first three. */
function keepPrinterInView<Ranked extends Pick<Suspect, "reason">>(ranked: Ranked[]): Ranked[] {
  const printer = ranked.find(({ reason }) => reason === "prints_difference");
  if (!printer || ranked.indexOf(printer) < 3 || ranked[0]?.reason === "change_helps") return ranked;
  return ranked.filter((other) => other !== printer).toSpliced(2, 0, printer);
}

/** Runs a sample of the tests again under tracing, and ranks the lines. */
export async function findSuspects(
  bench: Workbench,
  outline: Outline,
  attempts: Attempt[],
  fault: Fault | undefined,
): Promise<Suspect[]> {
  const sample = outline.statements.length > MAX_STATEMENTS ? [] : sampleOf(attempts);
  const calls = callsOf(sample.map(({ test }) => test));
  const program = await LANGUAGES[outline.language].build(bench, outline.source, { flavour: "traced", calls });
  const runs: Traced[] = [];
  for (const { test, outcome } of sample) {
    const execution = await program.run({ ...inputOf(test), limits: TRACE_LIMITS });
    runs.push({ test, passed: outcome === "passed", execution });
  }

  const evidence = weigh(
    outline,
    runs,
    attempts.map(({ test }) => test),
    fault,
  );
  const crashed = fault && !fault.cause.startsWith("too_");
  // Where a prompt or a format is plainly wrong, no change elsewhere could make a test pass.
  const isPlain =
    !runs.some(({ passed }) => passed) &&
    evidence.ranked().some(({ score, reason }) => reason === "prints_difference" && score > PLAINLY_WRONG);
  for (const line of [...program.warnings, ...misreadings(outline, sample)])
    evidence.add(line, WEIGHTS.warning, "warning");
  if (fault?.line) evidence.add(fault.line, crashed ? WEIGHTS.crash : WEIGHTS.timeOut, "fault");
  if (!isPlain && runs.length > 0) {
    for (const [line, gain] of await tryChanges(bench, outline, runs, evidence)) {
      if (gain > 0) evidence.add(line, gain === 1 ? WEIGHTS.mendsAll : WEIGHTS.mendsSome * gain, "change_helps");
    }
  }

  const lines = evidence.ranked().filter(({ line, reason }) => reason === "fault" || outline.on(line).length > 0);
  return keepPrinterInView(uniqBy(lines, ({ line }) => outline.on(line)[0] ?? line))
    .slice(0, MAX_SUSPECTS)
    .map(({ line, reason }) => ({ line, reason, region: outline.regionOf(line) }));
}
