import { isEqual } from "es-toolkit";
import type { decideToolCall } from "#contracts/tools";
import type { Handler } from "#service-kit";
import { currentTraceId, noSuchCall, run } from "./calls.ts";
import { inWords } from "./outcome.ts";
import { type Store, toRecord } from "./store.ts";
import { say } from "./tool.ts";
import { toolboxOf } from "./toolbox.ts";

const OFFER_STANDS_MS = 24 * 3_600_000;
const ABANDONED_AFTER_MS = 60_000;

/** Leaving `waiting` is one atomic write, made before anything is sent. So a call runs once, whoever repeats this. */
export const decide =
  (store: Store): Handler<typeof decideToolCall> =>
  async (input, asService) => {
    const own = { _id: input.id, school: asService.school, userId: input.userId };
    const [proposed, { context, tools }] = await Promise.all([
      store.calls.findOne(own),
      toolboxOf(store, input, asService),
    ]);
    if (!proposed) throw noSuchCall();
    const tool = tools.find(
      (one) => one.name === proposed.tool && isEqual(one.connector, proposed.proposal?.connector),
    );
    const stands = tool && Date.now() - proposed.createdAt.getTime() < OFFER_STANDS_MS;
    const waiting = { ...own, status: "waiting" } as const;

    if (input.confirmed && stands) {
      const started = { status: "running", startedAt: new Date(), traceId: currentTraceId() } as const;
      const { modifiedCount } = await store.calls.updateOne(waiting, { $set: started });
      if (modifiedCount === 1) return run(store, tool, { ...proposed, ...started }, context);
    } else {
      const cancelled = inWords("cancelled", say(context, input.confirmed ? "lapsed" : "cancelled"));
      await store.calls.updateOne(waiting, { $set: cancelled });
    }

    const earlier = await store.calls.findOne(own);
    if (!earlier) throw noSuchCall();
    // A call that still shows as running was sent by an instance that may have died.
    const isLost = earlier.status === "running" || earlier.status === "unknown";
    return toRecord(isLost ? { ...earlier, ...inWords("unknown", say(context, "unknown")) } : earlier);
  };

/** Closes the calls of an instance that died. None is sent again. */
export async function closeAbandoned({ calls, kit }: Store): Promise<void> {
  const before = new Date(Date.now() - kit.settings.QIFA_TOOL_TIMEOUT_MS - ABANDONED_AFTER_MS);
  const abandoned = { status: "running", startedAt: { $lt: before } } as const;
  await calls.updateMany({ ...abandoned, changes: true }, { $set: { status: "unknown" } });
  await calls.updateMany({ ...abandoned, changes: false }, { $set: { status: "failed" } });
}
