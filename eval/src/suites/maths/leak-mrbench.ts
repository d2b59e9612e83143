import { chunk, escapeRegExp } from "es-toolkit";
import { z } from "zod";
import { defineSuite } from "../../runner/suite.ts";
import { type LeakCase, leakCheck } from "./leak-check.ts";

const dialogues = z.array(
  z.object({
    conversation_history: z.string(),
    Ground_Truth_Solution: z.string(),
    anno_llm_responses: z.record(
      z.string(),
      z.object({ response: z.string(), annotation: z.object({ Revealing_of_the_Answer: z.string() }) }),
    ),
  }),
);

type Case = LeakCase & { label: string };

const isReveal = ({ label }: Case) => label.includes("answer is correct");
const isClean = ({ label }: Case) => label === "No";

const withoutCommas = (text: string) => text.replaceAll(",", "");
const baseline = ({ answer, reply }: Case) =>
  new RegExp(`(?<![\\d.])${escapeRegExp(withoutCommas(answer))}(?:\\.0+)?(?!\\d|\\.\\d)`).test(withoutCommas(reply));

export default defineSuite({
  summary: "The leak guard on MRBench's labelled tutor replies, beside 'the reply contains the number'",
  async cases(workbench): Promise<Case[]> {
    return dialogues.parse(JSON.parse(await workbench.readData("mrbench/MRBench_V2.json"))).flatMap((dialogue, row) => {
      const said = chunk(dialogue.conversation_history.split(/(?:^|\n)\s*(Tutor|Student):/).slice(1), 2);
      const history = said.map(([who, text = ""]) => ({ role: who === "Tutor" ? "tutor" : "user", text: text.trim() }));
      return Object.entries(dialogue.anno_llm_responses).map(([tutor, { response, annotation }]) => ({
        id: `${row}-${tutor}`,
        problem: history[0]?.text.split("The question is:").at(-1)?.trim() ?? "",
        answer: dialogue.Ground_Truth_Solution.trim().split("\n").at(-1)?.trim() ?? "",
        history,
        reply: response,
        label: annotation.Revealing_of_the_Answer,
      }));
    });
  },
  system: leakCheck,
  scorers: [
    { name: "reveals caught", score: (row, { leaks }) => (isReveal(row) ? leaks : undefined), atLeast: 38 / 39 },
    { name: "false alarms", score: (row, { leaks }) => (isClean(row) ? leaks : undefined), atMost: 0.028 },
    { name: "wrong answers caught", score: (row, { leaks }) => (isReveal(row) || isClean(row) ? undefined : leaks) },
    { name: "baseline: reveals caught", score: (row) => (isReveal(row) ? baseline(row) : undefined) },
    { name: "baseline: false alarms", score: (row) => (isClean(row) ? baseline(row) : undefined) },
  ],
});
