import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";

const CHANNEL = "conda-forge";

const condarc = z.object({
  channels: z.array(z.string()).nullish(),
  channel_alias: z.string().nullish(),
  custom_channels: z.record(z.string(), z.string()).nullish(),
  mirrored_channels: z.record(z.string(), z.array(z.string())).nullish(),
});

/** conda-forge by name, or the address of the mirror that the user has told conda about. */
export function condaChannel(env: NodeJS.ProcessEnv = process.env): string {
  if (env.CONDA_CHANNEL_ALIAS) return under(env.CONDA_CHANNEL_ALIAS);
  const home = env.HOME ?? homedir();
  const files = [env.CONDARC, join(home, ".mambarc"), join(home, ".condarc"), "/etc/conda/.condarc"];
  for (const file of files) {
    const mirror = file && existsSync(file) && mirrorIn(readFileSync(file, "utf8"));
    if (mirror) return mirror;
  }
  return CHANNEL;
}

function mirrorIn(yaml: string): string | undefined {
  const config = condarc.parse(parse(yaml) ?? {});
  const base = config.custom_channels?.[CHANNEL] ?? config.channel_alias;
  return (
    config.mirrored_channels?.[CHANNEL]?.[0] ??
    config.channels?.find((channel) => /\/conda-forge\/?$/.test(channel)) ??
    (base ? under(base) : undefined)
  );
}

function under(base: string): string {
  return `${base.replace(/\/+$/, "")}/${CHANNEL}`;
}
