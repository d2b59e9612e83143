import { counter, timer } from "#service-kit";
import type { Phrased } from "./phrase.ts";

const firstSentence = timer("qifa_first_sentence_seconds", "From a message to the model's first checked sentence", [
  "mode",
]);
const wholeReply = timer("qifa_reply_seconds", "From a message to the end of its reply", ["mode"]);
const replies = counter("qifa_replies_total", "Replies, by what became of the model's draft", ["mode", "draft"]);
const guardStops = counter("qifa_guard_stops_total", "Drafted sentences that a guard kept from the pupil", ["mode"]);

export function measureReply(mode: string, phrased: Phrased | undefined, firstMs: number | undefined, wholeMs: number) {
  // Where the model showed nothing, the pupil waited for the prepared reply.
  firstSentence.observe({ mode }, (firstMs ?? wholeMs) / 1000);
  wholeReply.observe({ mode }, wholeMs / 1000);
  replies.inc({ mode, draft: phrased?.outcome ?? "none" });
  guardStops.inc({ mode }, phrased?.rejections.length ?? 0);
}
