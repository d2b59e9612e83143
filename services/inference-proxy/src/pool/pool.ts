import { setTimeout as sleep } from "node:timers/promises";
import { minBy, sumBy } from "es-toolkit";
import { QifaError } from "#contracts";
import type { Priority } from "#contracts/inference";
import { FairQueue, type Queued } from "../queue/fair-queue.ts";
import type { Fleet } from "../replicas/fleet.ts";
import { limitOf, type Replica } from "../replicas/replica.ts";
import { Router } from "../routing/router.ts";
import type { Job } from "./job.ts";

/** For each school and priority, so that a flood fills only its own lane. */
const MAX_WAITING = 500;
/** Under half of what prefill costs, so a job waits for its own replica less long than starting afresh would take. */
const WAIT_MS_PER_CACHED_TOKEN = 0.1;
const LONGEST_WAIT_FOR_HOME_MS = 1_000;
const WAIT_FOR_WARM_UP_MS = 5_000;
const WAIT_FOR_RECOVERY_MS = 200;

interface Ticket extends Queued {
  job: Job;
  tried: readonly Replica[];
  /** When it stops holding out for the replica that has its prefix. */
  spillsAt?: number;
  grant(replica: Replica): void;
  refuse(error: unknown): void;
}

const noModel = () => new QifaError("unavailable", "No model is answering.");
const tooLate = () => new QifaError("timeout", "The model was busy until the request's deadline.");

/** Hands out the slots of one pool's replicas: the queue says to whom, the router says where. */
export class Pool {
  readonly fleet: Fleet;
  readonly queue: FairQueue<Ticket>;
  readonly router = new Router();
  /** This instance's part of a replica's limit. */
  shareOf: (replica: Replica) => number = limitOf;
  onPlaced = (_conversation: string, _url: string) => {};
  #background = 0;

  constructor(fleet: Fleet, weightOf: (school: string) => number) {
    this.fleet = fleet;
    this.queue = new FairQueue(weightOf);
    fleet.onChange = () => this.resize();
  }

  /** Resolves with a replica on which the job now holds a slot. It avoids those `tried`, if it can. */
  async acquire(job: Job, tried: readonly Replica[]): Promise<Replica> {
    if (this.fleet.usable().length === 0) await this.#lookAgain();
    job.signal.throwIfAborted();
    if (tried.length === 0 && this.queue.waiting(job) >= MAX_WAITING) {
      throw new QifaError("rate_limited", "Too many requests are waiting for the model.", { retryAfterSeconds: 5 });
    }

    return new Promise((resolve, reject) => {
      let stopWaiting: (() => void) | undefined;
      let isSettled = false;
      const settle = () => {
        isSettled = true;
        stopWaiting?.();
      };
      const ticket: Ticket = {
        school: job.school,
        priority: job.priority,
        job,
        tried,
        grant: (replica) => {
          settle();
          resolve(replica);
        },
        refuse: (error) => {
          settle();
          this.queue.remove(ticket);
          reject(error);
        },
      };
      this.queue.add(ticket, { first: tried.length > 0 });
      this.#pump();
      if (isSettled) return;

      const cancel = () => ticket.refuse(job.signal.reason);
      const timer = setTimeout(() => ticket.refuse(tooLate()), job.deadline - performance.now());
      job.signal.addEventListener("abort", cancel);
      stopWaiting = () => {
        clearTimeout(timer);
        job.signal.removeEventListener("abort", cancel);
      };
      if (ticket.spillsAt === undefined) job.onQueued?.();
    });
  }

  release(job: Job, replica: Replica): void {
    replica.running--;
    if (job.priority === "background") this.#background--;
    this.queue.finish(job);
    this.#pump();
  }

  get models(): string[] {
    return [...new Set(this.fleet.replicas.flatMap(({ facts }) => facts?.model ?? []))];
  }

  resize(): void {
    for (const replica of this.fleet.replicas) replica.slots = this.shareOf(replica);
    this.#pump();
  }

  /** Gives a replica that is warming up, or has only just come back, a moment before the job is refused. */
  async #lookAgain(): Promise<void> {
    const { replicas } = this.fleet;
    if (replicas.length === 0) throw noModel();
    // One that is still refusing connections says so at once, and so costs the job no wait.
    const hopeful = replicas.filter(({ failsSlowly }) => !failsSlowly);
    const waitMs = hopeful.length > 0 ? WAIT_FOR_WARM_UP_MS : WAIT_FOR_RECOVERY_MS;
    const checks = (hopeful.length > 0 ? hopeful : replicas).map(async (replica) => {
      await this.fleet.check(replica);
      if (replica.state !== "ready") throw noModel();
    });
    await Promise.race([Promise.any(checks).catch(() => {}), sleep(waitMs, undefined, { ref: false })]);
  }

  #pump(): void {
    const usable = this.queue.size > 0 ? this.fleet.usable() : [];
    if (usable.length === 0 && this.queue.size > 0) for (const ticket of this.queue.items()) ticket.refuse(noModel());
    const slots = sumBy(usable, (replica) => replica.slots);
    const keptForSafety = slots > 1 && this.fleet.options.name === "chat" ? 1 : 0;

    while (this.queue.size > 0) {
      const free = sumBy(usable, (replica) => Math.max(replica.slots - replica.running, 0));
      if (free === 0) return;
      // Background work runs long, so it leaves half the slots for a class that starts all at once.
      const admits = (priority: Priority) =>
        priority === "safety" || (free > keptForSafety && (priority === "live" || this.#background < slots / 2));
      const next = this.queue.startNext(admits, (ticket) => this.#place(ticket, usable));
      if (!next) return;

      const { item: ticket, place: replica } = next;
      const { affinity, priority, deadline } = ticket.job;
      if (performance.now() > deadline) {
        this.queue.finish(ticket);
        ticket.refuse(tooLate());
        continue;
      }
      replica.running++;
      if (priority === "background") this.#background++;
      if (affinity) {
        this.router.settle(affinity.conversation, replica.url);
        this.onPlaced(affinity.conversation, replica.url);
      }
      ticket.grant(replica);
    }
  }

  #place(ticket: Ticket, usable: Replica[]): Replica | undefined {
    const { job, tried } = ticket;
    const untried = usable.filter((replica) => !tried.includes(replica));
    const allowed = untried.length > 0 ? untried : usable;
    const withRoom = allowed.filter(({ running, slots }) => running < slots);
    if (!job.affinity) return minBy(withRoom, ({ running, slots }) => running / slots);

    const homeUrl = this.router.homeOf(job.affinity);
    const home = allowed.find(({ url }) => url === homeUrl);
    if (home && withRoom.includes(home)) return home;
    if (home && job.priority !== "safety") {
      if (ticket.spillsAt === undefined) {
        const waitMs = Math.min(job.promptTokens * WAIT_MS_PER_CACHED_TOKEN, LONGEST_WAIT_FOR_HOME_MS);
        ticket.spillsAt = performance.now() + waitMs;
        // Timers may fire a little early.
        setTimeout(() => this.#pump(), waitMs + 2);
      }
      if (performance.now() < ticket.spillsAt) return undefined;
    }
    return this.router.choose(job.affinity, withRoom, usable);
  }
}
