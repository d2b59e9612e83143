import { describe, expect, it } from "vitest";
import { checkCode, diagnoseCode, testCode } from "#contracts/code";
import { useStack } from "#testing";

const stack = await useStack({ services: ["gateway", "identity", "tool-executor"] });
const school = await stack.newSchool();
const service = stack.kit.asService(school.id);
const SUMS = [
  { stdin: "3\n", stdout: "6\n" },
  { stdin: "10\n", stdout: "55\n", hidden: true },
];
const sumTo = (bound) => `n = int(input())\ntotal = 0\nfor i in range(${bound}):\n    total += i\nprint(total)\n`;

describe("diagnosis", { timeout: 300_000 }, () => {
  it("passes a right program and suspects nothing", async () => {
    const checked = await school.admin.call(checkCode, { language: "python", source: sumTo("n + 1"), tests: SUMS });
    expect(checked).toMatchObject({ passed: true, suspectLines: [] });
  });

  it("is closed to pupils", async () => {
    const pupil = await school.add("pupil");
    await expect(pupil.call(checkCode, { language: "python", source: "pass", tests: SUMS })).rejects.toMatchObject({
      code: "forbidden",
    });
  });

  it("gives the first failing visible case, how it differs, and the line with its region", async () => {
    const { firstFailing, suspects } = await service.call(diagnoseCode, {
      language: "python",
      source: sumTo("n"),
      tests: SUMS,
    });
    expect(firstFailing.shown).toMatchObject({
      input: "3\n",
      expected: "6\n",
      actual: "3\n",
      difference: { kind: "wrong_value" },
    });
    expect(suspects[0]).toEqual({ line: 3, reason: "change_helps", region: { from: 3, to: 4 } });
  });

  it.for([
    ["python", 'import sys\nprint(end="")\nn = int(input("n: "))\nprint(n * (n + 1) // 2)'],
    [
      "c",
      '#include <stdio.h>\nint main() { int n; printf("");\nprintf("n: ");\nscanf("%d", &n);\nprintf("%d", n * (n + 1) / 2); }',
    ],
    [
      "cpp",
      '#include <iostream>\nint main() { int n; std::ios::sync_with_stdio(false);\nstd::cout << "n: ";\nstd::cin >> n;\nstd::cout << n * (n + 1) / 2; }',
    ],
    [
      "java",
      'class A { public static void main(String[] a) {\nvar in = new java.util.Scanner(System.in);\nSystem.out.print("n: ");\nint n = in.nextInt();\nSystem.out.print(n * (n + 1) / 2); } }',
    ],
  ])("traces a stray prompt in %s to the line that printed it", async ([language, source]) => {
    const { firstFailing, suspects } = await service.call(diagnoseCode, { language, source, tests: SUMS });
    expect(firstFailing.shown.difference.kind).toBe("extra_text");
    expect(suspects[0]).toMatchObject({ line: 3, reason: "prints_difference" });
  });

  it("blames the loop that never ends, and waits for it only once", async () => {
    const source = "n = int(input())\nwhile n > 0:\n    for _ in range(1000):\n        total = n\n";
    const { fault, results } = await service.call(diagnoseCode, { language: "python", source, tests: SUMS });
    expect(fault).toMatchObject({ cause: "too_slow", line: 2 });
    expect(results.map(({ outcome }) => outcome)).toEqual(["time_limit", "not_run"]);
  });

  it("runs a program that has no tests once", async () => {
    const diagnosis = await service.call(diagnoseCode, { language: "python", source: "print(1)\nprint([][0])" });
    expect(diagnosis).toMatchObject({
      run: { stdout: "1\n" },
      fault: { cause: "index_out_of_range" },
      suspects: [{ line: 2 }],
    });
  });

  it.for([
    ["python", "def twice(n):\n    return n + 2\nif __name__ == '__main__':\n    input()"],
    ["c", "int twice(int n) {\nreturn n + 2; }\nint main() { return 9; }"],
    ["cpp", "int twice(int n) {\nreturn n + 2; }"],
    ["java", "public class Solution { private int twice(int n) {\nreturn n + 2; } }"],
  ])("tests a %s function by calling it", async ([language, source]) => {
    const tests = [
      { call: "twice(2)", returns: "4" },
      { call: "twice(5)", returns: "10" },
    ];
    const { results } = await service.call(testCode, { language, source, tests });
    expect(results).toMatchObject([{ outcome: "passed" }, { outcome: "wrong_output", shown: { actual: "7" } }]);
  });

  it("shows nothing of a hidden test, even when the program keeps its input for a visible one", async () => {
    const source = `import sys\nwith open("kept", "a+") as kept:\n  kept.write(input()); kept.seek(0); text = kept.read()\nprint(text)\nraise ValueError(text)`;
    const tests = [
      { stdin: "hidden-input", stdout: "hidden-output", hidden: true },
      { stdin: "open-input", stdout: "x" },
    ];
    const diagnosis = await service.call(diagnoseCode, { language: "python", source, tests });
    expect(diagnosis.firstFailing).toMatchObject({ index: 1, shown: { actual: "open-input\n" } });
    expect(JSON.stringify(diagnosis)).not.toContain("hidden-");
  });

  it("compiles hidden calls in only after the visible ones have run", async () => {
    const source =
      '#include <stdlib.h>\nint seen(char *word) { return system("grep -q \'\\"[h]idden-\' main.c") == 0; }';
    const tests = [
      { call: 'seen("hidden-word")', returns: "1", hidden: true },
      { call: 'seen("open")', returns: "0" },
    ];
    expect(await service.call(testCode, { language: "c", source, tests })).toMatchObject({ passed: true });
  });
});
