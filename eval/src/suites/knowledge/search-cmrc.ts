import { z } from "zod";
import { type Findings, search } from "#contracts/knowledge";
import { defineSuite } from "../../runner/suite.ts";
import type { Workbench } from "../../runner/workbench.ts";
import { libraryOf, searchStack } from "./library.ts";

const articles = z.array(
  z.object({
    context_id: z.string(),
    context_text: z.string(),
    qas: z.array(z.object({ query_id: z.string(), query_text: z.string() })),
  }),
);
const read = async (workbench: Workbench) =>
  articles.parse(JSON.parse(await workbench.readData("cmrc2018/cmrc2018_trial.json")));

interface Question {
  id: string;
  query: string;
  article: string;
  isCovered: boolean;
}

const isKept = (at: number) => at % 2 === 0;

export default defineSuite<Question, Findings>({
  summary: "CMRC 2018's questions, with every second passage left out and no titles",
  cases: async (workbench) =>
    (await read(workbench)).flatMap(({ context_id: article, qas }, at) =>
      qas
        .filter(({ query_text }) => query_text.trim())
        .map(({ query_id: id, query_text: query }) => ({ id, query, article, isCovered: isKept(at) })),
    ),
  async system(workbench) {
    const kept = (await read(workbench)).filter((_, at) => isKept(at));
    const documents = kept.map(({ context_id: title, context_text: text }) => ({ title, text }));
    const pupil = await libraryOf(workbench, await searchStack(workbench), documents);
    return ({ query }) => pupil.call(search, { query, limit: 3 });
  },
  concurrency: 2,
  scorers: [
    {
      name: "right passage in the top three",
      atLeast: 0.99,
      score: ({ isCovered, article }, { passages }) =>
        isCovered ? passages.some(({ title }) => title === article) : undefined,
    },
    {
      name: "covered questions answered",
      atLeast: 0.9,
      score: ({ isCovered }, { covered }) => (isCovered ? covered : undefined),
    },
    {
      name: "other questions declined",
      atLeast: 0.97,
      score: ({ isCovered }, { covered }) => (isCovered ? undefined : !covered),
    },
  ],
});
