import { run } from "../processes/child.ts";
import { condaChannel } from "./conda-channel.ts";
import { findOnPath } from "./find-on-path.ts";
import { installWithRattler } from "./rattler.ts";

/** Installs conda-forge packages into a new folder, with the user's own client if they have one. */
export function installFromConda(specs: string[], folder: string): Promise<void> {
  const channel = condaChannel();
  const client = ["micromamba", "mamba", "conda"].map(findOnPath).find(Boolean);
  if (!client) return installWithRattler(channel, specs, folder);
  const args = ["create", "--yes", "--quiet", "--prefix", folder, "--override-channels", "--channel", channel];
  return run(client, [...args, ...specs]);
}
