import { type Rule, rewritten, traced } from "../reading/rewrite.ts";

/** Wordings of a task that the solvers know in symbols, or that change nothing about its answer. */
const PHRASES: Rule[] = [
  [/[,，]?\s*并(?:把|将)?(?:它的)?(?:解集)?在数轴上表示(?:出来|解集)?/g, ""],
  // The colon of "求未知数x：3x=6" is no ratio.
  [/(?<=(?:未知数|求|\bfor) ?([a-z])) ?[:：](?=[^=]{0,40}\1[^=]{0,40}=)/g, "，"],
  [/^(?:I'?m |I am )?stuck (?:on|with) |这个(?=怎么)/gi, ""],
  [/(?<=\b(?:find|what is) )dy\/dx/gi, "the derivative"],
  [/\b(?:integrate|the integral of) (.{1,80}?)(?: ?dx)? from (\S{1,12}) to (\S{1,12}?)\.?$/gi, "∫_{$2}^{$3}($1)dx"],
  [/∫[(（](\S{1,12}?)到(\S{1,12}?)[)）]/g, "∫_{$1}^{$2}"],
  [/\blimit of (.{1,80}?) as ([a-z]) (?:approaches|tends to|goes to|→|->) (\S{1,12}?)[.?]?$/gi, "lim_{$2→$3}($1)"],
  [/\b[Aa]ngle (?=[A-Z]{1,3}\b)/g, "∠"],
  [/\b[Tt]riangle (?=[A-Z]{3}\b)/g, "△"],
];

export const inPlainPhrases = (text: string): string => rewritten(traced(text), PHRASES).text;
