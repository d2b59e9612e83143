import type { Filter } from "mongodb";
import { safetyLevel } from "#contracts";
import { messageScreened, messageScreenedLate } from "#contracts/events";
import type { recordScreening, Screening } from "#contracts/record";
import { wording } from "#prompts";
import { type Announcement, announcement, counter, type Handler, newId } from "#service-kit";
import { forget } from "../conversations/digest.ts";
import { reviseEnd } from "../conversations/end.ts";
import { broadcast, writeReply } from "../replies/write.ts";
import { LIGHT, type Store, type StoredTurn, turnId } from "../store.ts";
import { insertNext } from "./append.ts";

interface Answer {
  text: string;
  move: string;
}

// Nothing has yet been made of a turn this young that still awaits its reply.
const IN_TIME_MS = 30_000;

const screenings = counter("qifa_screenings_total", "Safety verdicts put on record", ["level", "by"]);

const rank = ({ level }: Screening) => safetyLevel.options.indexOf(level);

function strictest(earlier: Screening | undefined, later: Screening): Screening {
  if (!earlier) return later;
  return { ...(rank(later) > rank(earlier) ? later : earlier), byModel: earlier.byModel || later.byModel };
}

export const screen =
  (store: Store): Handler<typeof recordScreening> =>
  async ({ conversationId, turn: number, screening: verdict, answer }, { school }) => {
    const _id = turnId(conversationId, number);
    const address = { school, key: conversationId };

    async function record(screening: Screening, onlyIf: Filter<StoredTurn>, late?: Announcement): Promise<boolean> {
      const { matchedCount } = await store.turns.updateOne(
        { _id, school, ...onlyIf },
        { $set: { screening }, $pull: { owed: "screening" }, $push: { outbox: late } },
      );
      if (matchedCount === 0) return false;
      const cleared = screening.level === "normal" && screening.byModel && !answer;
      await store.publish(announcement(messageScreened, address, { turn: number, cleared }));
      if (late) store.sendForTurn(_id, [late]);
      screenings.inc({ level: screening.level, by: screening.byModel ? "model" : "rules" });
      return true;
    }

    // Nearly every verdict is a first one, in time and with no answer, and needs no read.
    const inTime = { owed: "reply", createdAt: { $gt: new Date(Date.now() - IN_TIME_MS) } } as const;
    if (!answer && (await record(verdict, { screening: { $exists: false }, ...inTime }))) return {};
    for (;;) {
      const turn = await store.turns.findOne({ _id, school }, LIGHT);
      if (!turn) return {};
      const screening = strictest(turn.screening, verdict);
      const isNews = !turn.screening || rank(screening) > rank(turn.screening);
      // The answer goes first: if this process dies in between, the screening is still owed and is done again.
      if (answer && isNews) await giveAnswer(store, turn, screening, answer);

      if (isNews && turn.screening) await forget(store, conversationId, number);
      if (isNews) await reviseEnd(store, conversationId, number);

      const graver = safetyLevel.options.slice(rank(screening) + 1);
      const late = announcement(messageScreenedLate, address, { turn: number });
      if (await record(screening, { "screening.level": { $nin: graver } }, late)) return {};
    }
  };

async function giveAnswer(store: Store, turn: StoredTurn, screening: Screening, { text, move }: Answer): Promise<void> {
  const key = `answer:${turn.number}:${screening.level}`;
  await interruptOpenReplies(store, turn, { $lt: turn.number });
  const parts = [
    { text: turn.reply.parts.some((part) => "text" in part) ? `\n\n${text}` : text, source: "prepared" as const },
  ];
  const answered = await writeReply(store, turn, {
    parts,
    ending: { status: "done", move },
    also: { screening, answeredAs: key },
  });
  if (answered || (await store.turns.countDocuments({ _id: turn._id, answeredAs: key })) > 0) return;

  // The turn already has its reply, so the text follows everything else as a notice.
  await interruptOpenReplies(store, turn, { $gt: turn.number });
  const { school, conversationId, mode, exerciseId, speaker } = turn;
  const now = new Date();
  const notice = await insertNext(store, { conversationId, key }, () => ({
    ...{ school, mode, exerciseId, speaker, createdAt: now, announcedAt: now, owed: [] },
    // No message, so nothing for a model to screen again.
    screening: { ...screening, byModel: true },
    reply: { id: newId(), status: "done", move, parts: [{ text, source: "prepared" }], finishedAt: now },
  }));
  if (notice.isNew) await broadcast(store, notice.turn, 0);
}

/** Replies are shown in order, so safety's answer would otherwise wait behind these. */
async function interruptOpenReplies(
  store: Store,
  { conversationId }: StoredTurn,
  number: { $lt?: number; $gt?: number },
) {
  for await (const open of store.turns.find({ conversationId, owed: "reply", number }, LIGHT).sort({ number: 1 })) {
    const text = wording("turn", "interrupted", open.message?.language ?? "zh");
    const parts = open.reply.parts.some((part) => "text" in part) ? [] : [{ text, source: "prepared" as const }];
    await writeReply(store, open, { parts, ending: { status: "interrupted", move: "pause" } });
  }
}
