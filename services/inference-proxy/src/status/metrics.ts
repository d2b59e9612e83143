import { sumBy } from "es-toolkit";
import { gauge, type Kit } from "#service-kit";
import type { Pool } from "../pool/pool.ts";
import { displayed } from "../replicas/fleet.ts";

const queued = gauge("qifa_model_queue_depth", "Requests waiting for a slot at this instance", ["pool", "priority"]);
const running = gauge("qifa_replica_running", "This instance's requests on a replica", ["pool", "replica"]);
const up = gauge("qifa_replica_up", "Whether a replica is warm and trusted", ["pool", "replica"]);

export function measurePool(kit: Kit, { fleet, queue }: Pool): void {
  const pool = fleet.options.name;
  const labelsOf = (url: string) => ({ pool, replica: displayed(url) });
  const depth = (priority: "safety" | "live" | "background") => sumBy(queue.load(), ({ waiting }) => waiting[priority]);

  kit.onStopped(
    queued(() => (["safety", "live", "background"] as const).map((priority) => [{ pool, priority }, depth(priority)])),
  );
  kit.onStopped(running(() => fleet.replicas.map((replica) => [labelsOf(replica.url), replica.running])));
  kit.onStopped(up(() => fleet.replicas.map((replica) => [labelsOf(replica.url), Number(replica.state === "ready")])));
}
