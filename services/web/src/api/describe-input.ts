import type { z } from "zod";
import type { Language, Localised } from "../language/language.ts";

const fields: Record<string, Localised> = {
  age: { zh: "年龄", en: "Age" },
  answer: { zh: "答案", en: "Answer" },
  name: { zh: "名称", en: "Name" },
  password: { zh: "密码", en: "Password" },
  retentionDays: { zh: "保存天数", en: "Days kept" },
  school: { zh: "学校代码", en: "School code" },
  slug: { zh: "学校代码", en: "School code" },
  statement: { zh: "题目", en: "Problem" },
  tests: { zh: "测试", en: "Tests" },
  text: { zh: "内容", en: "Text" },
  title: { zh: "标题", en: "Title" },
  url: { zh: "地址", en: "Address" },
  username: { zh: "用户名", en: "Username" },
};

const UNITS: Record<string, string> = { string: " 个字符", array: " 项" };

function inChinese(issue: z.core.$ZodIssue): string {
  const { input } = issue;
  if (input === undefined || (typeof input === "string" && !input.trim())) return "不能为空";
  if (issue.code === "too_small") return `至少 ${issue.minimum}${UNITS[issue.origin] ?? ""}`;
  if (issue.code === "too_big") return `最多 ${issue.maximum}${UNITS[issue.origin] ?? ""}`;
  if (issue.code === "invalid_format" && issue.path.at(-1) === "slug")
    return "只能含字母、数字、- 和 _，最多 64 个字符";
  return issue.code === "custom" ? issue.message : "格式不对";
}

/** What a contract finds wrong with an input, in the page's language. The API itself says it in English. */
export function describeInput(schema: z.ZodType, input: unknown, language: Language): string | undefined {
  const issues = schema.safeParse(input, { reportInput: true }).error?.issues ?? [];
  const described = issues
    // The page holds the file itself, where the contract has the gateway's reference to it.
    .filter(({ path }) => path[0] !== "file")
    .map((issue) => {
      const key = issue.path.findLast((part) => typeof part === "string");
      const problem = language === "zh" ? inChinese(issue) : issue.message;
      return key ? [fields[key]?.[language] ?? key, problem].join(language === "zh" ? "：" : ": ") : problem;
    });
  return [...new Set(described)].slice(0, 5).join(language === "zh" ? "；" : "; ") || undefined;
}
