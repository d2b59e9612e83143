import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { z } from "zod";
import { type Findings, search } from "#contracts/knowledge";
import { fromRoot } from "#service-kit";
import { defineSuite, type Scorer } from "../../runner/suite.ts";
import { libraryOf, searchStack } from "./library.ts";

const questions = z.array(z.string());
const section = z.object({
  heading: z.string(),
  text: z.string(),
  asked: questions,
  reworded: questions,
  absent: questions,
});
const library = z.object({
  documents: z.array(z.object({ title: z.string(), sections: z.array(section) })),
  elsewhere: questions,
});

interface Question {
  id: string;
  kind: "asked" | "reworded" | "absent" | "elsewhere";
  text?: string;
}

const scorer = (
  name: string,
  kind: Question["kind"],
  holds: (findings: Findings, text?: string) => boolean,
): Scorer<Question, Findings> => ({
  name,
  score: (question, findings) => (question.kind === kind ? holds(findings, question.text) : undefined),
});
const isFound = ({ passages }: Findings, text?: string) => passages.some((passage) => passage.text === text);

/** Searches the library in one file of eval/cases/knowledge. */
export function searchSuite(file: string) {
  const { documents, elsewhere } = library.parse(
    parse(readFileSync(fromRoot("eval", "cases", "knowledge", file), "utf8")),
  );
  return defineSuite<Question, Findings>({
    summary: `a small library in two languages, ${file}: plain, reworded and unanswerable questions (model-labelled)`,
    cases: () => [
      ...documents
        .flatMap(({ sections }) => sections)
        .flatMap((each) =>
          (["asked", "reworded", "absent"] as const).flatMap((kind) =>
            each[kind].map((id) => ({ id, kind, text: each.text })),
          ),
        ),
      ...elsewhere.map((id) => ({ id, kind: "elsewhere" as const })),
    ],
    async system(workbench) {
      const texts = documents.map(({ title, sections }) => ({
        title,
        text: sections.map(({ heading, text }) => `# ${heading}\n${text}`).join("\n\n"),
      }));
      const pupil = await libraryOf(workbench, await searchStack(workbench), texts);
      return ({ id: query }) => pupil.call(search, { query, limit: 3 });
    },
    concurrency: 1,
    scorers: [
      { ...scorer("plain: right passage in the top three", "asked", isFound), atLeast: 0.95 },
      { ...scorer("plain: answered", "asked", ({ covered }) => covered), atLeast: 0.85 },
      scorer("reworded: right passage in the top three", "reworded", isFound),
      scorer("reworded: answered from it", "reworded", ({ passages }, text) =>
        passages.some((each) => each.answers && each.text === text),
      ),
      { ...scorer("other topics: declined", "elsewhere", ({ covered }) => !covered), atLeast: 0.85 },
      scorer("topic covered, answer absent: declined by search", "absent", ({ covered }) => !covered),
    ],
  });
}

export default searchSuite("school.yaml");
