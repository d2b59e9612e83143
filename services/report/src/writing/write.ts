import { modelStatus } from "#contracts/inference";
import { partName } from "#contracts/reports";
import type { Context } from "#service-kit";
import type { Reporter } from "../reporter.ts";
import type { StoredJob } from "../store.ts";
import { compose, isPending } from "./compose.ts";
import { interpret, pending, type Reading } from "./interpret.ts";
import { type Material, materialReader } from "./material.ts";
import { isTainted, save } from "./save.ts";

// A reply that is still owed after this many looks is reported as far as it got.
const PATIENCE = 4;

export type Outcome = "written" | "needs-model" | "too-early";
export type Writer = (job: StoredJob) => Promise<Outcome>;

export const hasModel = (context: Context): Promise<boolean> =>
  context.call(modelStatus, {}).then(
    ({ answering }) => answering === "model",
    () => false,
  );

/** Brings a conversation's report up to date. It adds a version only if that would say something new. */
export function writer(reporter: Reporter, stopping: AbortSignal): Writer {
  const readMaterial = materialReader();

  /** One part after another, each kept as it comes, so that a slow or busy model still gets through them all. */
  async function read({ _id, token, answered }: StoredJob, { conversation, digest }: Material, context: Context) {
    const readings = answered?.digest === digest ? [...answered.readings] : [];
    const canAsk = conversation.lines.length === 0 || (await hasModel(context));
    for (const name of canAsk ? partName.options.slice(readings.length) : []) {
      const reading = await interpret(name, conversation, context, stopping);
      if (reading.part.status === "pending") break;
      readings.push(reading);
      await reporter.jobs.updateOne({ _id, token }, { $set: { answered: { digest, readings } } });
    }
    return partName.options.map((name, index) => readings[index] ?? pending(name));
  }

  return async (job) => {
    const context = reporter.asService(job.school);
    const [material, earlier] = await Promise.all([
      readMaterial(job, context),
      reporter.reports.findOne({ _id: job._id }),
    ]);
    if (!material) return "written";
    const { conversation, turns, age, safety, lastSpokenAt } = material;
    const isUrgent = earlier !== null && isTainted(earlier, material);
    if (!material.isSettled && !isUrgent && job.tries < PATIENCE) return "too-early";

    let version = earlier?.report.version ?? 0;
    const add = (readings: Reading[]) =>
      save(
        reporter,
        job,
        material,
        compose(conversation, turns, readings, { version: ++version, age, now: new Date() }),
      );

    let isCurrent = earlier?.digest === material.digest;
    if (earlier && isCurrent) {
      await reporter.reports.updateOne({ _id: job._id }, { $set: { safety, lastSpokenAt, lastTurn: job.lastTurn } });
      if (!isPending(earlier.report) && !job.regenerate) return "written";
    }
    // Safeguarding content leaves at once, without waiting for the model.
    if (isUrgent) {
      await add(partName.options.map(pending));
      isCurrent = true;
    }

    const readings = await read(job, material, context);
    const isWhole = !isPending({ parts: readings.map(({ part }) => part) });
    if (isWhole || !isCurrent) await add(readings);
    return isWhole ? "written" : "needs-model";
  };
}
