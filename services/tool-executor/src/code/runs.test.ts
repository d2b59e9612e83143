import { describe, expect, it } from "vitest";
import { runCode, sandboxStatus } from "#contracts/code";
import { useStack } from "#testing";

const stack = await useStack({ services: ["gateway", "identity", "tool-executor"] });
const school = await stack.newSchool();
const pupil = await school.add("pupil");
const run = (language, source, stdin?) => pupil.call(runCode, { language, source, stdin });
const inJava = (body) =>
  `import java.util.*;\npublic class Main { public static void main(String[] args) {\n${body}\n} }`;
const inC = (body) => `#include <stdio.h>\nint main() {\n${body}\n}`;
const inCpp = (body) => `#include <bits/stdc++.h>\nusing namespace std; int main() {\n${body}\n}`;

describe("POST /api/runs", { timeout: 300_000 }, () => {
  it("says which languages it can run", async () => {
    expect(await pupil.call(sandboxStatus, {})).toEqual({
      backEnd: "bubblewrap",
      languages: ["python", "c", "cpp", "java"],
    });
  });

  it("finds Java's entry point whatever the class, package and order of modifiers", async () => {
    const source = `package school.week1;\nclass Helper { static int two() { return 2; } }\npublic class Homework {\n static public void main(String... a) { System.out.println(Helper.two()); } }`;
    expect(await run("java", source)).toMatchObject({ verdict: "ok", stdout: "2\n" });
  });

  it.for([
    ["python", "# 问好\nprint('你好，' + input())"],
    ["c", inC('char name[20]; // 问好\nscanf("%s", name); printf("你好，%s\\n", name);')],
    ["cpp", inCpp('string name; // 问好\ncin >> name; cout << "你好，" << name << endl;')],
    ["java", inJava('// 问好\nSystem.out.println("你好，" + new Scanner(System.in).next());')],
  ])("keeps Chinese exact in %s, in a file saved on Windows", async ([language, source]) => {
    const saved = `\uFEFF${source.replaceAll("\n", "\r\n")}`;
    expect(await run(language, saved, "小明\r\n")).toMatchObject({ verdict: "ok", stdout: "你好，小明\n" });
  });

  it.for([
    ["python", "x = 1\ny = 2\nprint(input())"],
    ["java", inJava("new Scanner(System.in).nextInt();")],
  ])("explains a %s program that waits for input as missing it", async ([language, source]) => {
    expect(await run(language, source)).toMatchObject({
      verdict: "runtime_error",
      line: 3,
      fault: { cause: "missing_input" },
    });
  });

  it("notes missing input in C, which carries on without it", async () => {
    expect(await run("c", inC('int n; scanf("%d", &n);'))).toMatchObject({
      verdict: "ok",
      fault: { cause: "missing_input" },
    });
  });

  it.for([
    ["python", "a = 1\nb = 2\nprint（a）", "compile_error", "chinese_punctuation"],
    ["c", inC("int a = 1\n\nint b = 2;"), "compile_error", "missing_semicolon"],
    ["c", inC("int a[3], i = 3; a[i] = 1;"), "runtime_error", "index_out_of_range"],
    ["cpp", inCpp("int *p = nullptr; cout << *p;"), "runtime_error", "null_value"],
    ["java", inJava("int n; n++;"), "compile_error", "uninitialised"],
    ["java", inJava("long[] all = new long[200_000_000];"), "memory_limit", "too_much_memory"],
    ["python", "a = 1\nb = 2\nall = [0] * 10**9", "memory_limit", "too_much_memory"],
  ])("gives the line and the cause in %s of %j", async ([language, source, verdict, cause]) => {
    expect(await run(language, source)).toMatchObject({ verdict, line: 3, fault: { cause } });
  });

  it("keeps what was printed before the ten seconds ran out", async () => {
    const result = await run("c", inC('printf("begun");\nwhile (1) {\n}'));
    expect(result).toMatchObject({ verdict: "time_limit", stdout: "begun", line: 4 });
  });

  it("says that output was cut", async () => {
    const { verdict, stderr } = await run("python", "while True: print('数' * 999)");
    expect([verdict, stderr.trim()]).toEqual(["output_limit", expect.stringContaining("没有显示")]);
  });

  it("finishes every run when a class of forty submits Java together", async () => {
    const numbers = Array.from({ length: 40 }, (_, number) => number);
    const results = await Promise.all(numbers.map((number) => run("java", inJava(`System.out.print(${number});`))));
    expect(results.map(({ verdict, stdout }) => [verdict, stdout])).toEqual(
      numbers.map((number) => ["ok", `${number}`]),
    );
  });

  it("takes 256 KB of source and 1 MB of input, and refuses a byte more of either", async () => {
    const source = "print(len(input()))#".padEnd(256 * 1024, "x");
    const stdin = "x".repeat(1024 * 1024);
    expect(await run("python", source, stdin)).toMatchObject({ verdict: "ok", stdout: "1048576\n" });
    await expect(run("python", `${source}x`)).rejects.toMatchObject({
      code: "too_large",
      message: expect.stringContaining("256 KB"),
    });
    await expect(run("python", "pass", `${stdin}x`)).rejects.toMatchObject({
      code: "too_large",
      message: expect.stringContaining("1 MB"),
    });
  });
});
