import type { IncomingMessage } from "node:http";
import { QifaError } from "#contracts";
import { MAX_BODY_BYTES } from "./request.ts";

const MAX_BYTES_IN_HAND = 16 * MAX_BODY_BYTES;

/** Waiting requests are held in memory, so a school's are bounded by size as well as by the queue's length. */
export function bodyAllowance() {
  const inHand = new Map<string, number>();
  const add = (school: string, bytes: number) => inHand.set(school, (inHand.get(school) ?? 0) + bytes);

  return async (school: string, request: Pick<IncomingMessage, "headers">, answer: () => Promise<void>) => {
    if ((inHand.get(school) ?? 0) >= MAX_BYTES_IN_HAND) {
      throw new QifaError("rate_limited", "Too many large requests are waiting.", { retryAfterSeconds: 5 });
    }
    // A chunked body does not declare its length. It is counted as a long prompt.
    const bytes = Math.min(Number(request.headers["content-length"] ?? 2 ** 17), MAX_BODY_BYTES);
    add(school, bytes);
    await answer().finally(() => add(school, -bytes));
  };
}
