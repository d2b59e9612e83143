import { addAbortListener } from "node:events";
import { chunk } from "es-toolkit";
import { QifaError } from "#contracts";
import { accessChanged } from "#contracts/events";
import { recordAudit } from "#contracts/identity";
import { authenticateStudy, type StudyAccess, type StudyCredential, type Subscription } from "#contracts/research";
import { matching } from "../filter.ts";
import type { Reporter } from "../reporter.ts";
import { cover } from "./coverage.ts";
import { type Delivery, type Encoding, pager } from "./pages.ts";

// A change of access is announced and takes effect at once. This bounds the harm if that announcement is lost.
const RECHECK_MS = 30_000;
// A reader who dawdles over a page gets the rest of it read afresh, under the consent of that moment.
const PAGE_KEPT_MS = 2_000;
const MOST_STREAMS = 500;
// Enough to share the cost of sending, and few enough to fit one message of the bus.
const SENT_TOGETHER = 25;

export type Subscribe = <As extends Encoding>(
  credential: StudyCredential,
  subscription: Subscription,
  encoding: As,
  signal: AbortSignal,
) => AsyncGenerator<Delivery<As>[], void>;

/** Each reader pulls from the database at its own pace, so a slow one holds up nobody and costs one page of memory. */
export function subscriptions(reporter: Reporter): Subscribe {
  const { feed } = reporter;
  const readPage = pager(reporter);
  const openStreams = new Map<string, number>();
  const count = (studyId: string, change: number) => openStreams.set(studyId, (openStreams.get(studyId) ?? 0) + change);
  const authenticate = (credential: StudyCredential) => reporter.asService().call(authenticateStudy, credential);

  /** Refuses a subscription that cannot be served, or logs it and gives the cursor at which it starts. */
  async function admit(study: StudyAccess, { cursor = "0", schools = [], ...filter }: Subscription): Promise<number> {
    matching(filter);
    if ((openStreams.get(study.id) ?? 0) > MOST_STREAMS) {
      throw new QifaError("rate_limited", `A study may have ${MOST_STREAMS} streams open at once.`);
    }
    // A school that has withdrawn still counts, since the reader is owed its retraction.
    const covered = (await cover(reporter, study)).map(({ slug }) => slug);
    const refused = schools.find((slug) => !covered.includes(slug));
    if (refused !== undefined) throw new QifaError("forbidden", `The school "${refused}" has not granted this study.`);
    if (covered.length === 0) throw new QifaError("forbidden", "No school has granted this study yet.");

    const head = await feed.refresh();
    if (Number(cursor) > head) {
      throw new QifaError("conflict", `cursor: ${cursor} is past the end of the stream. Start again without one.`);
    }
    const act = { actorId: study.ownerId, action: "research.subscribe", resourceId: study.id };
    const read = study.schools.filter(({ slug }) => schools.length === 0 || schools.includes(slug));
    await Promise.all(read.map(({ id }) => reporter.asService(id).call(recordAudit, act)));
    return cursor === "now" ? head : Number(cursor);
  }

  return async function* (credential, subscription, encoding, signal) {
    const study = await authenticate(credential);
    const { cursor: _, replayOnly, ...filter } = subscription;
    // It starts in doubt, since the key could have been revoked before the watch below began.
    let isInDoubt = true;
    let wake = () => {};
    function doubt() {
      isInDoubt = true;
      wake();
    }
    const timer = setInterval(doubt, RECHECK_MS);
    const leaving = addAbortListener(signal, () => wake());
    const stopFollowing = feed.onAdvance(() => wake());
    const stopWatching = reporter.watch(accessChanged, {}, ({ key }) => {
      if ([study.id, study.ownerId, "all"].includes(key)) doubt();
    });
    count(study.id, 1);

    async function* page(after: number): AsyncGenerator<Delivery<typeof encoding>[], number> {
      const { deliveries, through } = await readPage({ studyId: study.id, filter, encoding }, after, feed.head);
      const staleAt = Date.now() + PAGE_KEPT_MS;
      let cursor = after;
      for (const some of chunk(deliveries, SENT_TOGETHER)) {
        if (isInDoubt || Date.now() > staleAt) return cursor;
        yield some as Delivery<typeof encoding>[];
        cursor = some.at(-1)?.cursor ?? cursor;
      }
      return through;
    }

    try {
      let cursor = await admit(study, subscription);
      let isLive = false;
      while (!signal.aborted) {
        if (isInDoubt) {
          isInDoubt = false;
          await cover(reporter, await authenticate(credential));
          await feed.refresh();
        } else if (cursor < feed.head) cursor = yield* page(cursor);
        else if (isLive) await new Promise<void>((resolve) => (wake = resolve));
        else {
          yield [{ kind: "caught-up", cursor }];
          if (replayOnly) return;
          isLive = true;
        }
      }
    } finally {
      count(study.id, -1);
      clearInterval(timer);
      leaving[Symbol.dispose]();
      stopFollowing();
      stopWatching();
    }
  };
}
