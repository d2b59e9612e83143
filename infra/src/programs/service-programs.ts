import { python } from "./catalogue.ts";
import { type Program, provide } from "./provide.ts";
import { sandboxSettings } from "./sandbox-programs.ts";

/** The programs that services run, by the service that needs them. */
const SERVICE_PROGRAMS: Record<string, Program[]> = {
  "tool-executor": [python],
};

/** Provides the programs of these services (all, by default), as the settings that say where they are. */
export async function programSettings(services = Object.keys(SERVICE_PROGRAMS)): Promise<Record<string, string>> {
  const programs = services.flatMap((service) => SERVICE_PROGRAMS[service] ?? []);
  const [paths, sandbox] = await Promise.all([
    Promise.all(programs.map(async (program) => [program.setting, await provide(program)] as const)),
    services.includes("tool-executor") ? sandboxSettings() : {},
  ]);
  return { ...Object.fromEntries(paths), ...sandbox };
}
