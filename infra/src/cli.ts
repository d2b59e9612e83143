import { createRequire } from "node:module";
import { Command } from "commander";
import { benchCommand, evalCommand } from "#eval/commands";
import { loadBundleDefaults } from "./bundle/defaults.ts";
import { backupCommand, restoreCommand } from "./commands/backup.ts";
import { bundleCommand } from "./commands/bundle.ts";
import { calibrationCommand } from "./commands/calibration.ts";
import { doctorCommand } from "./commands/doctor.ts";
import { secretsCommand } from "./commands/secrets.ts";
import { serviceCommand } from "./commands/service.ts";
import { settingsCommand } from "./commands/settings.ts";
import { startCommand } from "./commands/start.ts";
import { exitOnFailure } from "./launch-error.ts";
import { loadDotEnv } from "./settings/sources.ts";

const { description, version } = createRequire(import.meta.url)("qifa/package.json");

// Each command imports its work when it runs, so that none pays for another's libraries.
const commands = [
  startCommand,
  serviceCommand,
  settingsCommand,
  doctorCommand,
  backupCommand,
  restoreCommand,
  bundleCommand,
  secretsCommand,
  calibrationCommand,
  evalCommand,
  benchCommand,
];

const qifa = new Command("qifa")
  .description(description)
  .version(version)
  .hook("preAction", loadDotEnv)
  .hook("preAction", loadBundleDefaults);
for (const command of commands) qifa.addCommand(command);
await qifa.parseAsync().catch(exitOnFailure);
