import { afterAll, expect, it } from "vitest";
import { programSettings } from "#infra/programs/service-programs";
import { readMaths } from "#maths";
import { startSympy } from "./sympy.ts";

const { QIFA_PYTHON: python } = await programSettings(["tool-executor"]);
const job = (how, text) => ({ kind: "rewrite", how, tree: readMaths(text) });

function start(options) {
  const sympy = startSympy({ python, workers: 4, seconds: 50, megabytes: 512, ...options });
  afterAll(sympy.stop);
  return sympy;
}
const [cramped, hasty] = [start({ megabytes: 128 }), start({ seconds: 1 })];

it("answers the next job while another is still stuck, and gives the stuck one up", async () => {
  const stuck = hasty.run(job("simplify", "9^9^9"));
  await expect.poll(() => hasty.run(job("factor", "x^2-1"))).toEqual([["\\left(x - 1\\right) \\left(x + 1\\right)"]]);
  expect(await stuck).toBeUndefined();
});

it("gives up a job that outgrows its memory", async () => {
  const huge = job("simplify", "2^(10^9)-2^(10^9)");
  expect(await cramped.run(huge)).toBeUndefined();
});

it("treats a name as a name, whatever it spells", async () => {
  const tree = { kind: "symbol", name: "exit()" };
  expect(await cramped.run({ kind: "rewrite", how: "expand", tree })).toEqual([["exit()"]]);
});

it("names the setting when Python does not start", async () => {
  const missing = startSympy({ python: "/no/such/python", workers: 1, seconds: 1, megabytes: 512 });
  await expect(missing.run(job("factor", "x"))).rejects.toThrow(/QIFA_PYTHON/);
});
