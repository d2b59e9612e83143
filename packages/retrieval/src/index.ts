export { fuse } from "./fuse.ts";
export { findQuotation } from "./quotation.ts";
export {
  type Embedded,
  embedTexts,
  MAX_EMBEDDED_LENGTH,
  similarity,
  vectorFromBytes,
  vectorToBytes,
} from "./vectors.ts";
export { wordsOf } from "./words.ts";
