import type { Logger } from "pino";
import type { PoolName } from "#contracts/inference";
import type { Settings } from "./config.ts";
import { dispatch, type Task } from "./pool/dispatch.ts";
import type { Job } from "./pool/job.ts";
import { Pool } from "./pool/pool.ts";
import { discovery } from "./replicas/discovery.ts";
import { Fleet } from "./replicas/fleet.ts";
import type { Ledger } from "./usage/ledger.ts";

/** What both fronts stand on. */
export interface Core {
  pools: Record<PoolName, Pool>;
  ledger: Ledger;
  /** Checks the quota, waits for a slot, runs the task with retries, and accounts for it. */
  run<Result>(pool: Pool, job: Job, task: Task<Result>): Promise<Result>;
}

interface PoolSettings {
  urls?: string[];
  slots?: number[];
  model?: string;
  apiKey?: string;
}

export function createCore(settings: Settings, ledger: Ledger, log: Logger): Core {
  function poolOf(name: PoolName, { urls = [], slots = [], model, apiKey }: PoolSettings): Pool {
    if (slots.length > 1 && slots.length !== urls.length) {
      throw new Error(`A setting is wrong. The ${name} pool has ${urls.length} URLs but ${slots.length} slot counts.`);
    }
    const discover = discovery(urls.map((url, index) => ({ url, apiKey, limit: slots[index] ?? slots[0] })));
    const timeouts = { firstTokenMs: settings.MODEL_FIRST_TOKEN_MS, readMs: settings.MODEL_READ_MS };
    return new Pool(new Fleet({ name, model, discover, log, ...timeouts }), (school) => ledger.limitsOf(school).weight);
  }

  const apiKey = settings.MODEL_API_KEY;
  const chat = poolOf("chat", {
    urls: settings.MODEL_BASE_URL,
    slots: settings.MODEL_SLOTS,
    model: settings.MODEL_NAME,
    apiKey,
  });
  const safety = poolOf("safety", {
    urls: settings.SAFETY_MODEL_BASE_URL,
    slots: settings.SAFETY_MODEL_SLOTS,
    model: settings.SAFETY_MODEL_NAME,
    apiKey,
  });
  const embedding = poolOf("embedding", {
    urls: settings.EMBEDDING_BASE_URL,
    slots: settings.EMBEDDING_SLOTS,
    model: settings.EMBEDDING_MODEL,
    apiKey: settings.EMBEDDING_API_KEY ?? apiKey,
  });

  return {
    pools: { chat, safety: settings.SAFETY_MODEL_BASE_URL?.length ? safety : chat, embedding },
    ledger,
    async run(pool, job, task) {
      ledger.record(job, { requests: 1 });
      try {
        ledger.admit(job);
        return await dispatch(pool, job, task, (tokens) => ledger.record(job, tokens));
      } catch (error) {
        if (!job.signal.aborted) ledger.record(job, { failures: 1 });
        throw error;
      }
    },
  };
}

export const distinctPools = ({ pools }: Core): Pool[] => [...new Set(Object.values(pools))];
