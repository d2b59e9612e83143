import { NOTATION } from "./notation.ts";
import { rewritten, traced } from "./rewrite.ts";

/** A text with its LaTeX and full-width forms brought to one notation, and its words left alone. */
export const plainText = (text: string): string => rewritten(traced(text), NOTATION).text;
