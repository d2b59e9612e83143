import { defineService } from "#service-kit";
import { buildApp } from "./app.ts";
import { settings } from "./config.ts";
import { qqMigration } from "./qq/links.ts";

export default defineService({
  name: "gateway",
  settings,
  migrations: [qqMigration],
  async start(kit) {
    const app = await buildApp(kit);
    await app.listen({ host: kit.settings.QIFA_HOST, port: kit.settings.QIFA_PORT });
    kit.onStopping(() => app.close());
    kit.onStopped(() => app.server.closeAllConnections());
  },
});
