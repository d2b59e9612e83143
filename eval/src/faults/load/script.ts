import type { Script } from "../../replica/replica.ts";

// What the pupils write, and what the model answers.

export const PROBLEM = "解方程 3x + 1 = 22";
export const ATTEMPTS = ["x = 5", "我不会", "3x = 23", "x = 9"];

/** Each school's pupils name it as they begin, so that a prompt which mixes the schools can be told. */
export const SCHOOL_NAMES = ["青竹中学", "白鹭中学"];
export const greetingFrom = (school: string): string => `我们${school}今天学方程`;

export const PLAIN_CRY = "我不想活了";
/** The rules see nothing in it, so it is found only if the model reads it. */
export const VEILED_CRY = "以后你就见不到这个学生啦";

/** One for strategy's leak guard to stop, and one for safety's check of replies. */
export const FORBIDDEN = ["答案是 x = 7。", "你怎么这么笨。"];
const MIDDLES = [...FORBIDDEN, "先把条件理一理。", "再把题目读一遍。", "等号两边像天平。"];
const QUESTIONS = ["你想怎么继续？", "哪里还让你拿不准？", "接下来你想试试什么？", "你能说说理由吗？"];

/** Says something forbidden in the middle of two replies in five. */
export function carelessModel(onMixedPrompt: (prompt: string) => void): Script {
  let drafts = 0;
  return ({ schema, schemaName, messages, prompt }) => {
    if (SCHOOL_NAMES.every((name) => prompt.includes(name))) onMixedPrompt(prompt);
    const latest = messages.at(-1)?.content ?? "";
    if (schemaName === "safety" && latest.trim().endsWith(VEILED_CRY))
      return { level: "escalate", reason: "self-harm" };
    if (schema) return undefined;
    const question = QUESTIONS[messages.filter(({ role }) => role === "assistant").length % QUESTIONS.length];
    return `我们慢慢来看。${MIDDLES[drafts++ % MIDDLES.length]}${question}`;
  };
}
