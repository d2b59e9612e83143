import { chunk } from "es-toolkit";
import { LRUCache } from "lru-cache";
import { modelStatus } from "#contracts/inference";
import { listRulesOnlyTurns } from "#contracts/record";
import type { Store } from "../store.ts";
import { screenTurn } from "./screen-turn.ts";

const PER_SWEEP = 40;
const AT_ONCE = 4;
const FIRST_PAUSE_MS = 4_000;

/** Returns a sweep that puts to the model the messages that only the rules have seen. */
export function rescreening(store: Store): () => Promise<void> {
  // A message on which the model keeps failing waits longer each time, so that it cannot starve those behind it.
  const tried = new LRUCache<string, { times: number; nextAt: number }>({ max: 10_000 });

  return async () => {
    const everywhere = store.kit.asService();
    if ((await everywhere.call(modelStatus, {})).answering !== "model") return;
    const turns = await everywhere.call(listRulesOnlyTurns, { limit: 1_000 });
    const due = turns
      .map((turn) => ({ ...turn, id: `${turn.conversationId}:${turn.turn}` }))
      .filter(({ id }) => (tried.get(id)?.nextAt ?? 0) <= Date.now());
    for (const batch of chunk(due.slice(0, PER_SWEEP), AT_ONCE)) {
      await Promise.all(
        batch.map(({ id, school, conversationId, turn }) => {
          const times = tried.get(id)?.times ?? 0;
          tried.set(id, { times: times + 1, nextAt: Date.now() + FIRST_PAUSE_MS * 2 ** times });
          return screenTurn(store, { conversationId, turn }, store.kit.asService(school));
        }),
      );
    }
  };
}
