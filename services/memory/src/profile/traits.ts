import { groupBy, sortBy } from "es-toolkit";
import type { Trait, TraitKind } from "#contracts/remembering";
import type { Store } from "../store.ts";

export interface StoredTrait extends Omit<Trait, "id" | "notedAt"> {
  _id: string;
  school: string;
  userId: string;
  /** The value as first noted. It outlives a correction or removal, so that the model cannot bring it back. */
  noted: string;
  removed: boolean;
  notedAt: Date;
}

const MOST_OF_KIND: Record<TraitKind, number> = { nickname: 1, interest: 6, topic: 6, manner: 1, mood: 1 };
const LATEST_TRAITS = 200;

/** The latest few of each kind. An adult's correction outranks anything noted later. */
export async function currentTraits(store: Store, school: string, userId: string): Promise<Trait[]> {
  const rows = await store.traits
    .find({ school, userId, removed: false })
    .sort({ corrected: -1, notedAt: -1 })
    .limit(LATEST_TRAITS)
    .toArray();
  const chosen = Object.values(groupBy(rows, ({ kind }) => kind)).flatMap((alike) =>
    alike.filter(({ kind }, rank) => rank < MOST_OF_KIND[kind]),
  );
  return sortBy(chosen, ["kind"]).map(({ _id, kind, value, quotation, conversationId, turn, corrected, notedAt }) => ({
    ...{ id: _id, kind, value, quotation, conversationId, turn, corrected },
    notedAt: notedAt.toISOString(),
  }));
}
