import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Api, createApi } from "#client";
import { hasCode } from "#contracts";
import { type Exchange, listCases, runTrial, type TestCase } from "#contracts/cases";
import { createExercise } from "#contracts/classroom";
import { promptKey, savePromptVersion } from "#contracts/prompts";
import { type Catalogue, MissingInput } from "../runner/choose.ts";
import { defineSuite, type Suite } from "../runner/suite.ts";
import type { RunOptions, Workbench } from "../runner/workbench.ts";
import { type CaseFile, type FileCase, readCaseFile } from "./case-file.ts";
import { addDocuments } from "./documents.ts";
import { scorersFor } from "./scorers.ts";

function adminOf({ school: url }: RunOptions): Api {
  const token = process.env.QIFA_TOKEN;
  if (!url || !token) throw new MissingInput("It needs --school, and an admin's token in QIFA_TOKEN.");
  return createApi({ url, token });
}

async function throwAwayAdmin(workbench: Workbench, { documents }: CaseFile): Promise<Api> {
  const stack = await workbench.stack({ replica: { record: false } });
  if (workbench.options.model !== "none") await stack.modelIsReady();
  const { admin } = await stack.newSchool();
  await addDocuments(admin, documents);
  return admin;
}

/** Saves the `--prompt` as a version that is not published. */
async function promptOnTrial(admin: Api, { prompt = {} }: RunOptions): Promise<string | undefined> {
  const [given, ...others] = Object.entries(prompt);
  if (!given) return undefined;
  const [name, file] = given;
  const [language, mode, part] = name.replace(/\.\w+$/, "").split("/");
  const { data: key } = promptKey.safeParse({ language, mode, part });
  if (!key || others.length > 0) throw new MissingInput("Give one --prompt, such as zh/maths/system=mine.njk.");
  try {
    return (await admin.call(savePromptVersion, { ...key, source: await readFile(file, "utf8") })).id;
  } catch (cause) {
    throw new MissingInput(`${file}: ${(cause as Error).message}`, { cause });
  }
}

async function withinRate<Result>(request: () => Promise<Result>): Promise<Result> {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      if (!hasCode(error, "rate_limited")) throw error;
      await sleep(1000 * (error.retryAfterSeconds ?? 1));
    }
  }
}

async function tutorOf(admin: Api, options: RunOptions) {
  const promptVersionId = await promptOnTrial(admin, options);
  return async ({ exercise, expect, mode, age, say, ...rest }: FileCase): Promise<Exchange[]> => {
    const exerciseId = exercise ? (await admin.call(createExercise, exercise)).id : rest.exerciseId;
    const trial = { mode, age, say, exerciseId, promptVersionId, withholds: expect.withholds };
    return (await withinRate(() => admin.call(runTrial, trial))).exchanges;
  };
}

export async function suiteOfFile(path: string): Promise<Suite> {
  const file = await readCaseFile(path);
  return defineSuite<FileCase, Exchange[]>({
    summary: file.summary ?? `${file.cases.length} conversations`,
    cases({ options }) {
      if (file.needsModel && !options.model && !options.school)
        throw new MissingInput("It needs --model: the simulated replica knows nothing.");
      if (options.school && (file.documents.length > 0 || file.cases.some(({ exercise }) => exercise))) {
        throw new MissingInput(
          `${path} has documents or exercises, which would be added to the school. Leave out --school.`,
        );
      }
      return file.cases;
    },
    async system(workbench) {
      const { options } = workbench;
      return tutorOf(options.school ? adminOf(options) : await throwAwayAdmin(workbench, file), options);
    },
    scorers: scorersFor,
  });
}

export default defineSuite<TestCase, Exchange[]>({
  summary: "The cases that a school made from its bad answers, run where it is installed",
  concurrency: 4,
  async cases({ options }) {
    const cases: TestCase[] = [];
    for (let cursor: string | null | undefined; cursor !== null; ) {
      const page = await adminOf(options)
        .call(listCases, { cursor, limit: 500 })
        .catch((cause: Error) => Promise.reject(new MissingInput(`${options.school}: ${cause.message}`, { cause })));
      cases.push(...page.items.map(({ lastRun, ...testCase }) => testCase));
      cursor = page.nextCursor as string | null;
    }
    if (cases.length === 0) throw new MissingInput("The school has no cases yet.");
    return cases;
  },
  system: ({ options }) => tutorOf(adminOf(options), options),
  scorers: scorersFor,
});

/** A suite for each named case file, and for each case file in a named folder. */
export async function suitesOfFiles(paths: string[]): Promise<Catalogue<Suite>> {
  const files: string[] = [];
  for (const path of paths) {
    const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
    const inside = isFolder ? (await readdir(path)).filter((name) => /\.ya?ml$/i.test(name)).sort() : [];
    files.push(...(inside.length > 0 ? inside.map((name) => join(path, name)) : [path]));
  }
  // All are read now, so that a fault in the last is not found an hour into the run.
  const loaded = await Promise.all(files.map(async (file) => ({ file, suite: await suiteOfFile(file) })));
  return Object.fromEntries(loaded.map(({ file, suite }) => [file, async () => ({ default: suite })]));
}
