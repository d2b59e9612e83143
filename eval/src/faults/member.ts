import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { type Child, startChild } from "#infra/processes/child";
import type { Environment } from "#service-kit";

const START_TRIES = 20;

export interface Launch {
  command: string[];
  log: string;
  /** What its log says once it serves. */
  readyLine: string;
  env?: Environment;
}

/** One process of the cluster, which can be killed, frozen and started again. */
export class Member {
  readonly #launch: Launch;
  #child: Child | undefined;

  constructor(launch: Launch) {
    this.#launch = launch;
  }

  /** Tries again as an orchestrator would, since a service exits if its servers are still electing a leader. */
  async start(): Promise<void> {
    const {
      command: [program = "", ...args],
      log,
      readyLine,
      env,
    } = this.#launch;
    for (let tries = 1; ; tries++) {
      this.#child = startChild(program, args, { log, env });
      try {
        await this.#child.until(async () => (await readFile(log, "utf8")).includes(readyLine));
        return;
      } catch (error) {
        if (tries === START_TRIES) throw error;
        await sleep(500);
      }
    }
  }

  async stop(): Promise<void> {
    await this.#child?.stop();
    this.#child = undefined;
  }

  async kill(): Promise<void> {
    this.#signal("SIGKILL");
    await this.stop();
  }

  async pause(ms: number): Promise<void> {
    this.#signal("SIGSTOP");
    await sleep(ms);
    this.#signal("SIGCONT");
  }

  #signal(signal: NodeJS.Signals): void {
    try {
      if (this.#child?.pid) process.kill(this.#child.pid, signal);
    } catch {
      // It has already ended.
    }
  }
}
