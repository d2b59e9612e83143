import { z } from "zod";
import type { Turn } from "#contracts/record";
import { traitKind, traitValue } from "#contracts/remembering";
import { findDetails } from "#masking";
import { findQuotation } from "#retrieval";
import { isQuotable } from "../recall/exchanges.ts";

export const proposedTrait = z.object({ kind: traitKind, quotation: z.string(), value: z.string() });
type ProposedTrait = z.infer<typeof proposedTrait>;

const FAMILY =
  /[爸妈爹娘爷奶姥哥姐弟妹叔姨舅婶]|外公|外婆|父|母亲|家长|家里|家人|家庭|我家|离婚|\b(?:mum|mom|dad|(?:grand|step)?(?:mother|father|parent)|grand[mp]a|brother|sister|aunt|uncle|cousin|family|divorce)(?:my|dy|d|s)?\b/i;
const NOT_FAMILY = /牛奶|奶茶|奶油|奶酪|酸奶|哥斯拉|姑娘/g;
const LABEL =
  /聪明|笨|蠢|懒|天才|迟钝|抑郁|多动|自闭|\b(?:clever|smart|stupid|slow|lazy|gifted|dumb|depressed|adhd|autistic)\b/i;

const mentionsFamily = (text: string) => FAMILY.test(text.replace(NOT_FAMILY, ""));

/** Keeps a model's proposal only if the child really said what it cites, and it is fit to be remembered. */
export function substantiate({ kind, quotation: cited, value: proposed }: ProposedTrait, turns: Turn[]) {
  const value = traitValue.safeParse(proposed).data;
  if (!value || LABEL.test(value) || mentionsFamily(value) || findDetails(value).length > 0) return undefined;

  for (const turn of turns.filter(isQuotable)) {
    const quotation = findQuotation(turn.message.text, cited);
    if (!quotation || mentionsFamily(quotation)) continue;
    // The tutor will call the child by it, so it cannot be the model's invention.
    if (kind === "nickname" && !quotation.toLowerCase().includes(value.toLowerCase())) continue;
    return { kind, value, quotation, conversationId: turn.conversationId, turn: turn.number };
  }
  return undefined;
}
