import { QifaError } from "#contracts";
import type { listRulesOnlyTurns, readTurn, readTurns, Turn } from "#contracts/record";
import type { Handler } from "#service-kit";
import { toTurns } from "../replies/present.ts";
import { LIGHT, RULES_ONLY, type Store } from "../store.ts";

export async function turnsBetween(
  store: Store,
  where: { school: string; conversationId: string },
  first: number,
  last: number,
): Promise<Turn[]> {
  const rows = store.turns.find({ ...where, number: { $gte: first, $lte: last } }, LIGHT).sort({ number: 1 });
  return toTurns(await rows.toArray());
}

export const readOne =
  (store: Store): Handler<typeof readTurn> =>
  async ({ conversationId, turn: number, earlier }, { school }) => {
    const history = await turnsBetween(store, { school, conversationId }, number - earlier, number);
    const turn = history.pop();
    if (turn?.number !== number) throw new QifaError("not_found", "There is no such turn.");
    return { turn, history };
  };

export const readMany =
  (store: Store): Handler<typeof readTurns> =>
  async ({ conversationId, after, limit }, { school }) => {
    const filter = { school, conversationId, number: { $gt: after }, message: { $exists: true } };
    return toTurns(await store.turns.find(filter, LIGHT).sort({ number: 1 }).limit(limit).toArray());
  };

export const listRulesOnly =
  (store: Store): Handler<typeof listRulesOnlyTurns> =>
  async ({ limit }) => {
    const rows = await store.turns
      .find({ ...RULES_ONLY, "screening.level": { $ne: "escalate" } }, LIGHT)
      .sort({ createdAt: -1 })
      .limit(limit)
      .toArray();
    return rows.map(({ school, conversationId, number }) => ({ school, conversationId, turn: number }));
  };
