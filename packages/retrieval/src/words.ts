import stopword from "stopword";

const segmenter = new Intl.Segmenter("zh", { granularity: "word" });
// How anyone opens an opinion, which says nothing of what it is about.
const FILLERS = ["觉得", "认为", "知道", "应该", "think", "know", "feel"];
// A word made only of these, such as 也是 or 我们的, is grammar.
const GRAMMAR =
  /^[我你他她它们的地得了着过是也都就才还又很太最不没有在和跟与或把被给对这那哪个些么什吗呢吧啊呀嗯哦会能要想说一样]+$/;
const EMPTY_WORDS = new Set([...stopword.zho, ...stopword.eng, ...FILLERS]);

/** The words that carry a text's meaning, in Chinese or English, lower-cased and in order. */
export function wordsOf(text: string): string[] {
  // The segmenter slows on long strings, and no word crosses punctuation.
  const phrases =
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{N}']{1,200}/gu) ?? [];
  return phrases
    .flatMap((phrase) => Array.from(segmenter.segment(phrase), ({ segment }) => segment))
    .filter((word) => /\p{Script=Han}|\p{L}{2}/u.test(word) && !GRAMMAR.test(word) && !EMPTY_WORDS.has(word));
}
