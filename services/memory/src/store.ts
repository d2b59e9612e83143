import type { Collection } from "mongodb";
import type { ModeName } from "#contracts";
import type { ReplyPart, Screening, Speaker, Turn } from "#contracts/record";
import type { Waited } from "#contracts/workings";
import { type Kit, type Migration, outboxIndex, type SendOutbox, type WithOutbox } from "#service-kit";
import type { StoredPeriod } from "./periods/periods.ts";
import type { StoredTrait } from "./profile/traits.ts";
import type { StoredExchange } from "./recall/exchanges.ts";

export interface StoredConversation extends WithOutbox {
  school: string;
  userId: string;
  mode: ModeName;
  exerciseId?: string;
  title: string;
  hidden: boolean;
  createdAt: Date;
  updatedAt: Date;
  /** The latest turn, until the conversation's end has been announced. */
  activeTurn?: number;
  /** Its latest end. */
  ended?: { at: Date; turn: number; isRevised?: boolean };
  summary?: { text: string; through: number };
  /** Set from its end until its turns are in the profile and can be recalled. */
  digestDueAt?: Date;
  digestedTurn?: number;
}

export interface StoredReply extends Omit<Turn["reply"], "text" | "source"> {
  parts: ReplyPart[];
  finishedAt?: Date;
}

/**
 * A message and its reply share one document, so a message cannot have two replies, and the lease, the sentences
 * and the outbox change together without a transaction.
 */
export interface StoredTurn extends WithOutbox {
  school: string;
  conversationId: string;
  number: number;
  mode: ModeName;
  exerciseId?: string;
  speaker: Speaker;
  /** Unique in its conversation: the client's id for the message, marked apart from a notice's. */
  key: string;
  /** Absent from a notice. */
  message?: Omit<Turn["message"], "createdAt">;
  createdAt: Date;
  screening?: Screening;
  reply: StoredReply;
  lease?: { token: string; until: Date };
  /** Set when safety answered in place of the tutor, so that a repeated verdict adds no second answer. */
  answeredAs?: string;
  /** The mode's state after this turn, as JSON: its keys and nesting are not MongoDB's concern. */
  lesson?: string;
  workings?: Record<string, unknown>;
  waited?: Waited;
  /** What is still owed, and when that was last announced. */
  owed: ("screening" | "reply")[];
  announcedAt: Date;
}

export interface Store extends Pick<Kit, "publish"> {
  conversations: Collection<StoredConversation>;
  turns: Collection<StoredTurn>;
  exchanges: Collection<StoredExchange>;
  traits: Collection<StoredTrait>;
  periods: Collection<StoredPeriod>;
  sendForConversation: SendOutbox;
  sendForTurn: SendOutbox;
}

export const turnId = (conversationId: string, number: number): string => `${conversationId}:${number}`;

/** Leaves out what is large and seldom read. */
export const LIGHT = { projection: { lesson: 0, workings: 0, outbox: 0 } } as const;

/** The pupils whom an assistant's reply names. */
export const ABOUT = "reply.observation.about";

export const OWING = { owed: { $in: ["screening", "reply"] as StoredTurn["owed"] } };
export const RULES_ONLY = { "screening.byModel": false };

export const migrations: Migration[] = [
  (db) =>
    Promise.all([
      db
        .collection("conversations")
        .createIndexes([
          { key: { school: 1, userId: 1, updatedAt: -1, _id: -1 } },
          { key: { updatedAt: 1 }, partialFilterExpression: { activeTurn: { $exists: true } } },
          { key: { digestDueAt: 1 }, sparse: true },
          { key: { "ended.at": 1 }, sparse: true },
          outboxIndex,
        ]),
      db
        .collection("turns")
        .createIndexes([
          { key: { conversationId: 1, number: 1 } },
          { key: { "speaker.userId": 1, createdAt: 1 } },
          { key: { [ABOUT]: 1 }, sparse: true },
          { key: { conversationId: 1, key: 1 }, unique: true },
          { key: { conversationId: 1, owed: 1, number: 1 }, partialFilterExpression: OWING },
          { key: { announcedAt: 1 }, partialFilterExpression: OWING },
          { key: { createdAt: -1 }, partialFilterExpression: RULES_ONLY },
          outboxIndex,
        ]),
      db
        .collection("exchanges")
        .createIndexes([{ key: { school: 1, userId: 1, mode: 1, indexedAt: -1 } }, { key: { conversationId: 1 } }]),
      db
        .collection("traits")
        .createIndexes([
          { key: { school: 1, userId: 1, kind: 1, noted: 1 }, unique: true },
          { key: { conversationId: 1 } },
        ]),
      db.collection("periods").createIndex({ closesAt: 1 }, { expireAfterSeconds: 0 }),
    ]),
];

export const openStore = (kit: Kit): Store => ({
  conversations: kit.db.collection("conversations"),
  turns: kit.db.collection("turns"),
  exchanges: kit.db.collection("exchanges"),
  traits: kit.db.collection("traits"),
  periods: kit.db.collection("periods"),
  sendForConversation: kit.outbox("conversations"),
  sendForTurn: kit.outbox("turns"),
  publish: kit.publish,
});
