import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const SCALE = 20;

/** Chinese words drawn as often as they occur in print: a real library's vocabulary, with no meaning. */
export function proseWriter(): (length: number) => string {
  const dictionary = readFileSync(createRequire(import.meta.url).resolve("@node-rs/jieba/dict.txt"), "utf8");
  const bag = [...dictionary.matchAll(/^(\S+) (\d{2,})/gm)].flatMap(([, word = "", count]) =>
    Array<string>(Math.ceil(Number(count) / SCALE)).fill(word),
  );
  let state = 1;
  return (length) => {
    const words: string[] = [];
    for (let written = 0; written < length; written += words.at(-1)?.length ?? 0) {
      state = (state * 48_271) % 2_147_483_647;
      words.push(words.length % 8 === 7 ? (state % 3 ? "，" : "。") : (bag[state % bag.length] ?? ""));
    }
    return words.join("");
  };
}

/** Some of a passage's words, and some that it does not have. */
export const questionOn = (passage: string, write: (length: number) => string): string =>
  `${passage.slice(100, 108)}的${write(6)}是什么？`;
