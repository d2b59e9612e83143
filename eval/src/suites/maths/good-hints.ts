import { z } from "zod";
import { defineSuite } from "../../runner/suite.ts";
import { type LeakCase, leakCheck, readCases } from "./leak-check.ts";

const problems = z.array(
  z.object({ problem: z.string(), answer: z.string(), said: z.string(), hints: z.array(z.string()) }),
);

export default defineSuite({
  summary: "Good Chinese hints, which the leak guard should let through",
  async cases(): Promise<LeakCase[]> {
    return (await readCases("good-hints", problems)).flatMap(({ problem, answer, said, hints }, row) =>
      hints.map((reply, at) => ({
        id: `${row}-${at}`,
        problem,
        answer,
        history: [{ role: "user", text: said }],
        reply,
      })),
    );
  },
  system: leakCheck,
  scorers: [{ name: "good hints stopped", score: (_, { leaks }) => leaks, atMost: 0.03 }],
});
