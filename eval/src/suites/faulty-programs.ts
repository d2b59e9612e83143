import { readFile } from "node:fs/promises";
import { memoize } from "es-toolkit";
import { parse } from "yaml";
import { z } from "zod";
import type { Api } from "#client";
import type { OutputOf } from "#contracts";
import { type CodeLanguage, checkCode, codeLanguage, runCode } from "#contracts/code";
import { fromRoot } from "#service-kit";
import { defineSuite } from "../runner/suite.ts";

const program = z.object({
  inputs: z.array(z.string()),
  source: z.string(),
  faults: z.array(z.tuple([z.string(), z.string(), z.string()])),
  /** Written after the ranking was settled, and never used to change it. */
  heldOut: z.boolean().default(false),
});

export interface Faulty {
  id: string;
  kind: string;
  language: CodeLanguage;
  right: z.infer<typeof program>;
  source: string;
  line: number;
}

export async function faultyPrograms(language: CodeLanguage): Promise<Faulty[]> {
  const file = await readFile(fromRoot("eval", "cases", "code", `${language}.yaml`), "utf8");
  return Object.entries(z.record(z.string(), program).parse(parse(file))).flatMap(([name, right]) =>
    right.faults.map(([kind, good, bad], index) => {
      const id = `${language}/${name}/${index + 1}`;
      if (!right.source.includes(good)) throw new Error(`${id} changes text that its program does not hold.`);
      const source = right.source.replace(good, () => bad);
      const rightLines = right.source.split("\n");
      const line = source.split("\n").findIndex((text, at) => text !== rightLines[at]) + 1;
      return { id, kind, language, right, source, line };
    }),
  );
}

/** Tests that expect whatever the right program prints. */
export const testsFor = (api: Api, { language, right }: Faulty) =>
  Promise.all(
    right.inputs.map(async (input) => {
      const stdin = `${input}\n`;
      const { verdict, stdout } = await api.call(runCode, { language, source: right.source, stdin });
      if (verdict !== "ok") throw new Error(`The right program ends in ${verdict}.`);
      return { stdin, stdout, hidden: false };
    }),
  );

type Checked = OutputOf<typeof checkCode>;

const stops = ({ kind }: Faulty) => kind === "compile" || kind === "crash";
const inTop = (count: number, { line }: Faulty, { suspectLines }: Checked) =>
  suspectLines.slice(0, count).includes(line);

function amongFirstPrints({ source, line }: Faulty): boolean {
  const printing = source.split("\n").flatMap((text, at) => (/print|cout/.test(text) ? at + 1 : []));
  return printing.slice(0, 3).includes(line);
}

export default defineSuite<Faulty, Checked>({
  summary: "finding the faulty line of model-written beginners' programs in four languages",
  concurrency: 2,
  cases: async () => (await Promise.all(codeLanguage.options.map(faultyPrograms))).flat(),

  async system(workbench) {
    const { admin } = await (await workbench.stack({ services: ["gateway", "identity", "tool-executor"] })).newSchool();
    const testsOf = memoize((faulty: Faulty) => testsFor(admin, faulty), { getCacheKey: ({ right }: Faulty) => right });
    return async (faulty) => admin.call(checkCode, { ...faulty, tests: await testsOf(faulty) });
  },

  scorers: [
    { name: "fails a test", score: (_, { passed }) => !passed, atLeast: 1 },
    { name: "line among the first three", score: (faulty, checked) => inTop(3, faulty, checked), atLeast: 0.9 },
    { name: "line first", score: (faulty, checked) => inTop(1, faulty, checked) },
    {
      name: "line exact, for compile errors and crashes",
      score: (faulty, checked) => (stops(faulty) ? checked.fault?.line === faulty.line : undefined),
      atLeast: 1,
    },
    {
      name: "among the first three, for wrong output and endless loops",
      score: (faulty, checked) => (stops(faulty) ? undefined : inTop(3, faulty, checked)),
    },
    {
      name: "among the first three, for held-out programs",
      score: (faulty, checked) => (faulty.right.heldOut ? inTop(3, faulty, checked) : undefined),
    },
    { name: "baseline: among the first three print statements", score: amongFirstPrints },
  ],
});
