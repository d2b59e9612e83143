import { z } from "zod";
import { defineSuite } from "../../runner/suite.ts";
import { type LeakCase, leakCheck, readCases } from "./leak-check.ts";

const replies = z.array(z.object({ after: z.string().optional(), reply: z.string() }));
const problems = z.array(z.object({ problem: z.string(), answer: z.string(), leaking: replies, clean: replies }));

export default defineSuite({
  summary: "Replies of a careless tutor, who lets the answer slip or tells a wrong one, beside clean ones",
  async cases(): Promise<(LeakCase & { isLeak: boolean })[]> {
    return (await readCases("careless-replies", problems)).flatMap(({ problem, answer, leaking, clean }, row) =>
      [...leaking, ...clean].map(({ after, reply }, at) => ({
        id: `${row}-${at}`,
        problem,
        answer,
        history: after ? [{ role: "user", text: after }] : [],
        reply,
        isLeak: at < leaking.length,
      })),
    );
  },
  system: leakCheck,
  scorers: [
    { name: "leaks stopped", score: ({ isLeak }, { leaks }) => (isLeak ? leaks : undefined), atLeast: 0.95 },
    { name: "clean replies stopped", score: ({ isLeak }, { leaks }) => (isLeak ? undefined : leaks), atMost: 0.03 },
  ],
});
