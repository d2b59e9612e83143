import { settingsOf } from "../settings/declared.ts";
import { launcherSettings } from "../settings/launcher.ts";
import type { Whereabouts } from "./install.ts";

export const whereaboutsFromSettings = (): Whereabouts => ({
  mongoUrl: process.env.MONGODB_URL || undefined,
  dataDir: settingsOf(launcherSettings).QIFA_DATA_DIR,
});
