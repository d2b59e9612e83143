import { readSettings } from "#service-kit";
import { ownServers } from "../launch/own-servers.ts";
import { declaredSettings } from "../settings/declared.ts";
import { settingsInForce } from "../settings/in-force.ts";
import { launcherSettings } from "../settings/launcher.ts";
import { fillIn, sourceOf } from "../settings/sources.ts";
import { allSchemas } from "./checks/settings.ts";
import { describeFindings, diagnose } from "./doctor.ts";

/** `qifa doctor`. */
export async function consult({ timeout, json }: { timeout: number; json?: boolean }): Promise<void> {
  const { QIFA_DATA_DIR } = readSettings(launcherSettings.pick({ QIFA_DATA_DIR: true }), process.env);
  fillIn(await ownServers(QIFA_DATA_DIR), "running Qifa");
  const given = declaredSettings(await allSchemas()).filter(({ name }) => process.env[name]);
  if (!json && given.length > 0) console.log(`${settingsInForce(given, process.env, sourceOf)}\n`);

  const findings = await diagnose(process.env, Math.ceil(timeout * 1000));
  const exitCode = findings.some(({ status }) => status === "failure") ? 1 : 0;
  // A server that never answered still holds a socket open.
  process.stdout.write(`${json ? JSON.stringify(findings, null, 2) : describeFindings(findings)}\n`, () =>
    process.exit(exitCode),
  );
}
