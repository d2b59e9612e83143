import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { Mutex, retry } from "es-toolkit";
import { type Child, startChild } from "#infra/processes/child";
import type { Environment } from "#service-kit";

interface Launch {
  command: string[];
  /** Each start writes a log of its own, whose path begins with this. */
  log: string;
  /** What its log says once it serves. */
  readyLine: string;
  env?: Environment;
}

/** One process of the cluster, which can be killed, frozen and started again. */
export class Member {
  /** The times that it ended without being made to. */
  readonly crashes: Error[] = [];
  readonly #launch: Launch;
  readonly #oneFaultAtATime = new Mutex();
  #child: Child | undefined;
  #starts = 0;
  #isRetired = false;

  constructor(launch: Launch) {
    this.#launch = launch;
  }

  /** Tries again as an orchestrator would, since a service exits if its servers are still electing a leader. */
  start(): Promise<void> {
    return retry(() => this.#startOnce(), { retries: 30, delay: 1_000 });
  }

  /** Ends it with the signal, leaves it down for the length of `meanwhile`, and starts it again. */
  restart(signal: "SIGKILL" | "SIGTERM", meanwhile?: () => Promise<unknown>): Promise<void> {
    return this.#alone(async () => {
      if (signal === "SIGKILL") await this.kill();
      else await this.#child?.stop();
      await meanwhile?.();
      await this.start();
    });
  }

  pause(ms: number): Promise<void> {
    return this.#alone(async () => {
      this.#signal("SIGSTOP");
      await sleep(ms);
      this.#signal("SIGCONT");
    });
  }

  async kill(): Promise<void> {
    this.#signal("SIGKILL");
    await this.#child?.stop();
    this.#child = undefined;
  }

  /** Ends it for good, even if a start is under way. */
  retire(): Promise<void> {
    this.#isRetired = true;
    return this.kill();
  }

  async #startOnce(): Promise<void> {
    if (this.#isRetired) return;
    const { command, readyLine, env } = this.#launch;
    const [program = "", ...args] = command;
    const log = `${this.#launch.log}.${++this.#starts}.log`;
    const child = startChild(program, args, { log, env });
    this.#child = child;
    await child.until(async () => (await readFile(log, "utf8")).includes(readyLine));
    void child.crashed.then((crash) => {
      this.crashes.push(crash);
      if (this.#child === child) this.#child = undefined;
    });
  }

  async #alone(fault: () => Promise<void>): Promise<void> {
    await this.#oneFaultAtATime.acquire();
    await fault().finally(() => this.#oneFaultAtATime.release());
  }

  #signal(signal: NodeJS.Signals): void {
    try {
      if (this.#child?.pid) process.kill(this.#child.pid, signal);
    } catch {
      // It has just ended.
    }
  }
}
