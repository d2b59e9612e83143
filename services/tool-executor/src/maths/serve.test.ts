import { describe, expect, it } from "vitest";
import { checkAnswer, checkSteps, solveProblem } from "#contracts/maths";
import { checkSympy } from "#infra/doctor/checks/sympy";
import { useStack } from "#testing";

const stack = await useStack({ services: ["gateway", "identity", "tool-executor"] });
const school = await stack.newSchool();
const [teacher, pupil] = await Promise.all([school.add("teacher"), school.add("pupil")]);

describe("the checks over HTTP", () => {
  it("mark an answer and show how it was read", async () => {
    expect(await teacher.call(checkAnswer, { expected: "5/4", given: "1又1/4" })).toEqual({
      verdict: "correct",
      readAs: "1\\frac{1}{4}",
    });
  });

  it("find the first wrong step", async () => {
    expect(await teacher.call(checkSteps, { problem: "解不等式 3-2x>7", steps: ["-2x>4", "x>-2"] })).toMatchObject({
      decided: true,
      firstWrongStep: 1,
      error: "flipped-inequality",
    });
  });

  it("are closed to pupils", async () => {
    await expect(pupil.call(checkAnswer, { expected: "1", given: "1" })).rejects.toMatchObject({ code: "forbidden" });
    await expect(pupil.call(checkSteps, { steps: ["1=1"] })).rejects.toMatchObject({ code: "forbidden" });
  });

  it("refuse endless working", async () => {
    await expect(teacher.call(checkSteps, { steps: Array(201).fill("1=1") })).rejects.toThrow(/at most 200 steps/);
  });
});

it("solves a problem for another service", async () => {
  const key = async () => (await stack.kit.asService().call(solveProblem, { statement: "解方程 x²=2" })).parts[0].key;
  await expect.poll(key).toBe("x = -\\sqrt{2} \\lor x = \\sqrt{2}");
});

it("has doctor tell a SymPy that does not start from a service that is away", { timeout: 120_000 }, async () => {
  const status = async () => (await checkSympy({ bus: async () => stack.kit.asService() }))[0].status;
  await expect.poll(status, { timeout: 60_000 }).toBe("ok");
  await stack.stopService("tool-executor");
  expect(await status()).toBe("skipped");
  await stack.startService("tool-executor", { QIFA_PYTHON: "/bin/false" });
  expect(await status()).toBe("failure");
});
