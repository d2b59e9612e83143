import type { CodeLanguage } from "#contracts/code";

// Every closing mark is optional, so that an unclosed one costs a single pass.
const QUOTED = String.raw`"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?`;
const PYTHON = new RegExp(`#.*|"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|${QUOTED}`, "g");
const BRACED = new RegExp(String.raw`//.*|/\*[^]*?(?:\*/|$)|"""[^]*?(?:"""|$)|${QUOTED}`, "g");

const blank = (text: string) => text.replace(/[^\n]/g, " ");

/** The source with its comments and the insides of its strings blanked. Every character keeps its place. */
export function mask(source: string, language: CodeLanguage): string {
  return source.replace(language === "python" ? PYTHON : BRACED, (text, at: number) => {
    if (!/^["']/.test(text)) return blank(text);
    if (text.length < 2) return text;
    const inside = text.slice(1, -1);
    // The fields of an f-string are code.
    const isTemplate = language === "python" && /f/i.test(source.charAt(at - 1));
    const kept = isTemplate ? inside.replace(/(?<=\{)([^{}:"'!]+)|[^\n]/g, (_, field) => field ?? " ") : blank(inside);
    return `"${kept}"`;
  });
}

/** Source as editors and chat windows deliver it: with a byte-order mark, any line ending, or no-break spaces. */
export function tidy(source: string, language: CodeLanguage): string {
  const text = source
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replaceAll("\0", "");
  const code = mask(text, language);
  return text.replaceAll("\u00a0", (space, at: number) => (code[at] === space ? " " : space));
}
