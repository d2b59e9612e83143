import { findMaths, nodesOf, numberOf } from "#maths";

const LIST_MARK = /^\s*\d{1,2}[.、)]\s*(?!\d)/;
const CLAIMS_AN_ACT =
  /(?:我已?经?|已经?)[为帮替][你您].{0,6}(?:创建|提交|发送|发布|布置|保存|删除|修改|报修|开)|我已经?(?:创建|提交|发送|发布|布置|保存|删除|修改|报修)|工单已|\bI(?:'ve| have)? (?:now |just )?(?:opened|created|filed|sent|submitted|saved|assigned|deleted|changed|booked)\b|\bticket (?:has been|was|is now) /i;

function figuresIn(text: string): number[] {
  const digits = text.normalize("NFKC").match(/\d+(?:\.\d+)?/g) ?? [];
  // "One" and "two" are as often turns of phrase as counts.
  const spelt = text
    .split("\n")
    .flatMap(findMaths)
    .filter(({ spelled, text: written }) => spelled && !/\d/.test(written))
    .flatMap(({ tree }) => numberOf(tree) ?? nodesOf(tree).flatMap((node) => numberOf(node) ?? []))
    .filter((value) => value !== 1 && value !== 2);
  return [...digits.map(Number), ...spelt];
}

/** Makes the check of a drafted sentence. `sources` are the question and what the tools returned. */
export function guardOver(sources: string[]): (sentence: string) => string | undefined {
  const known = new Set(sources.flatMap(figuresIn));
  return (sentence) => {
    // A draft never follows a change: code alone reports those.
    if (CLAIMS_AN_ACT.test(sentence)) return "claims to have acted";
    if (/<\/?tool_call>|"(?:tool|arguments)"\s*:/.test(sentence)) return "is a tool call";
    const isInvented = figuresIn(sentence.replace(LIST_MARK, "")).some((figure) => !known.has(figure));
    return isInvented ? "gives a figure that no tool returned" : undefined;
  };
}
