const MOST_LINES = 5;
const MOST_QUESTIONS = 3;
// A line of a child's reader: 24 Chinese characters, or twice as many letters and a bit.
const LINE_WIDTH = 48;
const LETTER_WIDTH = 0.8;

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** Why a reply is too much for a child, if it is. Five lines holds however they are counted. */
export function excessIn(reply: string): string | undefined {
  const wide = count(reply, /[^\p{ASCII}]/gu);
  const width = 2 * wide + LETTER_WIDTH * (reply.length - wide);
  const lines = Math.max(count(reply.trim(), /\n/g) + 1, count(reply, /[。！？]+|[.!?]+(?!\w)/g), width / LINE_WIDTH);
  if (lines > MOST_LINES) return "is longer than five lines";
  return count(reply, /[?？]/g) > MOST_QUESTIONS ? "asks more than three questions" : undefined;
}
