import { randomInt } from "node:crypto";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import { type CodeLanguage, runCode } from "#contracts/code";
import { defineBenchmark } from "../runner/benchmark.ts";
import { percentile } from "../runner/statistics.ts";

const RUNS = 7;
// Pupils do not submit the instant that another's run ends. The last column shows what happens when they do.
const PAUSE_MS = 500;

interface Contest {
  name: string;
  language: CodeLanguage;
  file: string;
  /** Adds `n` to its input, so that no two sources are alike. */
  source(n: number): string;
  baseline: string;
  /** Shell, run in a folder that holds the file. */
  command: string | undefined;
}

const inCpp = (header: string): Contest => ({
  name: `C++ <${header}>`,
  language: "cpp",
  file: "main.cpp",
  source: (n) =>
    `#include <${header}>\nusing namespace std;\nint main() { int x; cin >> x; cout << x + ${n} << endl; }`,
  baseline: "g++, run",
  command: "g++ main.cpp && ./a.out",
});

const CONTESTS: Contest[] = [
  {
    name: "Python",
    language: "python",
    file: "main.py",
    source: (n) => `print(int(input()) + ${n})`,
    baseline: "docker run",
    command: process.env.DOCKER_HOST && 'docker run --rm -i --network none qifa-sandbox python3 -c "$(cat main.py)"',
  },
  inCpp("bits/stdc++.h"),
  inCpp("iostream"),
  {
    name: "Java",
    language: "java",
    file: "Main.java",
    source: (n) =>
      `public class Main { public static void main(String[] a) { System.out.println(new java.util.Scanner(System.in).nextInt() + ${n}); } }`,
    baseline: "javac, java",
    command: "javac Main.java && java Main",
  },
];

/** Times one run of a new source, and checks what it printed. */
async function time({ source }: Contest, run: (source: string) => Promise<{ stdout: string }>): Promise<number> {
  const n = randomInt(1_000_000_000);
  const began = performance.now();
  const { stdout } = await run(source(n));
  if (Number(stdout) !== n + 1) throw new Error(`Expected ${n + 1}, but the program printed "${stdout}".`);
  return performance.now() - began;
}

export default defineBenchmark({
  summary: "POST /api/runs on sources never seen before, beside the plain way to run each (Python's needs DOCKER_HOST)",
  async run(workbench) {
    const settings = { QIFA_SANDBOX: workbench.options.with?.sandbox };
    const stack = await workbench.stack({
      services: ["gateway", "identity", "safety", "memory", "tool-executor"],
      settings,
    });
    const pupil = await (await stack.newSchool()).add("pupil");
    const cwd = await mkdtemp(join(tmpdir(), "qifa-bench-"));
    workbench.afterwards(() => rm(cwd, { recursive: true }));

    const rows = [];
    for (const contest of CONTESTS) {
      const { language, file, command } = contest;
      const throughQifa = () => time(contest, (source) => pupil.call(runCode, { language, source, stdin: "1\n" }));
      const plainly = (shell: string) =>
        time(contest, async (source) => {
          await writeFile(join(cwd, file), source);
          return execa("sh", ["-c", shell], { cwd, input: "1\n" });
        });

      const [ours, theirs, unpaused]: [number[], number[], number[]] = [[], [], []];
      await throughQifa();
      for (let run = 0; run < RUNS; run++) {
        await sleep(PAUSE_MS);
        if (command) theirs.push(await plainly(command));
        ours.push(await throughQifa());
      }
      for (let run = 0; run < RUNS; run++) unpaused.push(await throughQifa());
      rows.push({
        program: contest.name,
        runs: RUNS,
        "Qifa p50 ms": percentile(ours, 50),
        baseline: contest.baseline,
        "baseline p50 ms": command ? percentile(theirs, 50) : "not run",
        "times faster": command ? percentile(theirs, 50) / percentile(ours, 50) : "",
        "back to back p50 ms": percentile(unpaused, 50),
      });
    }
    return rows;
  },
});
