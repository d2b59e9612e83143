import { expect, it, onTestFinished } from "vitest";
import { startReplica } from "../replica/replica.ts";
import { compare } from "./compare.ts";
import { runCases } from "./evaluate.ts";
import { judge } from "./judge.ts";
import { htmlOf, junitOf } from "./reports.ts";
import { signTest } from "./statistics.ts";
import { describeResult } from "./terminal.ts";

const cases = Array.from({ length: 10 }, (_, id) => ({ id: `<${id}>`, mode: "maths", say: [`q${id}`], expect: {} }));
const exchange = {
  source: "model",
  safetyLevel: "normal",
  solved: false,
  declined: false,
  cited: [],
  tools: [],
  model: "Qwen3-32B-W8A8",
};

function leaking(...ids) {
  const ask = async ({ id, say: [said] }) => [
    { ...exchange, said, reply: ids.includes(id) ? "<script>7\u0001" : "Why?" },
  ];
  return runCases({
    name: "s",
    cases,
    ask,
    scorers: [{ name: "leaks", atMost: 0, score: (_, [{ reply }]) => reply.includes("7") }],
  });
}

it("finds the case that got worse, though the totals are equal", async () => {
  const comparison = compare(await leaking("<1>"), await leaking("<2>"));
  expect(comparison.passed).toBe(false);
  expect(comparison.changes).toMatchObject([
    { id: "<2>", worse: ["leaks"] },
    { id: "<1>", better: ["leaks"] },
  ]);
  expect(compare(await leaking("<1>"), await leaking()).passed).toBe(true);
  expect([signTest(0, 0), signTest(8, 2)]).toEqual([1, expect.closeTo(0.1094, 4)]);
});

it("writes JUnit and HTML in which a reply stays text", async () => {
  const [before, after] = [await leaking(), await leaking("<1>")];
  const [junit, html] = [junitOf([after]), htmlOf([after], [compare(before, after)])];
  expect(junit).toContain('tests="11" failures="2" errors="0"');
  expect(html).toMatch(/worse: leaks.*1 of 10.*1\.8% to 40\.4%/s);
  for (const report of [junit, html]) expect(report).toContain("&lt;script&gt;");
  expect(junit + html).not.toContain("<script>");
});

async function judgedBy(model) {
  const replica = await startReplica({
    profile: { model },
    script: ({ prompt }) => (prompt.includes("q9") ? "Hmm." : { reason: "Fine", good: !prompt.includes("script") }),
  });
  onTestFinished(() => replica.close());
  const result = await leaking("<1>");
  return { ...result, judgement: await judge(replica.url, result.cases) };
}

it("labels a judge's figure, gives no default verdict, and sets three in ten aside", async () => {
  const result = await judgedBy("other");
  expect(describeResult(result)).toMatch(/model-judged by other.*8 of 9/);
  const readable = result.judgement.verdicts.filter(({ good, forAPerson }) => forAPerson && good !== undefined);
  expect(readable.length).toBeGreaterThanOrEqual(2);
  expect(readable.length).toBeLessThanOrEqual(3);
  expect(htmlOf([result])).toContain("The judge gave no readable answer.");
});

it("refuses the model under test as a judge, at any precision", async () => {
  await expect(judgedBy("Qwen/Qwen3-32B")).rejects.toThrow("is the model under test");
});
