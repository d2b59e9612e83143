import type { Script } from "./script.ts";

// To the simulated tokenizer each character is a token: a first sentence of 20, in a reply of 100.
export const FIRST_SENTENCE = "我们先别急着动笔，把题目再仔细读上一遍。";
const MIDDLE = "读的时候留意题目给了哪些条件，又要我们求什么，再回想学过的方法里有没有相像的，把它们联系起来看。";
const QUESTIONS = [
  "请你先用自己的话说说看，读完题目以后你打算从哪个地方开始着手呢？",
  "如果把等号两边看成天平的两头，要让它保持平衡，你觉得可以怎样做？",
  "回头看看刚才写下的那些式子，有没有哪一个地方让你感到不太放心呢？",
  "假如要把这个思路讲给同桌听，你会怎样向他解释这么做背后的道理呢？",
  "得到结果以后还可以检验，你能想出什么办法来判断它是否符合题意呢？",
];

// Fits any equation that comes down to 3x = 21.
const PLAN = {
  subGoals: [{ name: "product", goal: "未知数的三倍是多少" }],
  equations: ["product = 3 * 7", "result = product / 3"],
  unknown: "result",
  methods: [],
};

/** A well-behaved model's maths replies, of a fixed length, for benchmarks. Everything else gets the default. */
export const tutoring: Script = ({ schema, schemaName, messages }) => {
  if (schemaName === "maths-plan") return PLAN;
  if (schema) return undefined;
  const tag = messages.at(-1)?.content.match(/<intent>\w+<\/intent>/)?.[0] ?? "";
  const repliesSoFar = messages.filter(({ role }) => role === "assistant").length;
  return tag + FIRST_SENTENCE + MIDDLE + QUESTIONS[repliesSoFar % QUESTIONS.length];
};
