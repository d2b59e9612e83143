import type { ReplyEvent } from "#contracts/conversation";
import { replyAdvanced, replyDelayed } from "#contracts/events";
import type { Address, Kit } from "#service-kit";

export interface Heard {
  turn: number;
  event: ReplyEvent;
}

/** What is happening in one conversation right now. It may miss things; the record does not. */
export interface LiveFeed {
  /** The next thing heard, or nothing after that long a silence. */
  next(silenceMs: number): Promise<Heard | undefined>;
}

/** Listens until the signal is aborted. */
export function listen(kit: Kit, conversation: Address, signal: AbortSignal): LiveFeed {
  signal.throwIfAborted();
  const queue: Heard[] = [];
  let wake = () => {};
  function hear(turn: number, event: ReplyEvent) {
    queue.push({ turn, event });
    wake();
  }

  const stops = [
    kit.watch(replyAdvanced, conversation, ({ data: { turn, index, event, data } }) =>
      hear(turn, { event, id: `${turn}.${index}`, data: JSON.parse(data) } as ReplyEvent),
    ),
    kit.watch(replyDelayed, conversation, ({ data: { turn } }) => hear(turn, { event: "waiting", data: {} })),
    () => wake(),
  ];
  for (const stop of stops) signal.addEventListener("abort", stop, { once: true });

  return {
    async next(silenceMs) {
      if (queue.length === 0 && !signal.aborted) {
        await new Promise<void>((resolve) => {
          const timer = setTimeout(resolve, silenceMs);
          wake = () => resolve(clearTimeout(timer));
        });
      }
      signal.throwIfAborted();
      return queue.shift();
    },
  };
}
