import type { Found } from "#maths";
import { mathsIn, tidy } from "../statement.ts";

/** A piece of maths in a reply, with the words around it. */
export interface Mention extends Found {
  /** Its sentence, up to it. */
  before: string;
  /** Its sentence, after it. */
  after: string;
  isInQuestion: boolean;
  isMoney: boolean;
}

export interface Reply {
  text: string;
  /** Without markup. */
  prose: string;
  mentions: Mention[];
}

const REACH = 160;
const SENTENCE_END = /[。!?．\n]|\.(?=\s|$)/;

// 第2步, "line 3", "(1)" and "2nd" point at a place, and name no amount.
const LABEL_BEFORE =
  /(?:第|步骤|问题|方法|[例图式]|方程|条件|\b(?:step|line|part|question|equation|figure|method|day|week|grade)) ?[#(]?$/i;
const LABEL_AFTER = /^(?:st|nd|rd|th)\b|^ ?年级|^-step/;

function isLabel({ text, tree, before, after }: Mention): boolean {
  const isOrdinal = /^\(?\d{1,2}\)?$/.test(tidy(text).trim()) || (before.endsWith("第") && tree.kind !== "relation");
  const startsAListItem =
    before.trim() === "" && (/^[、)]|^\.\s+\S/.test(after) || (/^\(/.test(tidy(text)) && /\p{L}/u.test(after)));
  return (
    isOrdinal && (LABEL_BEFORE.test(before) || LABEL_AFTER.test(after) || (startsAListItem && /\p{L}{2}/u.test(after)))
  );
}

/** Nothing if the reply is too long or too tangled to read. */
export function readReply(text: string): Reply | undefined {
  const mentions = mathsIn(text)?.map((found): Mention => {
    const following = tidy(text.slice(found.end, found.end + 2 * REACH));
    const end = following.search(SENTENCE_END);
    const before =
      tidy(text.slice(Math.max(0, found.start - REACH), found.start))
        .split(/[。!?．\n]|\.\s/)
        .at(-1) ?? "";
    const isListNumber =
      before.trim() === "" &&
      /^\.\s+\S/.test(following) &&
      /(?:^|\n)\s*$/.test(text.slice(0, found.start)) &&
      /\n\s*\d\./.test(text);
    return {
      ...found,
      before,
      after: end < 0 || isListNumber ? following : following.slice(0, end),
      isInQuestion: following[end] === "?",
      isMoney: /[$¥£€]/.test(text[found.start - 1] ?? "") && text[found.end] !== "$",
    };
  });
  return mentions && { text, prose: tidy(text), mentions: mentions.filter((mention) => !isLabel(mention)) };
}
