import { messageScreened } from "#contracts/events";
import type { Turn } from "#contracts/record";
import type { Address, Kit } from "#service-kit";

export interface Verdicts {
  /** Whether a draft may be shown. No verdict in time is a no. */
  cleared(turn: Turn, timeoutMs: number): Promise<boolean>;
  stop(): void;
}

/** Start it before claiming a turn: a verdict is then either in the claim or heard here. */
export function watchVerdicts(kit: Kit, conversation: Address): Verdicts {
  const heard = new Map<number, boolean>();
  const waiting = new Map<number, (cleared: boolean) => void>();
  const stopWatching = kit.watch(messageScreened, conversation, ({ data }) => {
    heard.set(data.turn, data.cleared);
    waiting.get(data.turn)?.(data.cleared);
  });

  return {
    async cleared({ number, screening }, timeoutMs) {
      const known = heard.get(number) ?? (screening && screening.level === "normal" && screening.byModel);
      if (known !== undefined) return known;
      return new Promise((resolve) => {
        const timer = setTimeout(resolve, timeoutMs, false);
        waiting.set(number, (cleared) => {
          clearTimeout(timer);
          resolve(cleared);
        });
      });
    },
    stop() {
      stopWatching();
      for (const settle of waiting.values()) settle(false);
    },
  };
}
