import { LaunchError } from "../launch-error.ts";
import { loadService, serviceNames } from "../services.ts";
import { type Manifest, readArchive } from "./archive.ts";

export interface Inspected extends Manifest {
  records: number;
}

/** Reads a backup to its last byte, and refuses one that is damaged or that this release cannot run on. */
export async function inspect(file: string): Promise<Inspected> {
  let manifest: Manifest | undefined;
  let records = 0;
  for await (const frame of readArchive(file)) {
    if (frame.kind === "manifest") manifest = frame;
    if (frame.kind === "document") records += 1;
  }
  if (!manifest) throw new LaunchError(`${file} is damaged: it does not say what it holds. Nothing was changed.`);

  for (const [service, stored] of Object.entries(manifest.dataVersions)) {
    if (stored === 0) continue;
    const known = serviceNames.find((name) => name === service);
    const readable = (known && (await loadService(known)).migrations?.length) ?? 0;
    if (stored <= readable) continue;
    throw new LaunchError(
      `${file} was made by a newer Qifa (${manifest.release}): its ${service} data is version ${stored}, and this ` +
        `release reads up to ${readable}. Restore it with that release or a later one. Nothing was changed.`,
    );
  }
  return { ...manifest, records };
}
