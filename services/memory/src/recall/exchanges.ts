import { Binary } from "mongodb";
import type { ModeName } from "#contracts";
import type { Turn } from "#contracts/record";
import { findDetails } from "#masking";
import { embedTexts, vectorToBytes, wordsOf } from "#retrieval";
import type { Context } from "#service-kit";
import { clip } from "../clip.ts";
import { type Store, turnId } from "../store.ts";

const KEPT_LENGTH = 200;

/** A turn as it can be recalled. It has the turn's id. */
export interface StoredExchange {
  _id: string;
  school: string;
  userId: string;
  mode: ModeName;
  conversationId: string;
  number: number;
  said: string;
  replied: string;
  words: string[];
  embedding?: { model: string; vector: Binary };
  at: Date;
  indexedAt: Date;
}

/** Whether a message may be remembered as the user's own words. A gentle turn passes as normal, but goes on with an alert. */
export const isQuotable = ({ message, screening, reply }: Turn): boolean =>
  message.via === "typed" &&
  screening?.level === "normal" &&
  reply.move !== "gentle" &&
  findDetails(message.text).length === 0;

export async function indexExchanges(store: Store, turns: Turn[], context: Context): Promise<void> {
  const exchanges = turns
    .filter(isQuotable)
    .map(({ conversationId, number, mode, speaker, message, reply }) => {
      const said = clip(message.text, KEPT_LENGTH);
      return {
        ...{
          _id: turnId(conversationId, number),
          school: context.school,
          userId: speaker.userId,
          mode,
          conversationId,
          number,
        },
        ...{ said, replied: clip(reply.text, KEPT_LENGTH), words: wordsOf(said), at: new Date(message.createdAt) },
      };
    })
    .filter(({ words }) => words.length > 0);
  if (exchanges.length === 0) return;

  const texts = exchanges.map(({ said }) => said);
  const embedded = await embedTexts(context, { priority: "background", purpose: "recall", texts });
  await store.exchanges.bulkWrite(
    exchanges.map((exchange, index) => {
      const vector = embedded?.vectors[index];
      const embedding = vector && { model: embedded.model, vector: new Binary(vectorToBytes(vector)) };
      const replacement = { ...exchange, embedding, indexedAt: new Date() };
      return { replaceOne: { filter: { _id: exchange._id }, replacement, upsert: true } };
    }),
  );
}
