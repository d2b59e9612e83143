import { access, constants, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { LaunchError } from "../launch-error.ts";
import { type Lock, tryLock } from "../processes/lock.ts";

/** Long enough for a launcher that has just been told to stop. */
const PATIENCE_SECONDS = 3;

/** Makes the data folder if need be, and keeps every other launcher out of it. */
export async function claimDataFolder(dataDir: string): Promise<Lock> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await access(dataDir, constants.W_OK);
  } catch (error) {
    throw new LaunchError(`Cannot keep data in ${dataDir} (${error}). Set QIFA_DATA_DIR to a folder of your own.`);
  }
  const file = join(dataDir, "lock");
  const lock = await tryLock(file, PATIENCE_SECONDS);
  if (!lock) {
    throw new LaunchError(
      `Qifa is already running on ${dataDir}, as process ${await readFile(file, "utf8")}. ` +
        "Stop that one, or give this one its own QIFA_DATA_DIR and QIFA_PORT.",
    );
  }
  await writeFile(file, `${process.pid}`);
  return lock;
}
