import { type Cell, succeeded } from "../sandbox/cell.ts";
import { mask } from "../source/mask.ts";
import { reported, toExecution, toLines, unbuilt } from "./execution.ts";
import { compileFinding, crashCause, warnedLines } from "./gcc-messages.ts";
import * as options from "./gcc-options.ts";
import type { Execution, Language } from "./program.ts";

const EVERYTHING = ["bits/stdc++.h"];

/** The linker makes this the entry point, which leaves the program's own `main`, if it has one, unused. */
function driver(calls: string[], dialect: options.Dialect): string {
  const cases = calls.map((call, index) => `case ${index}: QIFA_SHOW(${call.replaceAll("\n", " ")}); break;`);
  return `\n#line 1 "tests"\n#include "show.h"\n${dialect === "cpp" ? 'extern "C"' : ""}
int __wrap_main(int qifa_count, char **qifa_words) {
  int qifa_call; sscanf(qifa_words[1], "%d", &qifa_call); switch (qifa_call) { ${cases.join(" ")} } return 0;
}\n`;
}

async function resolveAddresses(cell: Cell, binary: string, report: string): Promise<(entries?: string) => number[]> {
  const addresses = [...new Set(report.match(/\b0x[\da-f]{1,16}\b/g))].slice(0, 1000);
  if (addresses.length === 0) return () => [];
  const places = (await cell.run({ argv: ["addr2line", "-e", binary, ...addresses] })).stdout.toString().split("\n");
  const lineAt = new Map(
    addresses.map((address, index) => [address, /main\.c(?:pp)?:(\d+)/.exec(places[index] ?? "")?.[1]]),
  );
  return (entries = "") => entries.split(" ").flatMap((address) => toLines(lineAt.get(address)));
}

async function coveredLines(cell: Cell): Promise<number[]> {
  const listing = await cell.run({ argv: ["sh", "-c", "gcov --stdout --relative-only *.gcda; rm -f *.gcda"] });
  const main =
    listing.stdout
      .toString()
      .split(/^ +-: +0:Source:/m)
      .find((file) => file.startsWith("main.")) ?? "";
  return [...main.matchAll(/^ *\d+\*?: *(\d+):/gm)].map(([, line]) => Number(line));
}

/** C reads nothing at the end of its input and carries on, so only the harness can tell that input was missing. */
function noteMissingInput(execution: Execution): Execution {
  return { ...execution, finding: { lines: [], ...execution.finding, cause: "missing_input" } };
}

export const gcc = (dialect: options.Dialect): Language => ({
  staples(toolchain) {
    const sets = dialect === "cpp" ? [EVERYTHING, ["iostream"]] : [];
    const flavours = ["quick", "checked"] as const;
    return [
      options.runtimeObjects(dialect, toolchain),
      ...flavours.flatMap((flavour) => sets.map((headers) => options.precompiled(headers, flavour, toolchain))),
    ];
  },

  async build({ cell, shelf, toolchain }, source, { flavour, calls = [] }) {
    const file = `main.${dialect}`;
    const code = mask(source, dialect);
    const runtime = await shelf.need(options.runtimeObjects(dialect, toolchain));
    const headers = dialect === "cpp" ? options.leadingHeaders(code) : [];
    const shelved = headers.length ? ["-iquote", shelf.wish(options.precompiled(headers, flavour, toolchain))] : [];
    const compiled = await cell.run({
      files: { [file]: source + (calls.length ? driver(calls, dialect) : "\n") },
      argv: [
        ...[options.COMPILER[dialect], ...options.compileOptions(dialect, flavour, toolchain), "-fmax-errors=10"],
        ...[...shelved, "-iquote", "/qifa", "-include", "headers.h", ...(flavour === "traced" ? options.WARNINGS : [])],
        ...[file, `${runtime}/${flavour === "traced" ? "traced" : "plain"}.o`, "-o", flavour],
        ...[...options.linkOptions(flavour, toolchain), ...(calls.length ? ["-Wl,--wrap=main"] : [])],
      ],
    });
    if (!succeeded(compiled)) return unbuilt(compiled, (stderr) => compileFinding(stderr, code));
    // Such a `main` leaves an arbitrary exit code.
    const returnsNothing = /\bvoid\s+main\b/.test(code);

    return {
      compileMs: compiled.wallMs,
      warnings: warnedLines(compiled.stderr.toString()),
      async run({ stdin, call, limits }) {
        const ran = await cell.run({
          argv: [`./${flavour}`, ...(call ? [String(calls.indexOf(call))] : [])],
          stdin,
          limits,
        });
        const result = returnsNothing ? { ...ran, exitCode: 0 } : ran;
        const linesOf = await resolveAddresses(cell, flavour, result.report);
        const execution = toExecution(result, (stderr) => crashCause(result, stderr), linesOf);
        if (flavour === "traced") execution.covered = await coveredLines(cell);
        return !stdin && reported(result.report, "eof").length ? noteMissingInput(execution) : execution;
      },
    };
  },
});
