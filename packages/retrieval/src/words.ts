import stopword from "stopword";

const segmenter = new Intl.Segmenter("zh", { granularity: "word" });
// How anyone opens an opinion, which says nothing of what it is about.
const FILLERS = ["觉得", "认为", "知道", "应该", "think", "know", "feel"];
const EMPTY_WORDS = new Set([...stopword.zho, ...stopword.eng, ...FILLERS]);

/** The words that carry a text's meaning, in Chinese or English, lower-cased and in order. */
export function wordsOf(text: string): string[] {
  // The segmenter slows on long strings, and no word crosses punctuation.
  const phrases = text.normalize("NFKC").toLowerCase().match(/[\p{L}\p{N}']{1,200}/gu) ?? [];
  return phrases
    .flatMap((phrase) => Array.from(segmenter.segment(phrase), ({ segment }) => segment))
    .filter((word) => word.length > 1 && /\p{L}/u.test(word) && !EMPTY_WORDS.has(word));
}
