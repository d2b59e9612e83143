import { spawn } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { execa, type Options } from "execa";
import { LaunchError } from "../launch-error.ts";

const STOP_GRACE_MS = 20_000;
const READY_WITHIN_MS = 300_000;
const POLL_MS = 40;

/** Arguments to setpriv(1) that have the kernel end a child when we die, even by `kill -9`. */
const TIED_TO_US = ["--pdeathsig", "KILL", "--"];

export interface Child {
  readonly pid: number | undefined;
  /** Settles with a description of the end, if and when the child ends without being asked to. */
  readonly crashed: Promise<LaunchError>;
  /** Polls until the probe gives something truthy. Throws, and stops the child, if it ends or never gets there. */
  until<T>(probe: () => Promise<T | false | undefined>): Promise<T>;
  stop(): Promise<void>;
}

interface ChildOptions {
  log: string;
  env?: NodeJS.ProcessEnv;
  /** Gives way to other work on the processor. */
  background?: boolean;
}

/** Runs a command to its end. */
export async function run(command: string, args: string[], options: Pick<Options, "cwd" | "env"> = {}): Promise<void> {
  const result = await execa("setpriv", [...TIED_TO_US, command, ...args], { ...options, all: true, reject: false });
  if (result.failed) throw new LaunchError(`${basename(command)} failed:\n${tail(result.all || `${result.message}`)}`);
}

/** Starts a server whose output replaces the log file. */
export function startChild(command: string, args: string[], options: ChildOptions): Child {
  const log = openSync(options.log, "w", 0o600);
  const priority = options.background ? ["nice", "-n", "5"] : [];
  // In a group of its own it misses the terminal's Ctrl-C, and stays up while the services drain.
  const child = spawn("setpriv", [...TIED_TO_US, ...priority, command, ...args], {
    detached: true,
    stdio: ["ignore", log, log],
    env: { ...process.env, ...options.env },
  });
  closeSync(log);

  let stopping = false;
  let running = true;
  const ended = new Promise<string>((resolve) => {
    child.once("error", (error) => resolve(error.message));
    child.once("exit", (code, signal) => resolve(signal ?? `exit code ${code}`));
  }).finally(() => {
    running = false;
  });

  async function failure(what: string): Promise<LaunchError> {
    const output = await readFile(options.log, "utf8").catch(() => "");
    return new LaunchError(`${basename(command)} ${what}. The end of ${options.log}:\n${tail(output)}`);
  }

  async function stop(): Promise<void> {
    stopping = true;
    child.kill("SIGTERM");
    const impatience = setTimeout(() => child.kill("SIGKILL"), STOP_GRACE_MS);
    await ended;
    clearTimeout(impatience);
  }

  return {
    pid: child.pid,
    stop,
    crashed: new Promise((resolve) => {
      void ended.then((how) => stopping || resolve(failure(`stopped unexpectedly (${how})`)));
    }),
    async until(probe) {
      const deadline = Date.now() + READY_WITHIN_MS;
      let cause: unknown = "no answer";
      while (running && Date.now() < deadline) {
        try {
          const result = await probe();
          if (result) return result;
        } catch (error) {
          cause = error;
        }
        await sleep(POLL_MS);
      }
      const what = running ? `did not become ready (${cause})` : `could not start (${await ended})`;
      await stop();
      throw await failure(what);
    },
  };
}

function tail(output: string): string {
  const lines = output.trimEnd().split("\n").slice(-12);
  return lines.map((line) => `  ${line.slice(0, 400)}`).join("\n");
}
