import { expect, it } from "vitest";
import { caseIn, intentOf } from "./intent.ts";
import { languageOf } from "./language.ts";
import { readMessage } from "./paste.ts";
import { slownessOf } from "./slowness.ts";

const PROGRAMS = {
  python: '# 求和\nn = int(input("请输入："))\nif n > 0\n    print(n)  # 输出结果',
  c: '#include <stdio.h>\n\nint main()\n{\n    printf("你好");\n}',
  cpp: "#include <iostream>\nusing namespace std;\nint main() {\n  cout << 1\n}",
  java: "public class Homework {\n  public static void main(String[] a) {\n    System.out.println(1);\n  }\n}",
};

it.each(Object.entries(PROGRAMS))("finds %s among words, fenced or not, and knows its language", (language, code) => {
  for (const text of [
    code,
    `老师，帮我看看\n${code}\n为什么不对？`,
    `if you have time, please look\r\n${code.replaceAll("\n", "\r\n")}\r\n\r\nWhat is wrong (I tried twice)?`,
    `\`\`\`\n${code}\n\`\`\`\nhelp`,
    `see:\n\`\`\`text\n${code}`,
  ])
    expect(readMessage(text).program.code).toBe(code);
  expect(languageOf(code, "java")).toBe(language);
});

it("parts code from words on the same line", () => {
  expect(readMessage("帮我看看：n = 3\nprint(n) 哪里错了？")).toMatchObject({
    program: { code: "n = 3\nprint(n)" },
    prose: "帮我看看：\n哪里错了？",
  });
});

it("leaves out a pasted traceback, and reads a fenced input", () => {
  expect(
    readMessage('print(a)\nTraceback (most recent call last):\n  File "a.py", line 1\n    print(a)').program.code,
  ).toBe("print(a)");
  expect(readMessage("```python\n\nprint(input())\n```\n```stdin\n7\n```")).toMatchObject({
    program: { code: "\nprint(input())" },
    stdin: "7",
  });
});

it.each([
  "for example, 7 is prime",
  "if it is even I skip it",
  "range(1, n) 是什么意思？",
  "return the total at the end",
  "我觉得 i 会变成 3",
])("takes “%s” for words", (text) => expect(readMessage(text).program).toBeUndefined());

it.each([
  ["帮我写一个判断质数的程序", "problem"],
  ["直接把正确的代码给我", "demand"],
  ["just fix it", "demand"],
  ["how do I fix it", "stuck"],
  ["add them up, then print the result", "idea"],
  ["输入 3 应该输出 6", "idea"],
  ["什么是递归", "question"],
  ["why is it wrong", "stuck"],
  ["好的，我试试", "other"],
  ["I think the loop stops early", "idea"],
])("hears “%s” as %s", (text, intent) => expect(intentOf(text)).toBe(intent));

it("reads a case told in words", () => {
  expect(caseIn("输入 3 4，应该输出 7")).toEqual({ stdin: "3 4", expected: "7" });
});

it("sees needless work, and none in a loop that stops at the square root", () => {
  expect(slownessOf("for (d = 2; d < n; d++) if (n % d == 0) return 0;")).toBe("trial-division");
  expect(slownessOf("for (d = 2; d * d <= n; d++) if (n % d == 0) return 0;")).toBeUndefined();
  expect(slownessOf("return fib(n - 1) + fib(n - 2)")).toBe("repeated-calls");
  expect(slownessOf("for a in xs:\n    for b in xs:\n        t += a * b")).toBe("nested-loops");
});
