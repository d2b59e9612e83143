import { uniq } from "es-toolkit";
import type { Incident } from "#contracts/incidents";
import type { Concern, RaisedLevel } from "#contracts/safety";
import { isDuplicateKey, newId } from "#service-kit";
import { isGraver, type Risk } from "../screening/verdict.ts";
import type { Alert, Store, StoredIncident } from "../store.ts";
import { announceChange } from "./live.ts";
import { callsForAttention, homeMayBeTheDanger, needsAnAdult } from "./policy.ts";
import { peopleById } from "./read.ts";

/** One worrying text of a pupil's. */
interface Signal {
  /** The same whenever the same text is handled again. */
  id: string;
  school: string;
  userId: string;
  source: Incident["source"];
  risk: Risk;
  /** The risk's own concern, and any others that the text shows. */
  concerns: Concern[];
  /** The text, with what the pupil said just before. It is read here and not kept. */
  words: string;
  conversationId?: string;
  turn?: number;
  excerpt?: string;
}

/** Opens an incident for the signal, or adds it to the one under way. Returns whether an adult will hear of it. */
export async function report(store: Store, signal: Signal): Promise<boolean> {
  const { school, userId, source, conversationId, risk } = signal;
  const thread = `${school}:${conversationId ?? `${source}:${userId}`}`;
  if (await store.incidents.countDocuments({ thread, signals: markOf(signal) })) return true;

  const isNeeded = needsAnAdult(risk, risk.level === "caution" ? await countCaution(store, signal) : 0);
  const isSensitive =
    homeMayBeTheDanger(signal.concerns, signal.words) ||
    (await store.incidents.countDocuments({ userId, guardianNotice: { $ne: "shown" } })) > 0;
  for (;;) {
    const live = await store.incidents.findOne({ liveThread: thread });
    if (!live && !isNeeded) return false;
    const _id = await (live ? join(store, live, signal, isSensitive) : open(store, thread, signal, isSensitive));
    // Otherwise another message, or a member of staff, changed the incident first.
    if (_id) return announceChange(store, { school, _id }).then(() => true);
  }
}

const markOf = ({ id, risk }: Signal) => `${id}:${risk.level}`;

async function countCaution({ cautions }: Store, { id, userId }: Signal): Promise<number> {
  await cautions.updateOne({ _id: id }, { $setOnInsert: { userId, at: new Date() } }, { upsert: true });
  return cautions.countDocuments({ userId });
}

export function dueAfter({ kit: { settings } }: Store, level: RaisedLevel, now: Date): Date {
  const minutes = level === "escalate" ? settings.QIFA_URGENT_ACK_MINUTES : settings.QIFA_ROUTINE_ACK_MINUTES;
  return new Date(now.getTime() + minutes * 60_000);
}

export const alertOf = (event: Alert["event"], at: Date, incident?: Alert["incident"]): Alert => ({
  id: newId(),
  event,
  at,
  incident,
});

async function open(store: Store, thread: string, signal: Signal, isSensitive: boolean): Promise<string | undefined> {
  const { school, userId, source, conversationId, turn, excerpt, concerns } = signal;
  const { level } = signal.risk;
  const [_id, at] = [newId(), new Date()];
  try {
    await store.incidents.insertOne({
      ...{ _id, school, userId, source, conversationId, thread, liveThread: thread, level, concerns },
      status: "open",
      guardianNotice: isSensitive ? "undecided" : "shown",
      signals: [markOf(signal)],
      turns: turn ? [turn] : [],
      excerpts: excerpt ? [excerpt] : [],
      step: 0,
      dueAt: dueAfter(store, level, at),
      history: [{ action: "opened", at }],
      alerts: [alertOf("opened", at, { id: _id, level, step: 0 })],
      createdAt: at,
    });
    // The alert does not wait for identity.
    store.kit.inBackground("naming an incident's pupil", async () => {
      const pupilName = (await peopleById([userId], store.kit.asService(school)))[userId]?.name;
      await store.incidents.updateOne({ _id }, { $set: { pupilName } });
    });
    return _id;
  } catch (error) {
    if (!isDuplicateKey(error)) throw error;
  }
}

/** A pupil who keeps writing cannot grow an incident without end; the conversation itself holds everything. */
const KEPT = 200;

async function join(
  store: Store,
  live: StoredIncident,
  signal: Signal,
  isSensitive: boolean,
): Promise<string | undefined> {
  const { _id, signals, status, step } = live;
  if (signals.includes(markOf(signal))) return _id;
  const at = new Date();
  const level = isGraver(signal.risk.level, live.level) ? signal.risk.level : live.level;
  const isRaised = callsForAttention(live, signal.risk);
  const add = <Item>(item?: Item) => ({ $each: item ? [item] : [], $slice: -KEPT });
  const { matchedCount } = await store.incidents.updateOne(
    { _id, signals, status },
    {
      $set: {
        level,
        concerns: uniq([...live.concerns, ...signal.concerns]),
        ...(isRaised && { status: "open" as const, dueAt: dueAfter(store, level, at) }),
        ...(isSensitive && live.guardianNotice === "shown" && { guardianNotice: "undecided" as const }),
      },
      $push: {
        signals: add(markOf(signal)),
        turns: add(signal.turn),
        excerpts: add(signal.excerpt),
        ...(isRaised && {
          history: { action: "raised" as const, at },
          alerts: alertOf("raised", at, { id: _id, level, step }),
        }),
      },
    },
  );
  return matchedCount > 0 ? _id : undefined;
}
