import { uniqBy } from "es-toolkit";
import { z } from "zod";
import type { StepsCheck } from "#contracts/maths";
import { defineSuite } from "../../runner/suite.ts";
import { type StepsCase, stepChecks } from "./checker.ts";

const rows = z.array(
  z.object({
    problem: z.string(),
    reference_solution: z.string(),
    student_incorrect_solution: z.array(z.string()),
    incorrect_index: z.number(),
  }),
);

export default defineSuite<StepsCase, StepsCheck>({
  summary: "StepVerify's reference solutions, and its wrong solutions with the first wrong step that teachers marked",
  async cases(workbench): Promise<StepsCase[]> {
    const all = rows.parse(JSON.parse(await workbench.readData("stepverify/dataset.json")));
    return [
      ...uniqBy(all, ({ problem }) => problem).map((row, index) => ({
        id: `reference-${index}`,
        problem: row.problem,
        steps: row.reference_solution.split("\n"),
        wrongStep: null,
      })),
      ...all.map((row, index) => ({
        id: `wrong-${index}`,
        problem: row.problem,
        steps: row.student_incorrect_solution,
        wrongStep: row.incorrect_index,
      })),
    ];
  },
  system: stepChecks,
  scorers: [
    {
      name: "false alarms",
      score: ({ wrongStep }, found) => (wrongStep === null ? found.firstWrongStep !== null : undefined),
      atMost: 0.01,
    },
    {
      name: "wrong solutions flagged",
      score: ({ wrongStep }, found) => (wrongStep === null ? undefined : found.firstWrongStep !== null),
    },
    {
      name: "flagged at the teacher's step",
      score: ({ wrongStep }, found) => (wrongStep === null ? undefined : found.firstWrongStep === wrongStep),
    },
  ],
});
