import type { Turn } from "#contracts/record";
import type { Line } from "#contracts/reports";
import { maskDetails } from "#masking";

const BETWEEN = "\0";

/** A conversation stays gentle after an alert, and what is said then belongs to the alert. */
export const isReportable = ({ screening, reply }: Turn): boolean =>
  screening?.level === "normal" && reply.move !== "gentle";

/**
 * Everything in a report is made from these lines, so no quotation can hold part of a detail that was masked.
 * They are numbered afresh, because a gap would show where a safeguarding matter was left out.
 */
export function toLines(turns: Turn[], names: readonly string[]): Line[] {
  // One search of the whole, since a school's names make a large pattern.
  const texts = turns.flatMap(({ message, reply }) => [message.text, reply.text]);
  const masked = maskDetails(texts.map((text) => text.replaceAll(BETWEEN, "")).join(BETWEEN), names).split(BETWEEN);
  return turns.map(({ message, reply }, index) => ({
    turn: index + 1,
    at: message.createdAt,
    said: masked[2 * index] ?? "",
    via: message.via === "tapped" || reply.observation?.tapped === true ? "tapped" : "typed",
    replied: masked[2 * index + 1] ?? "",
    source: reply.source === "model" ? "generated" : "prepared",
    move: reply.move,
    ...(reply.source === "model" && { model: reply.model, promptVersion: reply.promptVersion }),
  }));
}

/** A tapped reply is the page's wording, never the pupil's. */
export const isTyped = (line: Line): boolean => line.via === "typed";

export const withoutMasks = (text: string): string =>
  text.replace(/\[(?:name|phone|address|email|account|id-number)\]/g, " ");

export const moveBefore = (lines: Line[], turn: number): string | undefined => lines[turn - 2]?.move;

export const fold = (text: string): string => text.normalize("NFKC").toLowerCase();
