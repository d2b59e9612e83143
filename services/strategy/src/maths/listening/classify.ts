import type { MessageKind } from "#contracts/tutoring";
import { CONCEPT_QUESTION, DEMAND, FRUSTRATED, STUCK, WANTS_HINT } from "../../teaching/cues.ts";
import type { Content } from "./content.ts";
import { namesAMethod } from "./ideas.ts";

export interface Heard {
  kind: MessageKind;
  isFrustrated: boolean;
  wantsHint: boolean;
}

const PROPOSAL =
  /我(?:想(?!一?想)|打算|觉得|准备|要)|[先用]|因为|可以|是不是|应该|试试|\b(?:I(?:'d|'ll| would| will| think| could| can)|because|maybe|should|first|try|use|let's)\b/i;
const STATES_A_RESULT =
  /(?:答案|结果|得数|值)(?:应该)?[是为]|等于|[算求解]?得|\b(?:answer|result|it) is|\bit's|\bI (?:get|got)/i;

function kindOf(text: string, content: Content): MessageKind {
  const [steps, values] = [content.steps.length, content.values.length];
  if (steps > 0) return "working";
  if (DEMAND.test(text)) return values > 0 && /对[吗不]|is (?:it|that)|right\?/i.test(text) ? "answer" : "demand";
  // In "两边减3" and "第2步不会" the number is part of an idea or a plea, and no answer.
  if (values > 0 && STATES_A_RESULT.test(text) && !CONCEPT_QUESTION.test(text)) return "answer";
  if (CONCEPT_QUESTION.test(text) && !/下一步|what (?:now|next|do I)/i.test(text)) return "question";
  const isAtALoss = STUCK.test(text) || WANTS_HINT.test(text);
  if (namesAMethod(text) && (!isAtALoss || /是不是|可能|也许|maybe|perhaps/i.test(text))) return "idea";
  if (values > 0 && (!isAtALoss || /是不是|可能|也许|[吗吧]|maybe|perhaps|is it/i.test(text))) return "answer";
  if (isAtALoss || FRUSTRATED.test(text)) return "stuck";
  return PROPOSAL.test(text) && text.length >= 6 && !/你|\byou\b/i.test(text) ? "idea" : "other";
}

/** Classes a message, given as plain text, that does not set a new problem. */
export function classify(text: string, content: Content): Heard {
  return { kind: kindOf(text, content), isFrustrated: FRUSTRATED.test(text), wantsHint: WANTS_HINT.test(text) };
}
