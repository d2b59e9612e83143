import { hasCode, type OutputOf } from "#contracts";
import type { ReplyEvent } from "#contracts/conversation";
import type { readReplyEvents } from "#contracts/record";
import type { LiveFeed } from "./live.ts";
import { isAfter, type Position, parsePosition } from "./position.ts";

const RECHECK_MS = 4_000;
// With no reply under way the stream ends after this long, and the client's next request is authenticated afresh.
const IDLE_MS = 50_000;

export type Recorded = OutputOf<typeof readReplyEvents>;

export interface Following {
  after: Position;
  /** What the record held when listening began. */
  recorded: Recorded;
  live: LiveFeed;
  read(fromTurn: number): Promise<Recorded>;
  /** Stop at the end of this turn's reply. Without it, stop once a reply has ended and no other is open. */
  onlyTurn?: number;
}

/** Yields each event once and in order. Live events are a short cut: on any gap or silence it reads the record. */
export async function* follow({ after, recorded, live, read, onlyTurn }: Following): AsyncGenerator<ReplyEvent> {
  let position = after;
  let anyEnded = false;
  let { events, next } = recorded;

  for (;;) {
    for (const event of events) {
      if (!("id" in event) || !isAfter(parsePosition(event.id), position)) continue;
      yield event;
      position = parsePosition(event.id);
      if (event.event !== "done") continue;
      if (position.turn === onlyTurn) return;
      anyEnded = true;
    }
    if (next === "nothing" && anyEnded) return;
    events = [];

    if (next !== "more") {
      const heard = await live.next(next === "open-reply" ? RECHECK_MS : IDLE_MS);
      if (!heard && next === "nothing") return;
      if (heard && heard.turn !== (onlyTurn ?? heard.turn)) continue;
      if (heard && !("id" in heard.event)) {
        yield heard.event;
        continue;
      }
      if (heard && "id" in heard.event) {
        const at = parsePosition(heard.event.id);
        if (!isAfter(at, position)) continue;
        if (at.turn === position.turn && at.index === position.index + 1) {
          events = [heard.event];
          // Only the record knows whether another reply is open behind this one.
          next = heard.event.event === "done" ? "more" : "open-reply";
          continue;
        }
      }
    }
    ({ events, next } = await read(position.turn).catch(stillOpen));
  }
}

/** Memory may be restarting. The reply is safe in the record, so the stream waits for it. */
function stillOpen(error: unknown): Recorded {
  if (hasCode(error, "unavailable", "timeout")) return { events: [], next: "open-reply" };
  throw error;
}
