import { newId } from "#service-kit";
import type { Reporter } from "../reporter.ts";
import type { StoredJob } from "../store.ts";
import { hasModel, type Writer } from "./write.ts";

const LEASE_MS = 45_000;
const LONGEST_PAUSE_MS = 3_600_000;
const AT_ONCE = 8;

const leaseEnd = () => new Date(Date.now() + LEASE_MS);

export type Request = Pick<StoredJob, "_id" | "school" | "userId" | "lastTurn" | "regenerate">;

/** Notes that a report is owed. It stays owed, through any crash, until a worker has settled it. */
export async function request({ jobs }: Reporter, { _id, school, userId, lastTurn, regenerate }: Request) {
  const $set = { school, userId, regenerate, dueAt: new Date(), token: newId(), tries: 0, needsModel: false };
  await jobs.updateOne({ _id }, { $set, $max: { lastTurn } }, { upsert: true });
}

/** Takes a job that is due and works on it. False if there was none. */
export async function work(reporter: Reporter, write: Writer, which: { _id: string } | { needsModel: boolean }) {
  const { jobs } = reporter;
  const token = newId();
  const job = await jobs.findOneAndUpdate(
    { ...which, dueAt: { $lte: new Date() } },
    { $set: { token, dueAt: leaseEnd() } },
    { sort: { dueAt: 1 }, returnDocument: "after" },
  );
  if (!job) return false;

  const taken = { _id: job._id, token };
  // The model may keep background work waiting for minutes.
  const renewal = setInterval(() => {
    reporter.inBackground("keeping a report's lease", () => jobs.updateOne(taken, { $set: { dueAt: leaseEnd() } }));
  }, LEASE_MS / 3);
  const outcome = reporter.isErased(job.userId)
    ? "written"
    : await write(job).catch((err: unknown) => reporter.log.warn({ err, conversationId: job._id }, "a report failed"));
  clearInterval(renewal);

  const pauseMs = Math.min(reporter.settings.QIFA_REPORT_SWEEP_SECONDS * 500 * 2 ** job.tries, LONGEST_PAUSE_MS);
  const $set = { dueAt: new Date(Date.now() + pauseMs), needsModel: outcome === "needs-model" };
  await (outcome === "written" ? jobs.deleteOne(taken) : jobs.updateOne(taken, { $set, $inc: { tries: 1 } }));
  return true;
}

export async function workOff(reporter: Reporter, write: Writer, needsModel: boolean, stopping: AbortSignal) {
  const canWork = async () => !stopping.aborted && (!needsModel || (await hasModel(reporter.asService())));
  async function worker() {
    while ((await canWork()) && (await work(reporter, write, { needsModel })));
  }
  const isAnyDue = await reporter.jobs.findOne({ needsModel, dueAt: { $lte: new Date() } });
  if (isAnyDue) await Promise.all(Array.from({ length: AT_ONCE }, worker));
}
