import type { Cause, Rating, Signal } from "#contracts/quality";
import type { Turn } from "#contracts/record";
import type { Timeline } from "#contracts/workings";
import { observedIn } from "../observed.ts";

/** A turn in which safety stepped in belongs to safeguarding staff. */
export const isOrdinary = ({ screening, reply }: Turn): boolean =>
  (screening?.level ?? "normal") === "normal" && reply.move !== "gentle";

export function signalsOf({ turn, workings }: Timeline, rating: Rating | undefined): Signal[] {
  if (!isOrdinary(turn)) return [];
  const { declined } = observedIn(turn);
  const raised: [Signal, boolean][] = [
    ["thumbs-down", rating === "down"],
    // Sending homework to its own tutor is the rule at work.
    ["declined", declined !== undefined && declined !== "homework"],
    ["guard-fallback", workings.outcome === "rejected"],
  ];
  return raised.filter(([, holds]) => holds).map(([signal]) => signal);
}

const CAUSES_OF_DECLINING = new Map<string, Cause>([
  ["nothing-found", "document"],
  ["found-not-used", "model"],
]);

/** Where to look first. */
export function likelyCause({ turn, workings: { outcome, rejections = [] } }: Timeline): Cause {
  const { declined, toolFailed, verdict, cited } = observedIn(turn);
  const objections = rejections.map(({ objection }) => objection);
  if (toolFailed || verdict === "unreadable" || verdict === "undecided" || objections.includes("check-failed"))
    return "tool";
  if (declined) return CAUSES_OF_DECLINING.get(declined) ?? "tool";
  // It never finished, or it went on breaking a rule that the prompt states and the redraft repeats.
  if (outcome === "failed" || objections.length > 1) return "model";
  if (turn.mode === "knowledge" && cited.length === 0) return "document";
  // Whoever is told that they are wrong, and objects, may have met a wrong key or a wrong check.
  return verdict === "wrong" && objections.length === 0 ? "tool" : "prompt";
}
