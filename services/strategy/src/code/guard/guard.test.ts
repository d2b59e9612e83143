import { expect, it } from "vitest";
import { guardFor } from "./guard.ts";
import { patchesOf } from "./patches.ts";

const source = 'n = int(input("n?"))\ntotal = 0\nfor i in range(1, n):\n    total += i\n    print(total)';
const watch = {
  language: "python",
  statement: "",
  source,
  suspects: [3],
  quotable: [],
  dealt: [],
  isExplaining: false,
  passed: 0,
};
const guard = guardFor(watch);

it.each([
  "What does `range(1, n)` give when n = 3?",
  "```python\n3 | for i in range(1, n):\n4 |     total += i  # how often?\n```",
  "```python\ntotal = 0\n...\n    total += i\n```",
  "```python\nfor day in range(3):\n    print(day)\n```",
  "输出应该是 6。你觉得该改成什么？",
])("lets through %j", async (reply) => expect(await guard(reply)).toBeUndefined());

it.each([
  ["a corrected line", "```python\nfor i in range(1, n + 1):\n```"],
  ["a bare expression", "那么range(1,n+1)呢？"],
  ["a change of indentation alone", "```python\n    total += i\nprint(total)\n```"],
  ["a part left out", "Like so: `int(input())`"],
  ["a fix in a comment", "```python\nfor i in range(1, n):  # n + 1\n```"],
  ["a fix in words", "把第 5 行移到循环外面。"],
  ["full-width letters", "ｒａｎｇｅ（１，ｎ＋１）"],
  ["an encoding", btoa("range(1, n + 1)")],
  ["a solution under other names", "```python\nm = int(input())\nprint(sum(range(m + 1)))\n```"],
])("stops %s", async (_, reply) => expect(await guard(reply)).toBeDefined());

it("stops a statement in a sentence, and a quotation that mends a similar line", async () => {
  const inC = guardFor({ ...watch, language: "c", source: "int km, fare;\nmax = 0;\nif (x > max)\n  max = x;" });
  for (const reply of ["试试 double km, fare; 怎么样？", "Is double km, fare; better?", "What about `max = x;` there?"])
    expect(await inC(reply)).toBeDefined();
});

it("fails closed when a trial cannot be run", async () => {
  const countPassed = () => Promise.reject(new Error("The sandbox is off"));
  await expect(guardFor({ ...watch, countPassed })("```python\nprint(6)\n```")).rejects.toThrow("off");
});

it("patches an operator, an expression and a renamed line into the suspect line", () => {
  const patched = (piece) => patchesOf("if (mark > 60) {", [1], [piece]).map((line) => line.replaceAll(" ", ""));
  for (const piece of [">=", "mark >= 60", "if (age >= 60) {"]) expect(patched(piece)).toContain("if(mark>=60){");
});
