import { closeSync, openSync } from "node:fs";
import { execa } from "execa";

const HELD_ELSEWHERE = 75;

export interface Lock {
  release(): void;
}

/** Takes the lock on a file, or gives undefined if it is still held elsewhere after the wait. */
export async function tryLock(path: string, waitSeconds = 0): Promise<Lock | undefined> {
  // flock(1) locks the open file that it shares with us, so the lock outlasts that command
  // and the kernel drops it when we die. No stale lock can ever be left behind.
  const descriptor = openSync(path, "a", 0o600);
  const flock = await execa(
    "flock",
    ["--timeout", `${waitSeconds}`, "--conflict-exit-code", `${HELD_ELSEWHERE}`, "0"],
    {
      stdin: descriptor as 3,
      reject: false,
    },
  );
  if (!flock.failed) return { release: () => closeSync(descriptor) };
  closeSync(descriptor);
  if (flock.exitCode === HELD_ELSEWHERE) return undefined;
  throw flock;
}

/** Does the work once every other process has let go of the file. */
export async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  let lock: Lock | undefined;
  while (!lock) lock = await tryLock(path, 60);
  try {
    return await work();
  } finally {
    lock.release();
  }
}
