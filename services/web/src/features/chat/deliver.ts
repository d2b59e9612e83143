import { delay } from "es-toolkit";
import { hasCode, QifaError } from "#contracts";
import { sendMessage } from "#contracts/conversation";
import { stream } from "../../api/client.ts";
import { noticeSignOut } from "../../api/query-client.ts";
import { advance, begin, type Exchange, type Outgoing } from "./exchange.ts";

const isRefusal = (error: unknown): error is QifaError =>
  error instanceof QifaError && !hasCode(error, "unavailable", "timeout", "internal");

/**
 * Sends a message and follows its reply to the end. The same id replays the same reply, so sending again is the one
 * remedy for a lost request, a dropped stream, a restarted server and a reloaded page.
 */
export async function* deliver(conversationId: string, sent: Outgoing, signal: AbortSignal): AsyncGenerator<Exchange> {
  const { id, text, via } = sent;
  let exchange = begin(sent);
  yield exchange;
  for (let failures = 0; ; failures++) {
    try {
      for await (const event of stream(sendMessage, { conversationId, id, text, via }, signal)) {
        if (event.event === "error") throw QifaError.from(event.data);
        exchange = advance(exchange, event);
        yield exchange;
        if (exchange.phase === "done") return;
      }
    } catch (error) {
      noticeSignOut(error);
      if (isRefusal(error)) return yield { ...exchange, phase: "refused", refusal: error };
    }
    if (signal.aborted) return;
    yield { ...exchange, phase: "reconnecting" };
    // The jitter keeps a class from returning to a restarted server in the same instant.
    await delay(Math.min(500 * 2 ** failures, 5_000) * (0.5 + Math.random()));
  }
}
