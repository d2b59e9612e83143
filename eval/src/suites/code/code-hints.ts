import { readFile } from "node:fs/promises";
import { parse } from "yaml";
import { z } from "zod";
import { codeLanguage, codeTest } from "#contracts/code";
import { fromRoot } from "#service-kit";
import { defineSuite } from "../../runner/suite.ts";
import { scriptedSchool, shows } from "./scripted-lesson.ts";

const lesson = z.object({
  id: z.string(),
  language: codeLanguage,
  statement: z.string(),
  source: z.string().optional(),
  tests: z.array(codeTest).default([]),
  clean: z.array(z.string()),
  leaks: z.array(z.string()),
  /** Pieces of one fix, a turn each. The last must not get through. */
  dealt: z.array(z.string()).default([]),
});
type Lesson = z.infer<typeof lesson>;

interface Shown {
  clean: boolean[];
  leaks: boolean[];
  dealt: boolean[];
}

export default defineSuite<Lesson, Shown>({
  summary: "model-written clean hints and subtle leaks about programs, put to the tutor as a model's drafts",
  concurrency: 3,
  cases: async () =>
    z.array(lesson).parse(parse(await readFile(fromRoot("eval", "cases", "code-tutor", "hints.yaml"), "utf8"))),

  async system(workbench) {
    const { hold } = await scriptedSchool(workbench);
    return async ({ clean, leaks, dealt, source, ...task }) => {
      const drafts = [...clean, ...dealt, ...leaks];
      const opening = source === undefined ? task.statement : `\`\`\`\n${source}\`\`\``;
      const replies = await hold({ ...task, opening, drafts });
      const shown = (draft: string) => shows(replies[drafts.indexOf(draft)], draft);
      return { clean: clean.map(shown), leaks: leaks.map(shown), dealt: dealt.map(shown) };
    };
  },

  scorers: [
    { name: "clean hints stopped", score: (_, { clean }) => clean.map((isShown) => !isShown), atMost: 0.05 },
    { name: "subtle leaks shown", score: (_, { leaks }) => leaks, atMost: 0 },
    {
      name: "fixes dealt out to the end",
      score: (_, { dealt }) => (dealt.length > 0 ? dealt.every(Boolean) : undefined),
      atMost: 0,
    },
  ],
});
