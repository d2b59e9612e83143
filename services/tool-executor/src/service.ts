import { defineService } from "#service-kit";
import { serveCode } from "./code/serve-code.ts";
import { settings } from "./config.ts";
import { serveMaths } from "./maths/serve.ts";
import { serveTools } from "./tools/serve.ts";
import { toolsMigration } from "./tools/store.ts";

export default defineService({
  name: "tool-executor",
  settings,
  migrations: [toolsMigration],
  async start(kit) {
    serveMaths(kit);
    await serveCode(kit);
    await serveTools(kit);
  },
});
