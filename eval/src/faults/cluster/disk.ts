import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { run, startChild } from "#infra/processes/child";
import { MissingInput } from "../../runner/choose.ts";
import type { Workbench } from "../../runner/workbench.ts";

/** Where NATS and MongoDB keep their data. */
export interface Disk {
  folder: string;
  /** What goes before a command that is to see the folder. */
  enter: string[];
  /** Takes up all the room that is left, for the length of `meanwhile`. */
  fill(meanwhile: () => Promise<unknown>): Promise<void>;
}

export function runOn({ enter }: Pick<Disk, "enter">, ...command: string[]): Promise<void> {
  const [program = "", ...args] = [...enter, ...command];
  return run(program, args, { env: { LC_ALL: "C" } });
}

export const ordinaryDisk = (folder: string): Disk => ({
  folder,
  enter: [],
  fill: () => Promise.reject(new Error("Only a small disk of the run's own may be filled.")),
});

/** A tmpfs in a user namespace: it needs no root, no other process sees it, and it goes when the run does. */
export async function smallDisk(workbench: Workbench, parent: string): Promise<Disk> {
  const folder = join(parent, "disk");
  await mkdir(folder);
  const log = `${folder}.log`;
  const mountAndStay = 'mount -t tmpfs -o size=2g qifa "$0" && echo "is ready" && exec sleep infinity';
  const holder = startChild("unshare", ["--map-root-user", "--mount", "sh", "-c", mountAndStay, folder], { log });
  workbench.afterwards(holder.stop);
  await holder
    .until(async () => (await readFile(log, "utf8")).includes("is ready"))
    .catch((cause: Error) => {
      const remedy = "Filling a disk needs user namespaces, or root. Leave it out by --with disk=no.";
      throw new MissingInput(`${remedy}\n${cause.message}`, { cause });
    });

  const enter = ["nsenter", `--target=${holder.pid}`, "--user", "--mount", "--preserve-credentials"];
  const ballast = join(folder, "ballast");
  return {
    folder,
    enter,
    async fill(meanwhile) {
      await runOn({ enter }, "dd", "if=/dev/zero", `of=${ballast}`, "bs=4M").catch((error: Error) => {
        if (!error.message.includes("No space left")) throw error;
      });
      await meanwhile();
      await runOn({ enter }, "rm", ballast);
    },
  };
}
