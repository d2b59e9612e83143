export { type Evidence, oddsOfAnswering, weigh } from "./coverage.ts";
export { fuse } from "./fuse.ts";
export { KeywordIndex } from "./keyword-index.ts";
export { type Keyword, keywordsOf } from "./keywords.ts";
export { presenceIn, sentencesOf } from "./presence.ts";
export { findQuotation } from "./quotation.ts";
export { rarityOf } from "./rarity.ts";
export { embedTexts, similarity, vectorFromBytes, vectorToBytes } from "./vectors.ts";
export { wordsOf } from "./words.ts";
