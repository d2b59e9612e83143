import type { Logger } from "pino";
import type { PoolName, ReplicaState } from "#contracts/inference";
import { type Address, newReplica, type Replica } from "./replica.ts";
import { describe, warmChat, warmEmbedding } from "./warm-up.ts";

const TICK_MS = 250;
const DISCOVERY_MS = 5_000;
const RECHECK_OUT_MS = 1_000;
const RECHECK_READY_MS = 15_000;
const LONGEST_REST_MS = 30_000;

interface FleetOptions {
  name: PoolName;
  model?: string;
  discover(): Promise<Address[]>;
  firstTokenMs: number;
  readMs: number;
  log: Logger;
}

/**
 * A pool's replicas and their health. A replica is `starting` until it has generated, then `ready`. A fault or a
 * silence makes it `doubted`, and a probe then brings it back or takes it `out`, where it is probed until it recovers.
 */
export class Fleet {
  replicas: Replica[] = [];
  onChange = () => {};
  readonly options: FleetOptions;
  readonly #checks = new Map<Replica, Promise<void>>();
  readonly #nextCheckAt = new WeakMap<Replica, number>();
  readonly #probes = new Set<AbortController>();
  #timers: NodeJS.Timeout[] = [];

  constructor(options: FleetOptions) {
    this.options = options;
  }

  async start(): Promise<void> {
    this.#timers = [
      setInterval(() => this.#tick(), TICK_MS).unref(),
      setInterval(() => this.#discover(), DISCOVERY_MS).unref(),
    ];
    await this.#discover();
  }

  stop(): void {
    for (const timer of this.#timers) clearInterval(timer);
    this.replicas = [];
    for (const probe of this.#probes) probe.abort();
  }

  /** A doubted replica is better than none. */
  usable(): Replica[] {
    const ready = this.replicas.filter(({ state }) => state === "ready");
    return ready.length > 0 ? ready : this.replicas.filter(({ state }) => state === "doubted");
  }

  doubt(replica: Replica, problem: string): void {
    if (replica.state !== "ready") return;
    // One that keeps passing probes and failing real requests rests for longer each time.
    const restMs = Math.min(TICK_MS * (2 ** replica.strikes++ - 1), LONGEST_REST_MS);
    this.#nextCheckAt.set(replica, performance.now() + restMs);
    this.#become(replica, "doubted", problem);
    if (restMs === 0) void this.check(replica);
  }

  check(replica: Replica): Promise<void> {
    const check = this.#checks.get(replica) ?? this.#probe(replica).finally(() => this.#checks.delete(replica));
    this.#checks.set(replica, check);
    return check;
  }

  async #discover(): Promise<void> {
    const known = new Map(this.replicas.map((replica) => [replica.url, replica]));
    const found = new Map((await this.options.discover()).map((address) => [address.url, address]));
    // One that has left gets no more work, but finishes what it has.
    this.replicas = [...found.values()].map((address) => known.get(address.url) ?? newReplica(address));
    this.onChange();
    this.#tick();
  }

  #tick(): void {
    const now = performance.now();
    for (const replica of this.replicas) {
      const silence = now - (replica.silentSince ?? now);
      const allowed = this.#canSpare(replica) ? this.options.firstTokenMs : this.options.readMs / 4;
      if (silence > allowed) this.doubt(replica, "no token");
      if (now >= (this.#nextCheckAt.get(replica) ?? 0)) void this.check(replica);
    }
  }

  /** Slow hardware looks like a hang, so a replica is judged quickly only when another can take its work. */
  #canSpare(replica: Replica): boolean {
    const streams = this.options.name !== "embedding";
    return streams && this.replicas.some((other) => other !== replica && other.state === "ready");
  }

  #patienceWith(replica: Replica): number {
    const { firstTokenMs, readMs } = this.options;
    if (replica.facts && this.#canSpare(replica)) return firstTokenMs * 2;
    // A probe sent during a hang may never be answered, and the next one waits for it.
    return replica.state === "out" ? readMs / 4 : readMs;
  }

  async #probe(replica: Replica): Promise<void> {
    const { name, model } = this.options;
    const startedAt = performance.now();
    const { state, facts } = replica;
    const probe = new AbortController();
    const timer = setTimeout(() => probe.abort(new Error("no token")), this.#patienceWith(replica));
    this.#probes.add(probe);
    try {
      const found = await describe(replica, model, probe.signal);
      replica.dropsConnections = found.dropsConnections;
      const isSame = state !== "out" && facts?.model === found.model && facts.contextTokens === found.contextTokens;
      if (state === "ready" && isSame) return;
      if (!isSame && state !== "out") this.#become(replica, "starting");
      const warm = name === "embedding" ? warmEmbedding : warmChat;
      const probing = { signal: probe.signal, onToken: () => void timer.refresh() };
      replica.facts = await warm(replica, found, probing, isSame ? facts : undefined);
      replica.silentSince = replica.attempts.size > 0 ? performance.now() : undefined;
      this.#become(replica, "ready");
    } catch (error) {
      const isHung = probe.signal.aborted;
      // The probe only waited behind other requests, which are getting their tokens.
      if (isHung && facts && replica.lastTokenAt > startedAt) return this.#become(replica, "ready");
      const problem = problemOf(isHung ? probe.signal.reason : error);
      // One missed routine check is not enough to take out a replica that was serving.
      if (state === "ready" && replica.state !== "starting") return this.#become(replica, "doubted", problem);
      replica.failsSlowly = isHung || performance.now() - startedAt > RECHECK_OUT_MS;
      this.#become(replica, "out", problem);
      if (isHung) for (const attempt of replica.attempts) attempt.abort(new Error("the replica hung"));
    } finally {
      clearTimeout(timer);
      this.#probes.delete(probe);
      const pauseMs = replica.state === "ready" ? RECHECK_READY_MS : RECHECK_OUT_MS;
      this.#nextCheckAt.set(replica, performance.now() + pauseMs);
    }
  }

  #become(replica: Replica, state: ReplicaState, problem?: string): void {
    const isNews = replica.state !== state && this.replicas.includes(replica);
    Object.assign(replica, { state, problem });
    if (!isNews) return;
    const details = { pool: this.options.name, replica: displayed(replica.url), model: replica.facts?.model, problem };
    // A server says 503 while it loads its model, which is no fault.
    const isLoading = !replica.facts && problem === "status 503";
    if (!isLoading) this.options.log[problem ? "warn" : "info"](details, `replica is ${state}`);
    this.onChange();
  }
}

/** Without any password that the URL holds. */
export const displayed = (url: string): string => url.replace(/\/\/[^/]*@/, "//");

export function problemOf(error: unknown): string {
  if (error instanceof SyntaxError) return "an unreadable answer";
  return error instanceof Error ? error.message || String((error as NodeJS.ErrnoException).code) : "unknown";
}
