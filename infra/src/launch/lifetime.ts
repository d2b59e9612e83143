import { exitOnFailure, LaunchError } from "../launch-error.ts";

const STOP_WITHIN_MS = 60_000;

/** Registers something to stop. The last registered is the first stopped. */
export type AtStop = (stop: () => unknown) => void;

/** Starts up, runs until Ctrl-C or SIGTERM, stops whatever was started, and exits. */
export async function runUntilSignalled(startUp: (atStop: AtStop) => Promise<void>): Promise<never> {
  const stops: (() => unknown)[] = [];
  // The handlers stay, since one Ctrl-C arrives twice under npm: from the terminal, and passed on.
  const signalled = new Promise<void>((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => resolve());
  });

  async function stopAll() {
    const tooLong = new LaunchError("Stopping took too long. Unfinished work resumes at the next start.");
    setTimeout(exitOnFailure, STOP_WITHIN_MS, tooLong);
    for (let stop = stops.pop(); stop; stop = stops.pop()) await stop();
  }

  try {
    // A signal does not wait for start-up, which may be in a long download. Children end with this process.
    await Promise.race([signalled, startUp((stop) => stops.push(stop)).then(() => signalled)]);
    console.log("Stopping…");
  } finally {
    await stopAll();
  }
  console.log("Stopped.");
  process.exit(0);
}
