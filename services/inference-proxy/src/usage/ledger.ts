import type { Collection, Db } from "mongodb";
import { QifaError } from "#contracts";
import type { SchoolLimits, UsageCounts, UsageRow } from "#contracts/inference";
import { counter } from "#service-kit";
import type { Job } from "../pool/job.ts";
import { dayOf, isOverQuota, NO_LIMITS, secondsToMidnight } from "./quota.ts";

type Account = Pick<Job, "school" | "purpose">;

const NOTHING: UsageCounts = {
  requests: 0,
  failures: 0,
  sharedReplies: 0,
  promptTokens: 0,
  cachedTokens: 0,
  completionTokens: 0,
};

const tokens = counter("qifa_model_tokens_total", "Tokens; the cached are part of the prompt's", ["kind"]);

export const usageIndex = (db: Db) =>
  db.collection("usage").createIndex({ day: 1, school: 1, purpose: 1 }, { unique: true });

/** Counts use by school, day and purpose, and holds schools to their limits. No request waits for the database. */
export class Ledger {
  readonly #usage: Collection<UsageRow>;
  readonly #limits: Collection<{ _id: string } & SchoolLimits>;
  #limitsBySchool = new Map<string, SchoolLimits>();
  #tokensToday = new Map<string, Map<string, number>>();
  #unsaved = new Map<string, Account & UsageCounts>();
  #syncing: Promise<unknown> = Promise.resolve();

  constructor(db: Db) {
    this.#usage = db.collection("usage");
    this.#limits = db.collection("limits");
  }

  limitsOf(school: string): SchoolLimits {
    return this.#limitsBySchool.get(school) ?? NO_LIMITS;
  }

  allLimits(): (SchoolLimits & { school: string })[] {
    return [...this.#limitsBySchool].map(([school, limits]) => ({ school, ...limits }));
  }

  async setLimits(school: string, limits: SchoolLimits): Promise<void> {
    await this.#limits.replaceOne({ _id: school }, limits, { upsert: true });
    await this.sync();
  }

  admit(job: Job): void {
    if (!isOverQuota(job, this.limitsOf(job.school), this.#usedBy(job.school))) return;
    const retryAfterSeconds = secondsToMidnight(new Date());
    throw new QifaError("rate_limited", "The school has used its tokens for today.", { retryAfterSeconds });
  }

  record({ school, purpose }: Account, counts: Partial<UsageCounts>): void {
    const key = `${school}/${purpose}`;
    const row = this.#unsaved.get(key) ?? { school, purpose, ...NOTHING };
    for (const name of Object.keys(NOTHING) as (keyof UsageCounts)[]) row[name] += counts[name] ?? 0;
    this.#unsaved.set(key, row);
    this.#spend({ school, purpose }, counts);
    for (const kind of ["prompt", "cached", "completion"] as const) tokens.inc({ kind }, counts[`${kind}Tokens`] ?? 0);
  }

  async report(filter: { school?: string }, days: number): Promise<UsageRow[]> {
    await this.sync();
    const since = dayOf(new Date(Date.now() - (days - 1) * 86_400_000));
    const rows = this.#usage.find({ ...filter, day: { $gte: since } }, { projection: { _id: 0 } });
    return rows.sort({ day: 1, school: 1, purpose: 1 }).toArray();
  }

  /** Saves this instance's counts, and reads every instance's, with the limits. */
  sync(): Promise<void> {
    const synced = this.#syncing.then(() => this.#saveAndRead());
    this.#syncing = synced.catch(() => {});
    return synced;
  }

  async #saveAndRead(): Promise<void> {
    const day = dayOf(new Date());
    for (const [key, { school, purpose, ...counts }] of [...this.#unsaved]) {
      await this.#usage.updateOne({ day, school, purpose }, { $inc: counts }, { upsert: true });
      // More may have been counted meanwhile, and a failed write must leave everything for the next.
      const row = this.#unsaved.get(key);
      if (!row) continue;
      const names = Object.keys(counts) as (keyof UsageCounts)[];
      for (const name of names) row[name] -= counts[name];
      if (names.every((name) => row[name] === 0)) this.#unsaved.delete(key);
    }
    const [limits, today] = await Promise.all([this.#limits.find().toArray(), this.#usage.find({ day }).toArray()]);
    this.#limitsBySchool = new Map(limits.map(({ _id, ...limit }) => [_id, limit]));
    this.#tokensToday = new Map();
    for (const row of [...today, ...this.#unsaved.values()]) this.#spend(row, row);
  }

  #spend({ school, purpose }: Account, { promptTokens = 0, completionTokens = 0 }: Partial<UsageCounts>): void {
    const used = this.#usedBy(school);
    used.set(purpose, (used.get(purpose) ?? 0) + promptTokens + completionTokens);
  }

  #usedBy(school: string): Map<string, number> {
    const used = this.#tokensToday.get(school) ?? new Map<string, number>();
    this.#tokensToday.set(school, used);
    return used;
  }
}
