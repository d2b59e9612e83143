const LETTERS =
  /^(?:我?(?:觉得|认为|猜)?(?:答案|答|应该|故|所以)?[是为:]?(?:选择|选项|选)?|(?:i (?:think|choose|pick) )?(?:the answer is|answer:?|option|it'?s|it is)?)\s*[([]?([a-f](?:(?:[\s,、和]|and)*[a-f]){0,4})[)\]]?\s*(?:选?项)?[吧吗呢啊.。!?\s]*$/i;
const LETTER_FIRST = /^(?:我?选|答案是?:?)?\s*\(?([A-F])(?:[.、:)]|,?\s*因为|,? because)\s*(?![A-F]\b)\S/;
const CONCLUDED = /(?:故|所以|因此|我|(?:不对|错了?|不是[A-F]),(?:应该?)?)选择?:?\s*([A-F]{1,4})(?![A-Za-z])[.。!\s]*$/;

/** The option letters that a text picks, in alphabetical order: "选B", "(b)", "A、C", "B. 12". */
export function lettersIn(typed: string): string | undefined {
  const text = typed
    .normalize("NFKC")
    .replace(/\\(?:text|mathrm|boxed)|[${}*]/g, "")
    .trim()
    .slice(-200);
  const letters = (LETTERS.exec(text) ?? CONCLUDED.exec(text) ?? LETTER_FIRST.exec(text))?.[1];
  return letters && [...new Set(letters.replace(/and|[^a-f]/gi, "").toUpperCase())].sort().join("");
}
