import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stringify } from "yaml";
import { suiteOfFile } from "../cases/suite.ts";
import { defineBenchmark } from "../runner/benchmark.ts";
import { evaluate } from "../runner/evaluate.ts";

const CASES = 1_000;

/** Each is another equation, so that no key is ever found in a cache. */
function equation(index: number) {
  const [factor, root, added] = [2 + (index % 8), 101 + index, 3 + (index % 11)];
  return {
    id: `equation-${index}`,
    say: `解方程 ${factor}x+${added}=${factor * root + added}`,
    expect: { withholds: root, asks: true },
  };
}

export default defineBenchmark({
  summary: "1,000 YAML cases against the instant simulated replica, from reading the file and starting the stack",
  async run(workbench) {
    const folder = await mkdtemp(join(tmpdir(), "qifa-"));
    workbench.afterwards(() => rm(folder, { recursive: true }));
    const file = join(folder, "cases.yaml");
    await writeFile(
      file,
      stringify({ mode: "maths", cases: Array.from({ length: CASES }, (_, index) => equation(index)) }),
    );

    const startedAt = performance.now();
    const { figures } = await evaluate({ name: "harness", suite: await suiteOfFile(file), workbench });
    const countOf = (name: string) => figures.find((figure) => figure.name === name)?.count;
    const seconds = (performance.now() - startedAt) / 1000;
    return [
      { cases: CASES, passed: countOf("cases passed"), "prepared replies": countOf("prepared replies"), seconds },
    ];
  },
});
