import { setTimeout as sleep } from "node:timers/promises";
import type { InputOf } from "#contracts";
import type { Recollection, recall } from "#contracts/remembering";
import { embedTexts, wordsOf } from "#retrieval";
import type { Context, Handler } from "#service-kit";
import { clip } from "../clip.ts";
import { currentTraits } from "../profile/traits.ts";
import type { Store } from "../store.ts";
import type { Pasts } from "./pasts.ts";

const RECALLED = 3;
const CUE_LENGTH = 200;
// The draft waits for this, so a slow embedding model is done without.
const EMBEDDING_PATIENCE_MS = 250;

export const remember =
  (store: Store, pasts: Pasts): Handler<typeof recall> =>
  async (request, context) => {
    const [traits, exchanges] = await Promise.all([
      currentTraits(store, context.school, request.userId),
      relevantExchanges(store, pasts, request, context),
    ]);
    return { profile: traits.map(({ kind, value }) => ({ kind, value })), exchanges };
  };

async function relevantExchanges(
  store: Store,
  pasts: Pasts,
  { userId, mode, text, conversationId, beforeTurn }: InputOf<typeof recall>,
  context: Context,
): Promise<Recollection["exchanges"]> {
  const cue = clip(text, CUE_LENGTH);
  const words = wordsOf(cue);
  if (words.length === 0) return [];
  const owner = { school: context.school, userId, mode };
  const past = await pasts.of(owner);
  if (past.size === 0) return [];

  const embedded = await Promise.race([
    embedTexts(context, { priority: "live", purpose: "recall", texts: [cue] }),
    sleep(EMBEDDING_PATIENCE_MS, undefined),
  ]);
  const vector = embedded?.vectors[0];
  const ids = past.search({
    words,
    embedding: vector && { model: embedded.model, vector },
    accepts: (exchange) => exchange.conversationId !== conversationId || exchange.number < beforeTurn,
  });
  if (ids.length === 0) return [];

  // The words come from the record, so whatever has been hidden or erased since it was indexed is not recalled.
  const rows = await store.exchanges.find({ _id: { $in: ids }, ...owner }, { projection: { embedding: 0 } }).toArray();
  return ids
    .flatMap((id) => rows.find(({ _id }) => _id === id) ?? [])
    .slice(0, RECALLED)
    .map(({ said, replied, at }) => ({ said, replied, at: at.toISOString() }));
}
