import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { once } from "es-toolkit";
import { rarityOf } from "./rarity.ts";
import { isChinese, plainForm, runsOf } from "./terms.ts";

const require = createRequire(import.meta.url);
const jieba = once(() => {
  const { Jieba }: typeof import("@node-rs/jieba") = require("@node-rs/jieba");
  return Jieba.withDict(readFileSync(require.resolve("@node-rs/jieba/dict.txt")));
});

// How a question is put, as against what it is about. An answer repeats none of it.
const ASKING = new RegExp(
  [
    "老师好|^老师$|(?<=[吗呢呀啊])老师$|你好|您好|请问|谢谢|我想(?:知道|问|了解)一?下?|你知道|告诉我|[给帮]我|请?(?:介绍|解释|讲|说|问)一下|讲讲|说说|请?简述",
    "(?:是|叫|有|指)?(?:为什么|为啥|什么样子?|什么|啥)(?:时候|时间|地方|意思|名字)?|是?怎么(?:样|办|回事)?|咋(?:办|样|回事)?|怎样|如何|为何|[何几]时|何[处地种年]|多长时间|多[少久长大高远重]",
    "是?哪(?:里|儿|[一几两三四]?[个些种位年天家部所条座次类]?)(?:地方|方面)?|几(?![何乎率])[个种次位点岁年月号天]?|是?谁|是不是|有没有|能不能|可不可以|是否|[吗呢呀啊]",
  ].join("|"),
);
// Particles, prepositions, conjunctions, pronouns and adverbs, in jieba's tags.
const GRAMMAR_TAG = /^[upcrdy]/;
// Verbs, adjectives, quantities and set phrases, which are no names however rare.
const PHRASE_TAG = /^[vamlidt]/;
const GRAMMAR =
  /^(?:[的地得了着过是有在和与及或被把对为于其这那该此个些都又也还就能要会我你他她它们]+|可以|应该|需要)$/;
// The guesser of unknown words tends to take these in, as in 此鱼.
const GRAMMAR_AT_EDGE = /^[此该其这那的是要最就也还都]|[的是了在有能会要得]$/g;
const ENGLISH_GRAMMAR = new Set(
  `a an the of to in on at by for from with about as and or if is are was were be been am do does did have has had can
  could may might must shall should will would i you he she it we they me my our your his her its their this that these
  those there what which who whom whose when where why how many much long often please tell explain describe mean means
  whats wheres whens whos hows im u pls plz hello hi thanks s t get any some so also then called happen happens need want know`.split(
    /\s+/,
  ),
);

// These name the kind of answer that is wanted, and the answer seldom uses them.
const ASPECTS = new Set(
  `区别 因素 特点 特征 原因 含义 定义 概念 方法 内容 情况 规定 进行 主要 一般 具体 分别 由来
  differ between reason definit rule`.split(/\s+/),
);

const COMMON = 10;
const UNKNOWN = 14;
const NUMBER_RARITY = 8;
const MAX_LENGTH = 600;

export interface Keyword {
  /** In the form that the index holds. */
  text: string;
  rarity: number;
  /** A name, a number or a rare term: another word could not stand for it. */
  isName: boolean;
  /** The pairs of characters that join it to its neighbours. */
  pairs: string[];
}

function chineseKeywords(phrase: string): Keyword[] {
  let end = 0;
  return jieba()
    .tag(phrase, true)
    .flatMap(({ word, tag }) => {
      end += word.length;
      const text = rarityOf(word) > UNKNOWN ? word.replace(GRAMMAR_AT_EDGE, "") : word;
      const rarity = rarityOf(text);
      if (!text || GRAMMAR.test(text) || (GRAMMAR_TAG.test(tag) && rarity < COMMON)) return [];
      const start = end - word.length + word.indexOf(text);
      const joints = [start - 1, start + text.length - 1].filter((at) => at >= 0 && at + 2 <= phrase.length);
      const isName = (rarity > UNKNOWN && !PHRASE_TAG.test(tag)) || (text === word && /^n[rstz]/.test(tag));
      return { text, rarity, isName, pairs: joints.map((at) => phrase.slice(at, at + 2)) };
    });
}

/** What a question or a sentence is about, in order. */
export function keywordsOf(text: string): Keyword[] {
  const runs = runsOf(text.slice(0, MAX_LENGTH).replace(/\bwhat (?:time|kind|type|sort)\b/gi, ""));
  const isAmongChinese = runs.some(isChinese);
  const keywords = runs.flatMap((run) => {
    if (isChinese(run)) return plainForm(run).split(ASKING).flatMap(chineseKeywords);
    if (!isAmongChinese && ENGLISH_GRAMMAR.has(run)) return [];
    const isSymbol = /\d/.test(run) || run.length === 1;
    const rarity = isSymbol ? NUMBER_RARITY : rarityOf(run);
    return { text: plainForm(run), rarity, isName: isSymbol || isAmongChinese || rarity > UNKNOWN, pairs: [] };
  });
  const pointed = keywords.filter((keyword) => !ASPECTS.has(keyword.text));
  return pointed.length > 0 ? pointed : keywords;
}
