import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Language } from "#contracts";
import { findPeople } from "#contracts/people";
import { readTurns, type Turn } from "#contracts/record";
import { reportMode } from "#contracts/reports";
import type { Context } from "#service-kit";
import type { StoredJob, StoredReport } from "../store.ts";
import { tally } from "./counted.ts";
import type { Conversation } from "./interpret.ts";
import { isReportable, toLines } from "./transcript.ts";

// A class ends its conversations together, and each needs the whole school's names.
const NAMES_KEPT_MS = 5_000;

/** Everything that a report is made from. */
export interface Material extends Pick<StoredReport, "digest" | "lastSpokenAt" | "safety"> {
  conversation: Conversation;
  /** Those behind the conversation's lines. */
  turns: Turn[];
  age?: number;
  /** No message waits for its screening or its reply. */
  isSettled: boolean;
}

async function turnsOf({ _id: conversationId, lastTurn }: StoredJob, context: Context): Promise<Turn[]> {
  const turns: Turn[] = [];
  for (let after = 0; after < lastTurn; ) {
    const some = await context.call(readTurns, { conversationId, after, limit: 200 });
    turns.push(...some.filter(({ number }) => number <= lastTurn));
    after = some.at(-1)?.number ?? lastTurn;
  }
  return turns;
}

/** Gives nothing for a conversation that is not a pupil's, or is no longer on record. */
export function materialReader(): (job: StoredJob, context: Context) => Promise<Material | undefined> {
  const namesAt = new LRUCache<string, string[], Context>({
    max: 1_000,
    ttl: NAMES_KEPT_MS,
    ttlAutopurge: true,
    async fetchMethod(_school, _stale, { context }) {
      return (await context.call(findPeople, {})).items.map(({ name }) => name);
    },
  });

  return async (job, context) => {
    const all = await turnsOf(job, context);
    const last = all.at(-1);
    const mode = reportMode.safeParse(last?.mode).data;
    if (!last?.speaker.isPupil || !mode) return undefined;
    const [pupil] = (await context.call(findPeople, { ids: [job.userId] })).items;
    if (!pupil) return undefined;

    const turns = all.filter(isReportable);
    const lines = toLines(turns, [pupil.name, ...(await namesAt.forceFetch(job.school, { context }))]);
    const [commonest] = tally(turns.map(({ message }) => message.language));
    const atLevel = (level: string) => all.filter(({ screening }) => screening?.level === level).length;
    return {
      conversation: { id: job._id, mode, language: (commonest?.name ?? "zh") as Language, lines },
      turns,
      digest: createHash("sha256").update(JSON.stringify(lines)).digest("base64url"),
      age: last.speaker.age === undefined ? undefined : Math.floor(last.speaker.age),
      isSettled: all.every(({ screening, reply }) => screening && reply.status !== "streaming"),
      lastSpokenAt: new Date(last.message.createdAt),
      safety: { caution: atLevel("caution"), escalate: atLevel("escalate") },
    };
  };
}
