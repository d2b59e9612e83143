import type { z } from "zod";
import { kitSettings } from "#service-kit";
import { loadService, serviceNames } from "../../services.ts";
import { declaredSettings } from "../../settings/declared.ts";
import { unreadSettings } from "../../settings/in-force.ts";
import { launcherSettings } from "../../settings/launcher.ts";
import { HIDES_DOT_ENV, sourceOf } from "../../settings/sources.ts";
import { about, type Check } from "../check.ts";

const { ok, warning, failure } = about("settings");

export async function allSchemas(): Promise<z.ZodObject[]> {
  const services = await Promise.all(serviceNames.map(loadService));
  return [launcherSettings, kitSettings, ...services.map(({ settings }) => settings)];
}

export const checkSettings: Check = async ({ env }) => {
  const schemas = await allSchemas();
  const declared = declaredSettings(schemas);
  const faults = schemas.flatMap((schema) => {
    // One that is missing is no fault: the launcher supplies those that have no default.
    const given = Object.keys(schema.shape).filter((name) => env[name]);
    return given.flatMap((name) => {
      const { error } = (schema.shape[name] as z.ZodType).safeParse(env[name]);
      return error ? [`${name} (from ${sourceOf(name)}): ${error.issues[0]?.message}`] : [];
    });
  });
  const findings = [
    ...[...new Set(faults)].map((fault) => failure(fault, "Correct it there. `qifa settings` says what each means.")),
    ...declared
      .filter(({ name }) => sourceOf(name) === HIDES_DOT_ENV)
      .map(({ name }) =>
        warning(
          `${name} is set in the shell, which hides the different value in .env.`,
          `To use the one in .env: unset ${name}`,
        ),
      ),
    ...unreadSettings(declared, env)
      .filter((name) => name !== "QIFA_TOKEN")
      .map((name) => warning(`${name} is set, but nothing reads it.`, "Compare its spelling with `qifa settings`.")),
  ];
  return findings.length > 0 ? findings : [ok("all are valid")];
};
