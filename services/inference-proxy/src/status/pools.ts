import { groupBy, sum, sumBy } from "es-toolkit";
import type { OutputOf } from "#contracts";
import type { listReplicas, Priority, SchoolLoad } from "#contracts/inference";
import type { Instances } from "../instances/instances.ts";
import type { Pool } from "../pool/pool.ts";
import { displayed } from "../replicas/fleet.ts";
import { limitOf, type Replica } from "../replicas/replica.ts";
import { send, textOf } from "../upstream/http.ts";

const METRICS_MS = 1_000;

export async function describePools(pools: Pool[], instances: Instances): Promise<OutputOf<typeof listReplicas>> {
  const described = pools.map(async (pool) => {
    const reports = instances.reportsOn(pool);
    const replicas = pool.fleet.replicas.map(async (replica) => ({
      url: displayed(replica.url),
      state: replica.state,
      problem: replica.problem,
      model: replica.facts?.model,
      contextTokens: replica.facts?.contextTokens,
      thinks: replica.facts?.habit.thinks ?? false,
      slots: limitOf(replica),
      running: sumBy(reports, (report) => report.replicas[replica.url]?.running ?? 0),
      cacheHitRate: await cacheHitRate(replica),
    }));
    const schools = combined(reports.flatMap((report) => report.schools));
    return { name: pool.fleet.options.name, replicas: await Promise.all(replicas), schools };
  });
  return { instances: instances.count(), pools: await Promise.all(described) };
}

function combined(loads: SchoolLoad[]): SchoolLoad[] {
  return Object.entries(groupBy(loads, (load) => load.school)).map(([school, parts]) => {
    const waiting = (priority: Priority) => sumBy(parts, (part) => part.waiting[priority]);
    return {
      school,
      running: sumBy(parts, (part) => part.running),
      waiting: { safety: waiting("safety"), live: waiting("live"), background: waiting("background") },
    };
  });
}

/** From vLLM's metrics, which cover every instance; for other servers, from the usage that this instance was sent. */
async function cacheHitRate(replica: Replica): Promise<number | null> {
  const metrics = await send(replica, "/../metrics", { signal: AbortSignal.timeout(METRICS_MS) })
    .then(textOf)
    .catch(() => "");
  const total = (name: string) =>
    sum([...metrics.matchAll(new RegExp(`^vllm:${name}(?:\\{.*\\})? (\\S+)`, "gm"))].map(([, value]) => Number(value)));
  const queried = total("prefix_cache_queries_total");
  if (queried > 0) return total("prefix_cache_hits_total") / queried;
  return replica.tokens.prompt > 0 ? replica.tokens.cached / replica.tokens.prompt : null;
}
