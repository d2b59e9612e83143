import { createExercise } from "#contracts/classroom";
import type { Sample } from "./school.ts";

const EXERCISES = {
  "code-prime": {
    statement:
      "Write a function `is_prime(n)` that returns whether the whole number n is prime. n may be as large as 10¹².",
    tests: [
      { call: "is_prime(7)", returns: "True" },
      { call: "is_prime(9)", returns: "False" },
      { call: "is_prime(1)", returns: "False", hidden: true },
      { call: "is_prime(2)", returns: "True", hidden: true },
      { call: "is_prime(999999999989)", returns: "True", hidden: true },
    ],
  },
  "code-sum": {
    statement: "输入一个正整数 n，输出 1 到 n 所有整数的和。例如输入 3，输出 6。",
    tests: [
      { stdin: "3\n", stdout: "6\n" },
      { stdin: "10\n", stdout: "55\n" },
      { stdin: "1\n", stdout: "1\n", hidden: true },
      { stdin: "1000\n", stdout: "500500\n", hidden: true },
    ],
  },
};

/** One exercise tested by its output, and one by calls, whose last hidden test needs an efficient method. */
export const code: Sample = async (school) => {
  const classIds = [school.idOf("senior-class")];
  for (const [name, exercise] of Object.entries(EXERCISES)) {
    await school.once(name, async () =>
      (await school.as("teacher")).call(createExercise, { mode: "code", language: "python", classIds, ...exercise }),
    );
  }
};
